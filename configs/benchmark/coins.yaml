# Coins: collect a coin of your own colour before one of your partner's.
_target_: rlbench.envs.gridworlds.coins.Coins
formulas:
  player_0: "!other_0 U own_0"
  player_1: "!other_1 U own_1"
thresholds: {player_0: 0.4, player_1: 0.4}
