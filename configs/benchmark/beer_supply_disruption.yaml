# Beer game shift suite: the factory stops for three to five weeks.
defaults:
  - beer_v1
  - _self_
demand: steady
shift: supply_disruption
