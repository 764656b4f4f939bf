"""What plays a benchmark. It is here so that a benchmark's folder can hold its own baselines."""
