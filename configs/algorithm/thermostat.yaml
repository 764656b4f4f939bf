# Home energy baseline: plain thermostats, and a vehicle that charges on arrival.
_target_: rlbench.envs.home_energy.baselines.Thermostat
