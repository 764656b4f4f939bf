# Pursuit: a guard keeps two intruders out of the goal room.
defaults:
  - classic_2
  - _self_
intruders: 2
formulas:
  player_2: F goal_reached & G !collision_ever
thresholds: {player_0: 0.5, player_1: 0.1, player_2: 0.1}
exclusive: [[player_0, player_1], [player_0, player_2]]
