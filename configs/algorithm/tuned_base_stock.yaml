# Beer game baseline: order up to one level, the best on training episodes.
_target_: rlbench.envs.beer.baselines.TunedBaseStock
