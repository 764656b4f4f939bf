# Stable-Baselines3's SAC with its defaults, for as long as experiment=home_energy trains.
defaults:
  - override /benchmark: home_energy
  - override /algorithm: sb3_sac
benchmark:
  comfort_weight: 1.0
steps: 10_000
evaluation:
  points: 10
tag: home_energy
