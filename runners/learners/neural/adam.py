"""Adam (Kingma and Ba, 2015) on one flat vector.

`torch.optim` would add seconds of imports to every run, and keeps its state per tensor.
"""

import math

import numpy as np

from ....kernels import kernel

_BETA_1, _BETA_2, _EPSILON = 0.9, 0.999, 1e-5


@kernel
def adam_step(
    params: np.ndarray, moments: np.ndarray, gradient: np.ndarray, count: int, rate: float
) -> None:
    """Take step number `count`, from 1, in place. `moments` is (2, size), zeros at first."""
    size = np.float32(rate / (1 - _BETA_1**count))
    spread = np.float32(1 / math.sqrt(1 - _BETA_2**count))
    mean, square = moments[0], moments[1]
    for index in range(len(params)):
        slope = gradient[index]
        mean[index] = _flush(mean[index] + np.float32(1 - _BETA_1) * (slope - mean[index]))
        square[index] = _flush(square[index] + np.float32(1 - _BETA_2) * (slope**2 - square[index]))
        params[index] -= (
            size * mean[index] / (np.sqrt(square[index]) * spread + np.float32(_EPSILON))
        )


@kernel
def _flush(moment: np.float32) -> np.float32:
    """Unused inputs' moments decay into subnormal numbers, on which CPUs are very slow."""
    return np.float32(0) if abs(moment) < np.float32(1e-30) else moment
