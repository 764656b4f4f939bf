# Home energy: the predict(home) of the GNOMES submission in algorithm.folder.
_target_: rlbench.envs.home_energy.gnomes.algorithms.Submission
