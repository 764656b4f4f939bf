"""A stochastic policy held as a table."""

import numpy as np

from ...envs.contract import MemorylessPolicy, State
from ..rows import RowIndex, digest


class StrategyTable(MemorylessPolicy):
    """One agent's strategy for each observation, by digest. It is uniform in an unseen one."""

    def __init__(self, keys: np.ndarray, strategies: np.ndarray) -> None:
        self._index = RowIndex(4, np.uint32)
        self._index.add(keys)
        self._strategies = np.vstack([strategies, np.ones(strategies.shape[1])])

    def strategies_for(self, keys: np.ndarray) -> np.ndarray:
        return self._strategies.take(self._index.find(keys), axis=0)

    def probabilities(self, obs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        odds = self.strategies_for(digest(obs)) * mask
        odds = np.where(odds.any(axis=1, keepdims=True), odds, mask)
        return odds / odds.sum(axis=1, keepdims=True)

    def state(self) -> State:
        return {"keys": self._index.rows.copy(), "strategies": self._strategies[:-1].copy()}
