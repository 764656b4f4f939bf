"""The environment contract, its views, temporal objectives and the benchmarks."""
