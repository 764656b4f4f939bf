# A home's heat pump, water heater and vehicle, in a community (GNOMES).
_target_: rlbench.envs.home_energy.HomeEnergy
