"""What `evaluate` asks of a benchmark: sets of held-out episodes, and its own measures on them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from .policy import Policy


def mean(samples: np.ndarray) -> np.ndarray:
    return samples.mean(axis=-1)


def ratio_of_sums(samples: np.ndarray) -> np.ndarray:
    return samples[0].sum(axis=-1) / samples[1].sum(axis=-1)


class Metric(NamedTuple):
    samples: np.ndarray
    """Episodes along the last axis. One with a NaN is left out of this metric."""
    statistic: Callable[[np.ndarray], np.ndarray] = mean
    """Reduces the last axis, and any that come before the resamples' own."""
    paired: bool = False
    """Report differences between policies, as for the score. All must lack the same episodes."""


class Measured(NamedTuple):
    metrics: dict[str, Metric]
    """The headline is named `score`."""
    forfeited: np.ndarray
    """(episodes,): left out of every metric."""
    note: str = ""
    """What the score means, if it is not the mean payoff."""


Recall = Callable[[str, Callable[[], Any]], Any]
"""Takes an episode's name and how to play it. Gives the outcome, as JSON, from then or now."""


class Suite(ABC):
    """The same episodes, in the same order, for every policy."""

    @abstractmethod
    def measure(self, policies: Sequence[Policy], rng: np.random.Generator) -> Measured: ...

    def recalling(self, recall: Recall) -> "Suite":
        """A slow suite plays each episode through `recall`, and so never plays one twice."""
        return self
