# Territory: be the first to claim a block. A tie fails both.
_target_: rlbench.envs.gridworlds.territory.Territory
scoring: against_random
formulas:
  player_0: "!claim_1 U (claim_0 & !claim_1)"
  player_1: "!claim_0 U (claim_1 & !claim_0)"
thresholds: {player_0: 0.25, player_1: 0.2}
exclusive: [[player_0, player_1]]
