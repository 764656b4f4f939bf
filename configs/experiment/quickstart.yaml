# IPPO against Q-learning on classic_2, three seeds each.
defaults:
  - override /benchmark: classic_2
hydra:
  sweeper:
    params:
      algorithm: ippo,q_learning
      seed: range(3)
steps: 1_000_000
tag: quickstart
