"""Magnetic mirror descent (Sokota et al., 2023) with an optimistic step, on the exact model."""

from typing import ClassVar

import numpy as np
from pydantic import Field

from ....envs.agents.contract import Algorithm, Learner, State
from ....envs.contract import Benchmark
from ....errors import UsageError
from ...exact.enumeration import solvable_game
from ..strategies import StrategyTable
from .learner import MirrorDescentLearner


class MirrorDescent(Algorithm):
    """A step is one sweep over every position of the game. No episode is sampled.

    Where interests are mixed, no method of this kind is sure to converge. So training goes in
    rounds, each from a new random policy, and keeps the one with the lowest exact NashConv.
    """

    default_steps: ClassVar[int] = 5000

    round_steps: int = Field(500, ge=1)
    tolerance: float = Field(0.02, ge=0)
    """Training ends early after a round whose NashConv is at most this."""
    lr: float = Field(30.0, gt=0)
    temperature_start: float = Field(3e-3, gt=0)
    temperature_end: float = Field(1e-5, gt=0)
    """The pull towards the magnet, a random policy, falls geometrically over a round."""
    patience: float = Field(4.0, ge=1)
    """Episodes are valued as if they ended at random, after this many horizons on average.

    That needs no clock, and it makes putting a task off cost something.
    """

    def check(self, benchmark: Benchmark) -> None:
        if solvable_game(benchmark).shows_clock:
            raise UsageError("its policies do not read the clock; set benchmark.clock=false")

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        return MirrorDescentLearner(self, solvable_game(benchmark), steps, rng)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> StrategyTable:
        return StrategyTable(state["keys"], state["strategies"])
