"""Two-player tic-tac-toe."""

from ..benchmark import GameBenchmark, Horizon
from .rules import TicTacToeRules


class TicTacToe(GameBenchmark):
    horizon: Horizon = 9

    def rules(self) -> TicTacToeRules:
        return TicTacToeRules()
