# PR2-IPPO on the handcrafted reward.
defaults:
  - pr2_ippo
  - _self_
reward: shaped
