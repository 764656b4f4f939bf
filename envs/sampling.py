"""Drawing actions for a batch."""

import numpy as np
from gymnasium import spaces

from ..kernels import kernel
from .contract import ActionSpace


def sample(weights: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """One column for each row of `weights` (B, A), with odds in proportion to them."""
    return _sample(np.ascontiguousarray(weights, np.float64), rng.random(len(weights)))


def uniform_actions(space: ActionSpace, mask: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """One action for each row of `mask`, all legal ones being equally likely."""
    if isinstance(space, spaces.Discrete):
        return sample(mask, rng)
    shape = len(mask), *space.shape
    if isinstance(space, spaces.MultiDiscrete):
        return space.start + rng.integers(space.nvec, size=shape)
    return rng.uniform(space.low, space.high, shape).astype(space.dtype)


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
