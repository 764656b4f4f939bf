# A network for one home, by GRPO from the competition's 16 observations.
defaults:
  - override /benchmark: home_energy
  - override /algorithm: grpo
benchmark:
  comfort_weight: 1.0
algorithm:
  window: 12
  group_size: 4
  groups: 32
  start_std: 0.6
  lr: 4.0e-3
  entropy_weight: 0.012
steps: 10_000_000
evaluation:
  points: 10
tag: home_energy
