# A network for one home, by GRPO from the competition's 16 observations.
defaults:
  - override /benchmark: home_energy
  - override /algorithm: grpo
benchmark:
  comfort_weight: 0.2
algorithm:
  window: 12
  group_size: 4
  groups: 32
  start_std: 0.6
  lr: 5.0e-3
  entropy_weight: 0.02
steps: 20_000_000
tag: home_energy
