# Independent tabular Q-learning, with a row for each observation seen.
_target_: rlbench.runners.learners.q_learning.QLearning
