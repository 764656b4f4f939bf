"""Algorithms that need no steps, so that a fixed policy makes a run like any other."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from ...envs.contract import Benchmark
from .contract import Algorithm, Learner, Policy, State


class Baseline(Algorithm):
    """Every agent plays the policy that `load_policy` makes of an empty state."""

    needs_steps: ClassVar[bool] = False

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        return _Fixed([self.load_policy(benchmark.spec, {}) for _ in benchmark.spec.agents])


class _Fixed(Learner):
    def __init__(self, policies: Sequence[Policy]) -> None:
        self._policies = policies

    def update(self) -> dict[str, float]:
        raise RuntimeError("a baseline has a budget of no steps")

    def policies(self) -> Sequence[Policy]:
        return self._policies

    def state(self) -> State:
        return {"learned": None}

    def restore(self, state: State) -> None:
        """It has no state."""

    def inherit(self, learned: Any) -> None:
        """It has no state."""
