# Stable-Baselines3's TD3, for one agent whose actions are a Box or amounts.
_target_: rlbench.runners.learners.sb3.TD3
