# Pursuit: a guard tries to catch one intruder.
_target_: rlbench.envs.pursuit.Pursuit
scoring: against_random
shaping: capture
formulas:
  player_0: F guard_intruder_collision
  player_1: G !guard_intruder_collision & G !collision_ever
thresholds: {player_0: 0.3, player_1: 0.5}
exclusive: [[player_0, player_1]]
