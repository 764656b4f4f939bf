# Commons harvest: eat an apple and never be zapped.
_target_: rlbench.envs.gridworlds.harvest.Harvest
formulas:
  player_0: G !zapped_0 & F apple_0
  player_1: G !zapped_1 & F apple_1
  player_2: G !zapped_2 & F apple_2
  player_3: G !zapped_3 & F apple_3
thresholds: {player_0: 0.8, player_1: 0.7, player_2: 0.3, player_3: 0.2}
