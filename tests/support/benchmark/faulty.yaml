_target_: toys.Faulty
