# Beer game baseline: order up to three weeks of mean demand, plus a safety stock.
_target_: rlbench.envs.beer.baselines.ForecastRule
