"""What `evaluate` asks of a benchmark: sets of held-out episodes, and its own measures on them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from .contract import Policy


def mean(samples: np.ndarray) -> np.ndarray:
    return samples.mean(axis=-1)


def ratio_of_sums(samples: np.ndarray) -> np.ndarray:
    return samples[0].sum(axis=-1) / samples[1].sum(axis=-1)


class Metric(NamedTuple):
    samples: np.ndarray
    """Episodes along the last axis. One with a NaN is left out of this metric."""
    statistic: Callable[[np.ndarray], np.ndarray] = mean
    """Reduces the last axis, and any that come before the resamples' own."""


class Measured(NamedTuple):
    metrics: dict[str, Metric]
    """The headline is named `score`."""
    forfeited: np.ndarray
    """(episodes,): left out of every metric."""
    note: str = ""
    """What the score means, if it is not the mean payoff."""


class Suite(ABC):
    """The same episodes, in the same order, for every policy."""

    @abstractmethod
    def measure(self, policies: Sequence[Policy], rng: np.random.Generator) -> Measured: ...
