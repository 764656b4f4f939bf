# PR2-IPPO with counterfactual experience replay.
defaults:
  - pr2_ippo
  - _self_
cer: true
