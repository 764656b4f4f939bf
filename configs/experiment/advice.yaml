# Advised against solo Q-learning, as X against the random bot, on twenty paired seeds.
defaults:
  - override /benchmark: tictactoe_bot
hydra:
  sweeper:
    params:
      algorithm: advised_q,q_learning
      seed: range(20)
algorithm:
  episodes: 3000
  threshold: 0.8
  lr: 0.3
  anneal_lr: false
  epsilon_start: 0.1
  epsilon_end: 0.1
  envs: 4
  rollout_length: 4
steps: 16_000  # More than 3,000 games can take.
evaluation:
  points: 200
  validation_episodes: 64
tag: advice
