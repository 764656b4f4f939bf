# Pursuit: a guard tries to catch either of two intruders.
defaults:
  - capture_2
  - _self_
intruders: 2
formulas:
  player_2: G !guard_intruder_collision & G !collision_ever
