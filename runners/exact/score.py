"""A benchmark's score, as an exact expectation."""

from collections.abc import Sequence

import numpy as np

from ...envs.agents.uniform import UniformPolicy
from ...envs.contract import Benchmark, MemorylessPolicy
from .best_response import solve
from .enumeration import GameTable


def exact_score(
    benchmark: Benchmark, table: GameTable, policies: Sequence[MemorylessPolicy]
) -> float:
    if benchmark.scoring == "together":
        values = solve(table, policies).values.tolist()
    else:
        others = [UniformPolicy(benchmark.spec.action_space)] * len(policies)
        values = [
            solve(table, [*others[:agent], policy, *others[agent + 1 :]]).values[agent]
            for agent, policy in enumerate(policies)
        ]
    return float(np.mean(values)) * (-1 if benchmark.cost else 1)
