"""rlbench."""
