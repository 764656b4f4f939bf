# Repeated stag hunt: meet on stag twice running, then never differ.
_target_: rlbench.envs.stag_hunt.StagHunt
formulas:
  player_0: F (both_stag & X (both_stag & G !unmirrored))
  player_1: F (both_stag & X (both_stag & G !unmirrored))
thresholds: {player_0: 0.9, player_1: 0.9}
