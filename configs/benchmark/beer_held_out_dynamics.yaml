# Beer game shift suite: higher demand, longer delays and less capacity.
defaults:
  - beer_v1
  - _self_
demand: steady
shift: held_out_dynamics
