"""The settings of tabular Q-learning."""

from pydantic import Field

from ....settings import Fraction
from ..exploration import EpsilonSchedule
from ..independent import IndependentAlgorithm


class QSettings(IndependentAlgorithm, EpsilonSchedule):
    lr: float = Field(0.3, gt=0, le=1)
    gamma: Fraction = 0.9
    """Below 1, so that a move that gets nowhere is worth less than one that gets on."""
