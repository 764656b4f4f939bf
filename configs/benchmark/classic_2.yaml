# Pursuit: a guard keeps one intruder out of the goal room.
_target_: rlbench.envs.pursuit.Pursuit
scoring: against_random
formulas:
  player_0: G !goal_reached
  player_1: F goal_reached & G !collision_ever
thresholds: {player_0: 0.1, player_1: 0.75}
exclusive: [[player_0, player_1]]
