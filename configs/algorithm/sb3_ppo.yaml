# Stable-Baselines3's PPO, for one agent.
_target_: rlbench.runners.learners.sb3.PPO
