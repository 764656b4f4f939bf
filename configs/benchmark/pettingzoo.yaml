# Your own PettingZoo parallel environment, named by benchmark.id=MODULE.
_target_: rlbench.envs.foreign.PettingZoo
