# Stable-Baselines3's DQN, for one agent with Discrete actions.
_target_: rlbench.runners.learners.sb3.DQN
