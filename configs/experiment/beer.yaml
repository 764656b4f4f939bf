# A network for the beer game, by GRPO from local observations, five seeds.
defaults:
  - override /benchmark: beer
  - override /algorithm: grpo
hydra:
  sweeper:
    params:
      seed: range(5)
algorithm:
  window: 18
  delay: 3  # An order arrives three weeks later at the earliest.
  group_size: 4
  start_std: 0.2
  entropy_weight: 0.03  # Or the spread falls below one unit, and rounding ends all exploration.
  epochs: 1
  minibatches: 8
  averages: [incoming]
steps: 16_000_000
tag: beer
