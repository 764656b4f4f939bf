"""Multi-population AlphaRank (Omidshafiei et al., 2019): where evolution spends its time.

Each role has a population that plays one strategy. Now and then a mutant with another strategy
appears in one role, and takes over with a probability that grows with what it gains. The ranking
is the stationary distribution of that chain over profiles.

Under strong selection the chance of leaving an equilibrium is far below the smallest float, yet
ratios of such chances decide the ranking. So everything is in logarithms, and never subtracted.
"""

import math
from collections.abc import Iterator

import numpy as np
from scipy.special import log_softmax

from ...kernels import kernel


def log_stationary_mass(payoffs: np.ndarray, alpha: float, population: int) -> np.ndarray:
    """For each profile. `payoffs` has an axis of strategies for each role, then (N,)."""
    shape = payoffs.shape[:-1]
    # Every mutant is as likely to appear as any other, and a common factor changes nothing.
    log_rates = np.full((math.prod(shape),) * 2, -np.inf)
    for _, origin, destination, gain in switches(payoffs):
        log_rates[origin, destination] = log_fixation(alpha * gain, population)
    return log_softmax(_log_stationary(log_rates)).reshape(shape)


def switches(payoffs: np.ndarray) -> Iterator[tuple[int, np.ndarray, np.ndarray, np.ndarray]]:
    """Every change of strategy by one role alone: the role, flat profile numbers, and its gain."""
    shape = payoffs.shape[:-1]
    profiles = np.arange(math.prod(shape)).reshape(shape)
    for role, strategies in enumerate(shape):
        own = payoffs[..., role].ravel()
        for shift in range(1, strategies):
            destination = np.roll(profiles, shift, axis=role).ravel()
            yield role, profiles.ravel(), destination, own[destination] - own


def log_fixation(advantage: np.ndarray, population: int) -> np.ndarray:
    """The log of (1 - exp(-u)) / (1 - exp(-population u)), which is 1 / population at u = 0."""
    size = np.maximum(np.abs(advantage), 1e-300)
    favoured = np.log(np.expm1(-size) / np.expm1(-population * size))
    return favoured + (population - 1) * np.minimum(advantage, 0)


@kernel
def _log_stationary(rates: np.ndarray) -> np.ndarray:
    """State reduction (Grassmann, Taksar and Heyman, 1985) on logs, in place. Not normalised."""
    for last in range(len(rates) - 1, 0, -1):
        onward, leaving = rates[last], -np.inf
        for destination in range(last):
            leaving = _log_add(leaving, onward[destination])
        for origin in range(last):
            row = rates[origin]
            row[last] -= leaving
            if row[last] > -np.inf:
                for destination in range(last):
                    row[destination] = _log_add(row[destination], row[last] + onward[destination])
    mass = np.full(len(rates), -np.inf)
    mass[0] = 0.0
    for state in range(1, len(rates)):
        for origin in range(state):
            mass[state] = _log_add(mass[state], mass[origin] + rates[origin, state])
    return mass


@kernel
def _log_add(one: float, other: float) -> float:
    gap = abs(one - other)
    # Past this gap the smaller term is lost in rounding. Two zeros have a gap of NaN.
    return max(one, other) + math.log(1 + math.exp(-gap)) if gap < 37 else max(one, other)
