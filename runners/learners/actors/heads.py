"""From a network's outputs to actions, for each kind of action space.

A draw is what was sampled, and so what a likelihood is about. It becomes an action by `action`.
"""

import itertools
import math
from abc import ABC, abstractmethod

import numpy as np
from gymnasium import spaces

from ....envs.contract import ActionSpace
from ....envs.sampling import sample
from ..softmax import softmax
from .likelihoods import Likelihood, Normal, Product, Softmax


class Head(ABC):
    outputs: int
    blank: np.ndarray
    """One draw of zeros."""
    mask_width: int = 0
    spreads: int = 0
    """How many logarithms of standard deviations it needs."""

    @abstractmethod
    def draw(
        self, outputs: np.ndarray, log_std: np.ndarray, mask: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """A draw for each row of `outputs`, and its probability or density."""

    @abstractmethod
    def likelihood(
        self, outputs: np.ndarray, log_std: np.ndarray, mask: np.ndarray, draw: np.ndarray
    ) -> Likelihood: ...

    @abstractmethod
    def likeliest(self, outputs: np.ndarray, mask: np.ndarray) -> np.ndarray: ...

    @abstractmethod
    def portable(self) -> dict[str, np.ndarray]:
        """Its entries in a `portable.Network`."""

    def action(self, draw: np.ndarray) -> np.ndarray:
        return draw

    def draw_for(self, action: np.ndarray) -> np.ndarray:
        return action


class Categorical(Head):
    def __init__(self, count: int) -> None:
        self.outputs = self.mask_width = count
        self.blank = np.zeros((), np.int64)

    def probabilities(self, outputs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return softmax(outputs, np.ascontiguousarray(mask, np.bool_))

    def draw(
        self, outputs: np.ndarray, log_std: np.ndarray, mask: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        return sample_with_odds(self.probabilities(outputs, mask), rng)

    def likelihood(
        self, outputs: np.ndarray, log_std: np.ndarray, mask: np.ndarray, draw: np.ndarray
    ) -> Likelihood:
        return Softmax(outputs, mask, draw)

    def likeliest(self, outputs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return np.where(mask, outputs, -np.inf).argmax(axis=1)

    def portable(self) -> dict[str, np.ndarray]:
        return {"parts": np.array([self.outputs]), "start": np.zeros(1, np.int64)}


class Factored(Head):
    """Independent choices, one for each part of a `MultiDiscrete` action."""

    def __init__(self, space: spaces.MultiDiscrete) -> None:
        self._space = space
        edges = [0, *space.nvec.cumsum().tolist()]
        self.parts = [slice(*ends) for ends in itertools.pairwise(edges)]
        self.outputs, self.blank = edges[-1], np.zeros(len(self.parts), np.int64)

    def draw(
        self, outputs: np.ndarray, log_std: np.ndarray, mask: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        each = (np.ascontiguousarray(outputs[:, part]) for part in self.parts)
        odds = (softmax(logits, np.ones(logits.shape, np.bool_)) for logits in each)
        draws, chances = zip(*(sample_with_odds(part, rng) for part in odds), strict=True)
        return np.column_stack(draws), np.prod(chances, axis=0)

    def likelihood(
        self, outputs: np.ndarray, log_std: np.ndarray, mask: np.ndarray, draw: np.ndarray
    ) -> Likelihood:
        return Product(outputs, self.parts, draw)

    def likeliest(self, outputs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return np.column_stack([outputs[:, part].argmax(axis=1) for part in self.parts])

    def portable(self) -> dict[str, np.ndarray]:
        return {"parts": self._space.nvec.ravel(), "start": self._space.start.ravel()}

    def action(self, draw: np.ndarray) -> np.ndarray:
        return draw.reshape(-1, *self._space.shape) + self._space.start

    def draw_for(self, action: np.ndarray) -> np.ndarray:
        return (action - self._space.start).reshape(len(action), -1)


class Gaussian(Head):
    """Draws of -1 to 1 span the space, and others are clipped to it. An amount is rounded."""

    def __init__(self, space: spaces.Box | spaces.Discrete) -> None:
        self._space = space
        box = isinstance(space, spaces.Box)
        low, high = (space.low, space.high) if box else (0, space.n - 1)  # type: ignore[union-attr]
        self._low, self._high = np.ravel(low).astype(float), np.ravel(high).astype(float)
        self._centre, self._reach = (self._high + self._low) / 2, (self._high - self._low) / 2
        self.outputs = self.spreads = len(self._low)
        self.blank = np.zeros(self.outputs, np.float32)

    def draw(
        self, outputs: np.ndarray, log_std: np.ndarray, mask: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        noise = rng.standard_normal(outputs.shape, np.float32)
        # Without the constant factor, which cancels in every ratio.
        density = np.exp(-0.5 * np.square(noise, dtype=float).sum(axis=1) - math.fsum(log_std))
        return outputs + np.exp(log_std) * noise, density

    def likelihood(
        self, outputs: np.ndarray, log_std: np.ndarray, mask: np.ndarray, draw: np.ndarray
    ) -> Likelihood:
        return Normal(outputs, log_std, draw)

    def likeliest(self, outputs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return outputs

    def portable(self) -> dict[str, np.ndarray]:
        return {"low": self._low, "high": self._high, "squash": np.array(False)}

    def action(self, draw: np.ndarray) -> np.ndarray:
        values = np.minimum(np.maximum(self._centre + self._reach * draw, self._low), self._high)
        if np.issubdtype(self._space.dtype, np.integer):
            values = values.round()
        return values.astype(self._space.dtype).reshape(len(draw), *self._space.shape or ())

    def draw_for(self, action: np.ndarray) -> np.ndarray:
        offsets = action.reshape(len(action), -1) - self._centre
        return (offsets / np.where(self._reach, self._reach, 1)).astype(np.float32)


def head_for(space: ActionSpace, *, amounts: bool) -> Head:
    """With `amounts`, discrete actions are rounded from a Gaussian."""
    if isinstance(space, spaces.MultiDiscrete):
        return Factored(space)
    if isinstance(space, spaces.Box) or amounts:
        return Gaussian(space)
    return Categorical(int(space.n))


def sample_with_odds(odds: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    chosen = sample(odds, rng)
    return chosen, odds[np.arange(len(odds)), chosen]
