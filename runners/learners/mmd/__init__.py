"""Magnetic mirror descent (Sokota et al., 2023) with an optimistic step, on the exact model."""

import numpy as np

from ....envs.contract import Benchmark, Learner, State
from ....errors import UsageError
from ...exact.enumeration import solvable_game
from ..strategies import StrategyTable
from .learner import MirrorDescentLearner
from .settings import MirrorDescentSettings


class MirrorDescent(MirrorDescentSettings):
    def check(self, benchmark: Benchmark) -> None:
        if solvable_game(benchmark).shows_clock:
            raise UsageError("its policies do not read the clock; set benchmark.clock=false")

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        return MirrorDescentLearner(self, solvable_game(benchmark), steps, rng)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> StrategyTable:
        return StrategyTable(state["keys"], state["strategies"])
