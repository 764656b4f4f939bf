"""Handing a sweep to Slurm, and keeping its tasks going there."""
