"""Drawing actions for a batch."""

import numpy as np

from ..kernels import kernel


def sample(weights: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """One column for each row of `weights` (B, A), with odds in proportion to them."""
    return _sample(np.ascontiguousarray(weights, np.float64), rng.random(len(weights)))


@kernel
def _sample(weights: np.ndarray, uniforms: np.ndarray) -> np.ndarray:
    chosen = np.zeros(len(weights), np.int64)
    for row in range(len(weights)):
        total = 0.0
        for action in range(weights.shape[1]):
            total += weights[row, action]
        remaining = uniforms[row] * total
        for action in range(weights.shape[1]):
            if weights[row, action] > 0:  # Rounding must never pick an impossible action.
                chosen[row] = action
                remaining -= weights[row, action]
                if remaining < 0:
                    break
    return chosen
