"""The settings of Nash-Q, and the games that it fits."""

import numpy as np
from pydantic import Field

from ....envs.contract import Benchmark
from ....errors import UsageError
from ....settings import Fraction
from ..exploration import EpsilonSchedule
from ..rollouts import RolloutAlgorithm

MAX_ACTIONS = 16
MAX_OBS_SIZE = 512


class NashQSettings(RolloutAlgorithm, EpsilonSchedule):
    rollout_length: int = Field(8, ge=1)
    gamma: Fraction = 0.95
    min_lr: float = Field(0.01, ge=0, le=1)
    """The step size is one over the number of visits, but no less than this."""
    epsilon_end: Fraction = 0.05

    def check(self, benchmark: Benchmark) -> None:
        super().check(benchmark)
        spec = benchmark.spec
        if len(spec.agents) != 2:
            raise UsageError(f"it solves stage games of 2 agents, not {len(spec.agents)}")
        if spec.turn_based:
            raise UsageError("it needs agents that act at the same time, not in turns")
        if spec.action_count > MAX_ACTIONS or max(spec.obs_sizes) > MAX_OBS_SIZE:
            raise UsageError(
                f"its table is for at most {MAX_ACTIONS} actions and observations of "
                f"{MAX_OBS_SIZE} numbers, not {spec.action_count} and {max(spec.obs_sizes):,}"
            )
        if spec.objectives:
            first, second = spec.objectives.compiled
            if first.propositions != second.propositions or not np.array_equal(
                first.successor, second.successor
            ):
                raise UsageError(
                    "both agents must know which stage game they are in, but their formulas "
                    "have different automata and each sees only its own"
                )
