"""The least memory that a policy can have: the mean so far of some of its observations."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ....envs.contract import Policy, State


def with_averages(
    obs: np.ndarray, memory: np.ndarray, columns: Sequence[int]
) -> tuple[np.ndarray, np.ndarray]:
    """`obs` followed by the means, and the new memory: a count, and then the sums."""
    memory = memory + np.column_stack([np.ones(len(obs)), obs[:, columns]])
    return np.column_stack([obs, (memory[:, 1:] / memory[:, :1]).astype(np.float32)]), memory


class Averaging(Policy):
    def __init__(self, policy: Policy, columns: Sequence[int]) -> None:
        self._policy, self._columns, self.greedy = policy, columns, policy.greedy

    def blank_memory(self, size: int) -> np.ndarray:
        return np.zeros((size, 1 + len(self._columns)))

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        seen, memory = with_averages(obs, memory, self._columns)
        return self._policy.act(seen, mask, None, rng)[0], memory

    def state(self) -> State:
        return self._policy.state()
