# IQL on the handcrafted reward.
defaults:
  - iql
  - _self_
reward: shaped
