# Two reactors: bring their products together to react, then eat.
_target_: rlbench.envs.gridworlds.chemistry.Chemistry
formulas:
  player_0: F (reacted & F ate_0)
  player_1: F (reacted & F ate_1)
thresholds: {player_0: 0.7, player_1: 0.7}
