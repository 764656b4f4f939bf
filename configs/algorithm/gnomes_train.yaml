# Home energy: run the train(home) in algorithm.folder, and score its predict(home).
_target_: rlbench.envs.home_energy.gnomes.algorithms.OwnTraining
