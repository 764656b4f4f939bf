# IQL with counterfactual experience replay.
defaults:
  - iql
  - _self_
cer: true
