"""A stochastic policy with one row of logits for each observation."""

import numpy as np

from ...rows import RowIndex, digest
from ..contract import MemorylessPolicy, State
from ..mlp import _softmax as softmax


class TablePolicy(MemorylessPolicy):
    """An observation that has no row gets uniform play."""

    def __init__(self, keys: np.ndarray, logits: np.ndarray) -> None:
        self._index = RowIndex(4, np.uint32)
        self._index.add(keys)
        self._logits = np.pad(logits, [(0, 1), (0, 0)])

    def logits_for(self, keys: np.ndarray) -> np.ndarray:
        return self._logits.take(self._index.find(keys), axis=0)

    def probabilities(self, obs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return softmax(self.logits_for(digest(obs)), np.ascontiguousarray(mask, np.bool_))

    def state(self) -> State:
        return {"keys": self._index.rows.copy(), "logits": self._logits[:-1].copy()}
