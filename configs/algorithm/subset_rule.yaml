# SCML: accept the largest total within the need, and spread the rest evenly.
_target_: rlbench.envs.scml.baselines.SubsetRule
