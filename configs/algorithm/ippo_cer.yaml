# IPPO with counterfactual experience replay.
defaults:
  - ippo
  - _self_
cer: true
