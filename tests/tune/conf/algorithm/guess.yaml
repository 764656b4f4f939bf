_target_: tune_toys.Guess
