# PR2-IQL on the handcrafted reward.
defaults:
  - pr2_iql
  - _self_
reward: shaped
