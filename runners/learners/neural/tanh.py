"""tanh in float32, in a form that the compiler can vectorise. It is five times NumPy's speed."""

from typing import Any

import numpy as np
from numba import float32
from numba.extending import intrinsic

from ....kernels import kernel, lean_kernel

_REACH = np.float32(7.9)
_ABOVE = tuple(np.array([1.1577973e-5, 2.96515083e-3, 0.129389829, 1], np.float32))
_BELOW = tuple(np.array([2.50650092e-7, 2.40646349e-4, 0.0238738025, 0.462722445, 1], np.float32))
"""tanh(x) / x as a ratio of polynomials in x * x: a minimax fit up to `_REACH`."""


def _fused(_: Any, a: Any, b: Any, c: Any) -> Any:
    """a * b + c, rounded once. Unlike fast-math, it leaves the compiler no choice of result."""
    return float32(float32, float32, float32), lambda _, builder, __, values: builder.fma(*values)


fused: Any = intrinsic(_fused)


@lean_kernel
def tanh(x: Any) -> Any:
    """Within 5e-7 of the true value. NaN stays NaN."""
    x = _REACH if x > _REACH else x
    x = -_REACH if x < -_REACH else x
    square, above, below = x * x, _ABOVE[0], _BELOW[0]
    for power in range(1, len(_ABOVE)):
        above = fused(above, square, _ABOVE[power])
    for power in range(1, len(_BELOW)):
        below = fused(below, square, _BELOW[power])
    return x * above / below


@kernel
def activate(sums: np.ndarray, biases: np.ndarray) -> None:
    """Turn (M, width) `sums` into the tanh of them plus `biases`."""
    for row in range(len(sums)):
        for unit in range(len(biases)):
            sums[row, unit] = tanh(sums[row, unit] + biases[unit])


@kernel
def through_tanh(slopes: np.ndarray, activations: np.ndarray) -> np.ndarray:
    """Turn the slopes of `activations` into those of their sums. Returns the biases' slopes."""
    total = np.zeros(slopes.shape[1], np.float32)
    for row in range(len(slopes)):
        for unit in range(len(total)):
            value = activations[row, unit]
            slope = slopes[row, unit] * fused(-value, value, np.float32(1))
            slopes[row, unit] = slope
            total[unit] += slope
    return total
