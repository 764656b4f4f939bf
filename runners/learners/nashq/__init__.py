"""Nash Q-learning (Hu and Wellman, 2003), for two agents that both see the whole state."""

import numpy as np

from ....envs.contract import Benchmark, Learner, State
from ..strategies import StrategyTable
from .learner import NashQLearner
from .settings import NashQSettings


class NashQ(NashQSettings):
    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        return NashQLearner(self, benchmark, steps, rng)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> StrategyTable:
        return StrategyTable(state["keys"], state["strategies"])
