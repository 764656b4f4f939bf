# Beer game shift suite: the factory's capacity drops for good.
defaults:
  - beer_v1
  - _self_
demand: steady
shift: capacity_shock
