# Beer game shift suite: mean demand jumps from 4 to 12, or back.
defaults:
  - beer_v1
  - _self_
demand: steady
shift: demand_shift
