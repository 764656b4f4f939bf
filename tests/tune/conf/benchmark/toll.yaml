_target_: tune_toys.Toll
