_target_: toys.Dials
