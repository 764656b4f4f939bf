benchmark:
  _target_: rlbench.envs.stag_hunt.StagHunt
  thresholds:
    player_0: '>=0.9'
    player_1: '>=0.9'
  exclusive: []
  scoring: together
  horizon: 20
  clock: false
  formulas:
    player_0: F (both_stag & X (both_stag & G !unmirrored))
    player_1: F (both_stag & X (both_stag & G !unmirrored))
algorithm:
  _target_: rlbench.runners.learners.q_learning.QLearning
  epsilon_start: 1.0
  epsilon_end: 0.2
  exploration: 0.5
  envs: 32
  rollout_length: 32
  reward: objective
  cut_short: true
  cer: false
  lr: 0.3
  gamma: 0.9
  anneal_lr: true
  episodes: null
  threshold: null
steps: 20000
eval_seed: 0
evaluation:
  points: 4
  validation_episodes: 32
  test_episodes: 64
checkpoint:
  every_seconds: 30.0
verify:
  nashconv: false
  satisfaction: false
  steps: null
  episodes: null
  auto_resume: false
  tolerance: 0.05
  resume_share: 0.25
tensorboard: false
seed: 0
