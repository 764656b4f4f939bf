"""The coin game of Lerer and Peysakhovich (2017), as JaxMARL plays it."""

from ..benchmark import GameBenchmark, Horizon
from .rules import CoinGameRules


class CoinGame(GameBenchmark):
    horizon: Horizon = 32

    def rules(self) -> CoinGameRules:
        return CoinGameRules(self.horizon)
