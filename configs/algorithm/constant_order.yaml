# Beer game baseline: the same order every week.
_target_: rlbench.envs.beer.baselines.ConstantOrder
