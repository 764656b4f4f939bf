# Stable-Baselines3's A2C, for one agent.
_target_: rlbench.runners.learners.sb3.A2C
