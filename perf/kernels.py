"""Print each benchmark's joint steps per second on one core, with every agent's observation.

python perf/kernels.py [BENCHMARK ...]
"""

import sys
import time

import numpy as np

from rlbench.envs.agents.uniform import uniform_actions
from rlbench.envs.contract import Benchmark
from rlbench.runners.config.catalogue import Catalogue
from rlbench.runners.config.named import load_benchmark

BATCHES = (16, 128, 1024)
SECONDS = 0.5


def steps_per_second(benchmark: Benchmark, size: int, seconds: float) -> float:
    """Under random legal play. Resets are timed, and choosing the actions is not."""
    spec, rng = benchmark.spec, np.random.default_rng(0)
    episodes = benchmark.episodes(rng.integers(2**64, size=size, dtype=np.uint64))
    agents, actions = range(len(spec.agents)), spec.blank_actions(size)
    steps, spent = 0, 0.0
    while spent < seconds or steps <= size * (spec.horizon or 0):
        for agent in agents:
            if (rows := episodes.deciding(agent)) is not None:
                mask = episodes.legal(agent)[rows]
                actions[rows, agent] = uniform_actions(spec.action_space, mask, rng)
        start = time.process_time()
        ended = np.flatnonzero(episodes.step(actions).ended)
        if len(ended):
            episodes.reset(ended, rng.integers(2**64, size=len(ended), dtype=np.uint64))
        for agent in agents:
            episodes.observe(agent)
        spent += time.process_time() - start
        steps += size
    return steps / spent


def main() -> None:
    catalogue = Catalogue()
    print(f"{'episodes at once':<18}", *(f"{size:>12,}" for size in BATCHES))
    others = {"gymnasium", "pettingzoo", "scml_std", "tictactoe_web"}  # These have no kernel.
    for name in sys.argv[1:] or sorted(set(catalogue.names("benchmark")) - others):
        benchmark = load_benchmark(name, {}, catalogue)
        steps_per_second(benchmark, 2, 0)  # Compiles the kernels.
        rates = [steps_per_second(benchmark, size, SECONDS) for size in BATCHES]
        print(f"{name:<18}", *(f"{rate:>12,.0f}" for rate in rates), flush=True)


if __name__ == "__main__":
    main()
