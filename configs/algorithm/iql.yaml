# Independent deep Q-learning. algorithm.recurrent=true adds a GRU.
_target_: rlbench.runners.learners.iql.IQL
