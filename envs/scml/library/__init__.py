"""The real scml library. It runs in a process of its own, which `host` is the program of."""
