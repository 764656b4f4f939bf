_target_: toys.Leavers
