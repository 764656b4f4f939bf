# A network for the beer game, by GRPO from local observations, five seeds.
defaults:
  - override /benchmark: beer
  - override /algorithm: grpo
hydra:
  sweeper:
    params:
      seed: range(5)
algorithm:
  window: 12
  delay: 3  # An order arrives three weeks later at the earliest.
  group_size: 4
  start_std: 0.2
  averages: [incoming]
steps: 8_000_000
tag: beer
