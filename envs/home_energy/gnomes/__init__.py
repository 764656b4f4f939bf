"""Running files that were written for the GNOMES competition, and writing one for it."""
