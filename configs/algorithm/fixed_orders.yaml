# Beer game: replays the orders in algorithm.sequence.
_target_: rlbench.envs.beer.baselines.FixedOrders
