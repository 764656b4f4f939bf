# The beer game: order for the wholesaler of a Y-shaped chain (SupplyChainBench v2).
_target_: rlbench.envs.beer.Beer
