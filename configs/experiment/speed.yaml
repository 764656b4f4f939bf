# IPPO on the coin game, with the network and batch sizes that its speed is measured at.
defaults:
  - override /benchmark: coin_game
  - override /algorithm: ippo
algorithm:
  envs: 128
  rollout_length: 128
  hidden: [64, 64]
  epochs: 4
  minibatches: 4
  lr: 3e-4
  anneal_lr: false
  gamma: 0.99
  gae_lambda: 0.95
  entropy_weight: 0.01
steps: 1_048_576
tag: speed
