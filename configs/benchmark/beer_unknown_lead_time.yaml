# Beer game shift suite: the delays differ between episodes.
defaults:
  - beer_v1
  - _self_
demand: steady
shift: unknown_lead_time
