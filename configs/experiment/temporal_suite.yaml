# IPPO and IQL, with and without counterfactual replay, on every temporal task.
hydra:
  sweeper:
    params:
      benchmark: harvest,territory,coins,chemistry,gift_refinements,classic_3,capture_3,classic_2,capture_2,stag_hunt
      algorithm: ippo,ippo_cer,iql,iql_cer
      seed: range(5)
steps: 100_000
evaluation:
  points: 4
  validation_episodes: 32
  test_episodes: 256
tag: temporal_suite
