# Stable-Baselines3's PPO with the library's stock managers, trained in the library itself.
defaults:
  - override /benchmark: scml_oneshot
  - override /algorithm: sb3_ppo
benchmark:
  observation_manager: stock
  action_manager: stock
steps: 10_240
evaluation: {points: 1, validation_episodes: 1, test_episodes: 1}
tag: scml
