"""The stratified bootstrap, and the statistics of Agarwal et al. (2021) that it is used on.

A stratum holds one configuration's scores on one benchmark. A resample draws each stratum's
seeds again, with replacement, and is kept as a weight for each run. Every stratum weighs the same
in all, however many seeds it has. A statistic takes weights of shape (runs, resamples) and gives
a value for each resample, so the scores are sorted only once.
"""

import functools
from collections.abc import Callable, Sequence

import numpy as np
from scipy.special import ndtri, stdtrit

from .estimates import TAIL

Strata = Sequence[np.ndarray]
Sizes = tuple[int, ...]
Statistic = Callable[[np.ndarray], np.ndarray]

_BLOCK = 1 << 20
"""Weights held at once."""


def sizes_of(strata: Strata) -> Sizes:
    return tuple(len(stratum) for stratum in strata)


def observed(statistic: Statistic, sizes: Sizes) -> np.ndarray:
    """The statistic of the runs as they are."""
    return statistic(1 / (len(sizes) * np.repeat(sizes, sizes)[:, None]))[..., 0]


def percentiles(statistic: Statistic, sizes: Sizes, resamples: int) -> np.ndarray:
    """The low and the high end, along the first axis. The draws depend on the sizes alone."""
    block = max(1, _BLOCK // sum(sizes))
    values = [
        statistic(_weights(sizes, first, min(block, resamples - first)))
        for first in range(0, resamples, block)
    ]
    return np.quantile(np.concatenate(values, axis=-1), [TAIL, 1 - TAIL], axis=-1)


def widening(strata: Strata, *, pooled: bool = True) -> float:
    """How much wider a t interval is than a bootstrap's, which takes the spread for known.

    The degrees of freedom are Satterthwaite's for a statistic that pools the strata, and those of
    the smallest for one that may rest on a single stratum.
    """
    sizes = np.array(sizes_of(strata))
    shares = np.array([stratum.var(ddof=1) for stratum in strata]) / sizes
    if not (pooled and shares.any()):
        shares = np.arange(len(sizes)) == sizes.argmin()
    shares = shares / shares.sum()
    freedom = 1 / (shares**2 / (sizes - 1)).sum()
    shrinkage = (shares * (sizes - 1) / sizes).sum()
    return float(stdtrit(freedom, 1 - TAIL) / ndtri(1 - TAIL) / np.sqrt(shrinkage))


def widened(value: np.ndarray, ends: np.ndarray, factor: float) -> np.ndarray:
    low, high = value + factor * (ends - value)
    return np.array([np.minimum(low, value), np.maximum(high, value)])


def mean(scores: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return scores @ weights


def iqm(scores: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The mean without the lowest and highest quarter, each rounded down to whole runs."""
    cut = len(scores) // 4 / len(scores)
    ordered, below = _cumulative(scores, weights)
    kept_below = np.clip(below[1:-1], cut, 1 - cut, out=below[1:-1])
    gaps = np.diff(ordered)
    return ordered[0] + (gaps.sum() * (1 - cut) - gaps @ kept_below) / (1 - 2 * cut)


def median(scores: np.ndarray, weights: np.ndarray, sizes: Sizes) -> np.ndarray:
    """Of the benchmarks' means; on one benchmark, of its seeds."""
    if len(sizes) > 1:
        sums = np.add.reduceat(scores[:, None] * weights, np.cumsum(sizes) - sizes)
        return np.median(sums * len(sizes), axis=0)
    ordered, below = _cumulative(scores, weights)
    middles = [(below[1:] < 0.5 + rounding).sum(axis=0) for rounding in (-1e-9, 1e-9)]
    return ordered[middles].mean(axis=0)


def profile(scores: np.ndarray, weights: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    """The share of runs above each threshold."""
    ordered, below = _cumulative(scores, weights)
    return below[-1] - below[np.searchsorted(ordered, thresholds, side="right")]


def improvement(ours: Strata, theirs: Strata, weights: np.ndarray) -> np.ndarray:
    """The chance that a run of ours beats one of theirs on a random benchmark. A tie is half.

    The weights are those of our strata, followed by theirs.
    """
    count = len(ours)
    parts = np.split(weights * 2 * count, np.cumsum(sizes_of([*ours, *theirs]))[:-1])
    total = np.zeros(weights.shape[1])
    for index, (our, their) in enumerate(zip(ours, theirs, strict=True)):
        ordered, below = _cumulative(their, parts[count + index])
        beaten = below[ordered.searchsorted(our, "left")]
        not_better = below[ordered.searchsorted(our, "right")]
        total += (parts[index] * (beaten + not_better)).sum(axis=0) / 2
    return total / count


def _cumulative(scores: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The scores in order, and the weight of the first 0, 1, ... all of them."""
    order = np.argsort(scores, kind="stable")
    below = np.zeros((len(scores) + 1, weights.shape[1]))
    # Row by row, since NumPy's cumsum down the columns of a matrix is several times slower.
    for index, run in enumerate(order):
        np.add(below[index], weights[run], out=below[index + 1])
    return scores[order], below


@functools.lru_cache(maxsize=8)
def _weights(sizes: Sizes, first: int, count: int) -> np.ndarray:
    rng = np.random.default_rng([first, *sizes])
    parts = []
    for size in sizes:
        cells = rng.integers(size, size=(size, count)) * count + np.arange(count)
        drawn = np.bincount(cells.ravel(), minlength=size * count).reshape(size, count)
        parts.append(drawn / (size * len(sizes)))
    return np.concatenate(parts)
