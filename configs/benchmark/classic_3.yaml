# Pursuit: a guard keeps two intruders out of the goal room.
defaults:
  - classic_2
  - _self_
intruders: 2
formulas:
  player_2: F goal_reached & G !collision_ever
