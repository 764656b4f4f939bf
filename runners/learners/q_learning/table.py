"""Action values by observation, and the greedy policy over them."""

import numpy as np

from ....envs.agents.contract import MemorylessPolicy, State
from ...rows import RowIndex, digest
from ..exploration import epsilon_greedy


class QTable(MemorylessPolicy):
    """Rows are keyed by a digest, so their size does not grow with the observation's.

    Ties are broken at random, and an unseen observation's values are all zero.
    """

    greedy = True

    def __init__(self, keys: np.ndarray, values: np.ndarray) -> None:
        self._index = RowIndex(4, np.uint32)
        self._index.add(keys)
        self.values = values.copy()

    def __len__(self) -> int:
        return len(self._index)

    def rows_for(self, obs: np.ndarray) -> np.ndarray:
        """Each observation's row in `values`, adding rows as needed."""
        rows = self._index.add(digest(obs))
        if len(self) > len(self.values):
            self.values = np.pad(self.values, [(0, len(self)), (0, 0)])
        return rows

    def probabilities(self, obs: np.ndarray, mask: np.ndarray, epsilon: float = 0.0) -> np.ndarray:
        rows = self._index.find(digest(obs))
        return epsilon_greedy(self.values, rows, np.ascontiguousarray(mask, np.bool_), epsilon)

    def state(self) -> State:
        return {"keys": self._index.rows.copy(), "values": self.values[: len(self)].copy()}
