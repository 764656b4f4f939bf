_target_: tune_toys.Lever
