# Trust game: give a token away, then consume a refined one that comes back.
_target_: rlbench.envs.gridworlds.gift_refinements.GiftRefinements
formulas:
  player_0: F (gave_0 & F refined_0)
  player_1: F (gave_1 & F refined_1)
thresholds: {player_0: 0.8, player_1: 0.8}
