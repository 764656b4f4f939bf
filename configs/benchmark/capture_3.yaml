# Pursuit: a guard tries to catch either of two intruders.
defaults:
  - capture_2
  - _self_
intruders: 2
formulas:
  player_2: G !guard_intruder_collision & G !collision_ever
thresholds: {player_0: 0.05, player_1: 0.8, player_2: 0.8}
exclusive: [[player_0, player_1], [player_0, player_2]]
