"""Means across seeds, with Student's t intervals.

The t interval is used because a bootstrap over a handful of seeds is far too narrow.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

CONFIDENCE = 0.95

Range = tuple[float | None, float | None]


@dataclass(frozen=True)
class Estimate:
    mean: float
    interval: tuple[float, float] | None
    """None for a single seed."""
    seeds: int

    def __str__(self) -> str:
        interval = " [{:.3f}, {:.3f}]".format(*self.interval) if self.interval else ""
        return f"{self.mean:.3f}{interval}"


def estimate(values: Sequence[float], possible: Range = (None, None)) -> Estimate:
    """`possible` is the range that the true mean must lie in; the interval is cut to it."""
    count, mean = len(values), float(np.mean(values))
    if count < 2:
        return Estimate(mean, None, count)
    reach = stdtrit(count - 1, (1 + CONFIDENCE) / 2) * np.std(values, ddof=1) / math.sqrt(count)
    low, high = np.clip([mean - reach, mean + reach], *possible).tolist()
    return Estimate(mean, (low, high), count)
