"""A guard and one or two intruders in two rooms."""

from typing import Literal

from pydantic import Field

from ...settings import Fraction
from ..benchmark import GameBenchmark, Horizon
from .rules import PursuitRules


class Pursuit(GameBenchmark):
    horizon: Horizon = 100
    intruders: int = Field(1, ge=1, le=2)
    slip: Fraction = 0.1
    """The chance that an action is replaced by a move to a random free neighbour."""
    shaping: Literal["classic", "capture"] = "classic"
    """Which handcrafted reward `reward=shaped` pays."""

    def rules(self) -> PursuitRules:
        return PursuitRules(self.intruders, self.slip, self.shaping)
