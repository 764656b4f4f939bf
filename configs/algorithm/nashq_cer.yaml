# Nash-Q with counterfactual experience replay.
defaults:
  - nashq
  - _self_
cer: true
