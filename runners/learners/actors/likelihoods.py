"""How likely M draws are under a network's (M, O) outputs, and the slopes of that."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from ....kernels import kernel

_NO_SPREADS = np.zeros(0, np.float32)
_FLOOR, _ILLEGAL = np.float32(-60), np.float32(-1e9)
"""Logits below the largest. Odds between the two would be subnormal, which CPUs are slow on."""


class Likelihood(ABC):
    log_prob: np.ndarray
    entropy: float
    """The mean over the rows."""

    @abstractmethod
    def slopes(self, of_log_prob: np.ndarray, of_entropy: float) -> tuple[np.ndarray, np.ndarray]:
        """Those of the outputs and of the logarithms of the deviations."""


class Softmax(Likelihood):
    """It works on (A, M) arrays, since only a loop over the long axis can be vectorised."""

    def __init__(self, logits: np.ndarray, mask: np.ndarray, draw: np.ndarray) -> None:
        self._draw, self._logs = draw, _below_the_largest(logits, mask)
        self._odds = np.exp(self._logs)
        totals = self._odds.sum(axis=0)
        self.log_prob, self._entropies = _normalise(
            self._logs, self._odds, np.log(totals), 1 / totals, draw
        )
        self.entropy = float(self._entropies.sum()) / len(draw)

    def slopes(self, of_log_prob: np.ndarray, of_entropy: float) -> tuple[np.ndarray, np.ndarray]:
        arrays = self._logs, self._odds, self._entropies, self._draw
        return _logit_slopes(*arrays, of_log_prob, of_entropy), _NO_SPREADS


class Product(Likelihood):
    def __init__(self, logits: np.ndarray, parts: Sequence[slice], draw: np.ndarray) -> None:
        self._parts = [
            Softmax(logits[:, part].copy(), np.ones_like(logits[:, part], np.bool_), column.copy())
            for part, column in zip(parts, draw.T, strict=True)
        ]
        self.log_prob = np.sum([part.log_prob for part in self._parts], axis=0)
        self.entropy = sum(part.entropy for part in self._parts)

    def slopes(self, of_log_prob: np.ndarray, of_entropy: float) -> tuple[np.ndarray, np.ndarray]:
        each = [part.slopes(of_log_prob, of_entropy)[0] for part in self._parts]
        return np.hstack(each), _NO_SPREADS


class Normal(Likelihood):
    """Both figures leave out their constant terms."""

    def __init__(self, means: np.ndarray, log_std: np.ndarray, draw: np.ndarray) -> None:
        self._precision = np.exp(-log_std)
        self._noise = (draw - means) * self._precision
        self.entropy = math.fsum(log_std.tolist())
        self.log_prob = -0.5 * np.einsum("mo,mo->m", self._noise, self._noise) - self.entropy

    def slopes(self, of_log_prob: np.ndarray, of_entropy: float) -> tuple[np.ndarray, np.ndarray]:
        of_means = of_log_prob[:, None] * self._noise * self._precision
        return of_means, np.dot(of_log_prob, np.square(self._noise) - 1) + of_entropy


@kernel
def _below_the_largest(logits: np.ndarray, mask: np.ndarray) -> np.ndarray:
    count, actions = logits.shape
    shifted, top = np.empty((actions, count), np.float32), np.full(count, _ILLEGAL)
    for action in range(actions):
        for row in range(count):
            shifted[action, row] = logits[row, action] if mask[row, action] else _ILLEGAL
        for row in range(count):
            top[row] = shifted[action, row] if shifted[action, row] > top[row] else top[row]
    for action in range(actions):
        for row in range(count):
            logit = shifted[action, row]
            floor = _ILLEGAL if logit == _ILLEGAL else _FLOOR
            shifted[action, row] = floor if logit - top[row] < floor else logit - top[row]
    return shifted


@kernel
def _normalise(
    logs: np.ndarray, odds: np.ndarray, shift: np.ndarray, scale: np.ndarray, draw: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Make probabilities and their logarithms in place. Returns each draw's, and the entropies."""
    log_prob, entropies = np.empty(len(draw), np.float32), np.zeros(len(draw), np.float32)
    for action in range(len(logs)):
        for row in range(len(draw)):
            log, chance = logs[action, row] - shift[row], odds[action, row] * scale[row]
            logs[action, row], odds[action, row] = log, chance
            entropies[row] -= chance * log
    for row in range(len(draw)):
        log_prob[row] = logs[draw[row], row]
    return log_prob, entropies


@kernel
def _logit_slopes(
    logs: np.ndarray,
    odds: np.ndarray,
    entropies: np.ndarray,
    draw: np.ndarray,
    of_log_prob: np.ndarray,
    of_entropy: float,
) -> np.ndarray:
    slopes, each = np.empty(logs.shape[::-1], np.float32), np.float32(of_entropy / len(draw))
    for row in range(len(draw)):
        common = of_log_prob[row] + each * entropies[row]
        for action in range(len(logs)):
            slopes[row, action] = -odds[action, row] * (common + each * logs[action, row])
        slopes[row, draw[row]] += of_log_prob[row]
    return slopes
