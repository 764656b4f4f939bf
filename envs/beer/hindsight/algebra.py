"""Two ways to reason about quantities that depend on unknown orders.

`Ranges` keeps only the least and most that each can be, for many episodes at once. `Programme`
also writes down how they are tied together, for one episode, as a mixed-integer programme.
"""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ... import highs

_ONE = 0
"""The variable that is fixed at 1, and carries constants."""


@dataclass(frozen=True, slots=True)
class Quantity:
    low: Any
    high: Any
    terms: dict[int, Any] = field(default_factory=dict)
    """A weight for each of a programme's variables."""

    def __add__(self, other: "Quantity") -> "Quantity":
        terms = self.terms | {key: self.terms.get(key, 0) + w for key, w in other.terms.items()}
        return Quantity(self.low + other.low, self.high + other.high, terms)

    def __sub__(self, other: "Quantity") -> "Quantity":
        return self + -1 * other

    def __rmul__(self, factor: float) -> "Quantity":
        low, high = (self.low, self.high) if factor >= 0 else (self.high, self.low)
        terms = {key: factor * weight for key, weight in self.terms.items()}
        return Quantity(factor * low, factor * high, terms)


class Ranges:
    """Interval arithmetic. Rounding is monotone, so it holds for doubles as for real numbers."""

    def constant(self, value: Any) -> Quantity:
        return Quantity(value, value)

    def unknown(self, low: Any, high: Any, *, whole: bool = False) -> Quantity:
        return Quantity(low, high)

    def named(self, value: Quantity, low: Any = -math.inf, high: Any = math.inf) -> Quantity:
        """`value` as one variable, given that it is known to lie between `low` and `high`."""
        return self.unknown(np.maximum(value.low, low), np.minimum(value.high, high))

    def ceiling(self, value: Quantity) -> Quantity:
        return self.unknown(np.ceil(value.low), np.ceil(value.high), whole=True)

    def least(self, one: Quantity, other: Quantity) -> Quantity:
        return self.unknown(np.minimum(one.low, other.low), np.minimum(one.high, other.high))

    def greatest(self, one: Quantity, other: Quantity) -> Quantity:
        return -1 * self.least(-1 * one, -1 * other)

    def cost(self, one: Quantity, other: Quantity) -> Quantity:
        """The greater of two with opposite signs, for a sum that is to be minimised."""
        low = np.maximum(np.maximum(one.low, other.low), 0)
        return self.unknown(low, np.maximum(one.high, other.high))


class Programme(Ranges):
    """The true values of the quantities always meet its constraints."""

    def __init__(self) -> None:
        self._variables: list[tuple[float, float, bool]] = [(1, 1, False)]
        self._rows: list[highs.Row] = []

    def constant(self, value: Any) -> Quantity:
        return Quantity(value, value, {_ONE: value})

    def unknown(self, low: Any, high: Any, *, whole: bool = False) -> Quantity:
        if low == high:
            return self.constant(low)
        self._variables.append((low, high, whole))
        return Quantity(low, high, {len(self._variables) - 1: 1})

    def named(self, value: Quantity, low: Any = -math.inf, high: Any = math.inf) -> Quantity:
        result = super().named(value, low, high)
        self._require(result - value, 0, 0)
        return result

    def ceiling(self, value: Quantity) -> Quantity:
        result = super().ceiling(value)
        # Both ends are allowed, since a double may fall on either side of a whole number.
        self._require(result - value, -1e-6, 1)
        return result

    def least(self, one: Quantity, other: Quantity) -> Quantity:
        if one.high <= other.low or other.high <= one.low:
            return one if one.high <= other.low else other
        result, first = super().least(one, other), self.unknown(0, 1, whole=True)
        for value, chosen in (one, first), (other, self.constant(1) - first):
            room = float(value.high - result.low)
            self._require(value - result, low=0)
            self._require(value - result + room * chosen, high=room)
        return result

    def cost(self, one: Quantity, other: Quantity) -> Quantity:
        result = super().cost(one, other)
        self._require(result - one, low=0)
        self._require(result - other, low=0)
        return result

    def minimise(self, objective: Quantity, nodes: int) -> tuple[float, np.ndarray] | None:
        return highs.minimise(objective.terms, self._variables, self._rows, nodes)

    def _require(self, value: Quantity, low: float = -math.inf, high: float = math.inf) -> None:
        self._rows.append((value.terms, low, high))
