# Stable-Baselines3's SAC, for one agent whose actions are a Box or amounts.
_target_: rlbench.runners.learners.sb3.SAC
