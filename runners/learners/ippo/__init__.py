"""PPO (Schulman et al., 2017), for one agent or for several apart (de Witt et al., 2020)."""

from typing import ClassVar

import numpy as np
from pydantic import Field

from ....envs.contract import Benchmark, Spec
from ....settings import Fraction
from ..actors.settings import require_one_agent
from ..independent import Student
from .settings import PPOSettings
from .student import PPOStudent


class IPPO(PPOSettings):
    def student(self, spec: Spec, agent: int, rng: np.random.Generator) -> Student:
        return PPOStudent(self, spec, agent, rng)


class PPO(IPPO):
    """One agent has no rival to keep guessing, so it plays greedily and explores less."""

    softmax_entropy_weight: ClassVar[float] = 0.01

    envs: int = Field(64, ge=1)
    gamma: Fraction = 0.95
    gae_lambda: Fraction = 0.9
    greedy: bool = True
    normalize: bool | None = True

    def check(self, benchmark: Benchmark) -> None:
        require_one_agent(benchmark.spec)
        super().check(benchmark)
