# A specialist for each of the six contexts, trained in the twin and played as one agent.
# Add algorithm=ppo for one generalist with the same budget.
defaults:
  - override /benchmark: scml_oneshot
  - override /algorithm: ppo_per_context
benchmark:
  sparring: [builtin, seasoned, seasoned, mixed]
algorithm:
  reward: shaped
  gamma: 1.0  # Under the shaped reward, credit stops at the end of each day.
  gae_lambda: 0.7
  envs: 128
  epochs: 2
  start_std: 0.4
steps: 6_000_000
evaluation: {points: 1, validation_episodes: 1, test_episodes: 1}
tag: scml
