# The standard game of the Supply Chain Management League.
_target_: rlbench.envs.scml.Standard
