"""Independent tabular Q-learning (Watkins, 1989)."""

import numpy as np

from ....envs.contract import Benchmark, Spec, State
from ..independent import Student
from .settings import QSettings
from .student import QStudent
from .table import QTable


class QLearning(QSettings):
    def student(self, spec: Spec, agent: int, rng: np.random.Generator) -> Student:
        return QStudent(self, spec.action_count)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> QTable:
        return QTable(**state)
