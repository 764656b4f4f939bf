_target_: toys.Treadmill
