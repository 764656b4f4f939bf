# Nash Q-learning: a table of two-player stage games, played at their equilibria.
_target_: rlbench.runners.learners.nashq.NashQ
