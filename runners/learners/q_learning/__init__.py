"""Independent tabular Q-learning (Watkins, 1989)."""

import numpy as np
from pydantic import Field

from ....envs.agents.contract import State
from ....envs.contract import Benchmark, Spec
from ....settings import Fraction
from ..exploration import EpsilonSchedule
from ..independent import IndependentAlgorithm, Student
from .student import QStudent
from .table import QTable


class QLearning(IndependentAlgorithm, EpsilonSchedule):
    lr: float = Field(0.3, gt=0, le=1)
    gamma: Fraction = 0.9
    """Below 1, so that a move that gets nowhere is worth less than one that gets on."""

    def student(self, spec: Spec, agent: int, rng: np.random.Generator) -> Student:
        return QStudent(self, spec.action_count)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> QTable:
        return QTable(**state)
