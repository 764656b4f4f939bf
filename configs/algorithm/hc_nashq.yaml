# Nash-Q on the handcrafted reward.
defaults:
  - nashq
  - _self_
reward: shaped
