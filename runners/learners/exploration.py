"""Epsilon-greedy exploration."""

import numpy as np
from pydantic import Field

from ...kernels import kernel
from ...settings import Fraction, Settings


class EpsilonSchedule(Settings):
    epsilon_start: Fraction = 1.0
    epsilon_end: Fraction = 0.2
    exploration: float = Field(0.5, gt=0, le=1)
    """The share of the budget over which epsilon falls linearly."""

    def epsilon(self, progress: float) -> float:
        start, end = self.epsilon_start, self.epsilon_end
        return start + (end - start) * min(1.0, progress / self.exploration)


@kernel
def best_value(values: np.ndarray, row: int, mask: np.ndarray) -> float:
    """The highest value among the legal actions, or 0 if there is none."""
    best = -np.inf
    for action in range(len(mask)):
        if mask[action]:
            best = max(best, values[row, action])
    return 0.0 if best == -np.inf else best


@kernel
def epsilon_greedy(
    values: np.ndarray, rows: np.ndarray, mask: np.ndarray, epsilon: float
) -> np.ndarray:
    """(B, A) probabilities for these `rows` of `values`. In row -1 all actions tie."""
    odds = np.zeros(mask.shape)
    for index, row in enumerate(rows):
        best = best_value(values, row, mask[index]) if row >= 0 else 0.0
        legal, tied = 0.0, 0.0
        for action in range(mask.shape[1]):
            if mask[index, action]:
                odds[index, action] = row < 0 or values[row, action] == best
                legal += 1
                tied += odds[index, action]
        for action in range(mask.shape[1]):
            if mask[index, action]:
                odds[index, action] = epsilon / legal + (1 - epsilon) * odds[index, action] / tied
    return odds
