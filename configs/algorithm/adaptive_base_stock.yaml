# Beer game baseline: order up to a lead time's worth of smoothed demand.
_target_: rlbench.envs.beer.baselines.AdaptiveBaseStock
