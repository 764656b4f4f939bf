# PR2-IQL with counterfactual experience replay.
defaults:
  - pr2_iql
  - _self_
cer: true
