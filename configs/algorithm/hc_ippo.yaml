# IPPO on the handcrafted reward.
defaults:
  - ippo
  - _self_
reward: shaped
