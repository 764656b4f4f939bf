"""Algorithms that need no steps, so that a fixed policy makes a run like any other."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from ..contract import Algorithm, Benchmark, Learner, Policy, State


class Baseline(Algorithm):
    """Every agent plays the policy that `load_policy` makes of an empty state."""

    needs_steps: ClassVar[bool] = False

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        agents = range(len(benchmark.spec.agents))
        return Fixed([self.load_policy(benchmark, agent, {}) for agent in agents])


class Fixed(Learner):
    """`steps` is what it took to find the policies, if anything."""

    def __init__(self, policies: Sequence[Policy], steps: int = 0) -> None:
        self._policies, self.steps = policies, steps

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
