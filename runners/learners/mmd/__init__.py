"""Magnetic mirror descent (Sokota et al., 2023) with an optimistic step, on the exact model."""

from typing import ClassVar

import numpy as np
from pydantic import Field

from ....envs.benchmark import GameBenchmark
from ....envs.contract import Benchmark, Spec
from ..contract import Algorithm, Learner, State
from .learner import MirrorDescentLearner
from .policy import TablePolicy


class MirrorDescent(Algorithm):
    """A step is one sweep over every position of the game. No episode is sampled."""

    default_steps: ClassVar[int] = 1000

    lr: float = Field(10.0, gt=0)
    temperature_start: float = Field(0.01, gt=0)
    temperature_end: float = Field(1e-4, gt=0)
    """The pull towards the magnet, a random policy, falls geometrically over the budget."""
    patience: float = Field(4.0, ge=1)
    """Episodes are valued as if they ended at random, after this many horizons on average.

    That needs no clock, and it makes putting a task off cost something.
    """

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        assert isinstance(benchmark, GameBenchmark)
        return MirrorDescentLearner(self, benchmark.game, steps, rng)

    def load_policy(self, spec: Spec, state: State) -> TablePolicy:
        return TablePolicy(state["keys"], state["logits"])
