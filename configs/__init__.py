"""Hydra config groups: benchmark, algorithm and experiment."""
