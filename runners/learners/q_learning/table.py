"""Action values by observation, and the greedy policy over them."""

import numpy as np

from ....envs.contract import MemorylessPolicy, State
from ...rows import RowIndex, digest
from ..exploration import epsilon_greedy


class QTable(MemorylessPolicy):
    """Rows are keyed by a digest, so their size does not grow with the observation's.

    Ties are broken at random, and an unseen observation's values are all zero.
    """

    greedy = True

    def __init__(
        self, keys: np.ndarray, values: np.ndarray, updated: np.ndarray | None = None
    ) -> None:
        self._index = RowIndex(4, np.uint32)
        self._index.add(keys)
        self.values = values.copy()
        self.updated = values != 0 if updated is None else updated.copy()
        """Which entries have been learned from. The others only hold their first zero."""
        self._range: tuple[float, float] | None = None

    def __len__(self) -> int:
        return len(self._index)

    def rows_for(self, obs: np.ndarray) -> np.ndarray:
        """Each observation's row in `values`, adding rows as needed. Call it before changes."""
        self._range = None
        rows = self._index.add(digest(obs))
        if len(self) > len(self.values):
            self.values = np.pad(self.values, [(0, len(self)), (0, 0)])
            self.updated = np.pad(self.updated, [(0, len(self)), (0, 0)])
        return rows

    def probabilities(self, obs: np.ndarray, mask: np.ndarray, epsilon: float = 0.0) -> np.ndarray:
        rows = self._index.find(digest(obs))
        return epsilon_greedy(self.values, rows, np.ascontiguousarray(mask, np.bool_), epsilon)

    def advise(self, obs: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The first best action, and its value's place between the least and most in the table.

        That is NaN where no best action has been tried, and 0 if all values are equal.
        """
        if self._range is None:
            if not len(known := self.values[self.updated]):
                return mask.argmax(axis=1), np.full(len(obs), np.nan)
            self._range = known.min(), known.max()
        (low, high), rows = self._range, self._index.find(digest(obs))
        values = np.where(mask, self.values[rows], -np.inf)
        best = values.max(axis=1)
        proven = (values == best[:, None]) & self.updated[rows] & (rows >= 0)[:, None]
        confidence = (best - low) / (high - low or np.inf)
        return proven.argmax(axis=1), np.where(proven.any(axis=1), confidence, np.nan)

    def state(self) -> State:
        values, updated = self.values[: len(self)].copy(), self.updated[: len(self)].copy()
        return {"keys": self._index.rows.copy(), "values": values, "updated": updated}
