"""`evaluate`: finished runs on held-out episodes, by the benchmark's own measures."""
