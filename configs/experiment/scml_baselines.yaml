# The league's past winners, for `evaluate` to set beside experiment=scml. Needs scml-agents.
defaults:
  - override /benchmark: scml_oneshot
  - override /algorithm: scml_agent
hydra:
  sweeper:
    params:
      algorithm.agent: cautious,rchan,almost_equal
evaluation: {points: 1, validation_episodes: 1, test_episodes: 1}
tag: scml
