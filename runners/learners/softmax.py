"""Odds from logits."""

import math

import numpy as np

from ...kernels import kernel


@kernel
def softmax(logits: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """A row without a legal action is all zeros."""
    odds = np.zeros(logits.shape)
    for row in range(len(logits)):
        top, total = -np.inf, 0.0
        for action in range(logits.shape[1]):
            if mask[row, action]:
                top = max(top, logits[row, action])
        for action in range(logits.shape[1]):
            if mask[row, action]:
                odds[row, action] = math.exp(logits[row, action] - top)
                total += odds[row, action]
        for action in range(logits.shape[1]):
            odds[row, action] /= total or 1.0
    return odds
