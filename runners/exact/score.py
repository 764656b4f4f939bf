"""A benchmark's score, as an exact expectation."""

from collections.abc import Sequence

import numpy as np

from ...envs.agents.uniform import UniformPolicy
from ...envs.contract import Benchmark, MemorylessPolicy
from .best_response import expected_payoffs
from .enumeration import GameTable


def exact_score(
    benchmark: Benchmark, table: GameTable, policies: Sequence[MemorylessPolicy]
) -> float:
    if benchmark.scoring == "together":
        values = expected_payoffs(table, policies).tolist()
    else:
        others = [UniformPolicy(benchmark.spec.action_space)] * len(policies)
        values = [
            expected_payoffs(table, [*others[:agent], policy, *others[agent + 1 :]])[agent]
            for agent, policy in enumerate(policies)
        ]
    return float(np.mean(values)) * (-1 if benchmark.cost else 1)
