"""The repeated stag hunt."""

from ..benchmark import GameBenchmark, Horizon
from .rules import StagHuntRules


class StagHunt(GameBenchmark):
    horizon: Horizon = 20

    def rules(self) -> StagHuntRules:
        return StagHuntRules()
