"""Independent deep Q-learning (Tampuu et al., 2017), with double-Q targets."""

import numpy as np

from ....envs.contract import Spec
from ..independent import Student
from .settings import IQLSettings
from .student import DeepQStudent


class IQL(IQLSettings):
    def student(self, spec: Spec, agent: int, rng: np.random.Generator) -> Student:
        return DeepQStudent(self, spec, agent, rng)
