# Home energy baseline: plan six hours ahead at every step.
_target_: rlbench.envs.home_energy.baselines.RecedingHorizon
