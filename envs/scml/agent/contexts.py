"""Contexts: sets of worlds, told apart by where the agent's factory stands in the market."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

SUPPLIER, MIDDLE, CONSUMER = 0.0, 0.5, 1.0


class Place(NamedTuple):
    """The last three numbers of every observation."""

    role: float
    peers: float
    """Factories on its level, itself included."""
    partners: float
    """Factories that it trades with: in the middle, the mean of both sides."""


class Context(NamedTuple):
    """The bounds are on partners minus peers."""

    role: float
    least: float = -inf
    most: float = inf

    def distance(self, place: Place) -> float:
        """0 if it holds the place. No number of partners makes up for another role."""
        gap = place.partners - place.peers
        return 1000 * abs(place.role - self.role) + max(self.least - gap, gap - self.most, 0)


CONTEXTS = {
    "strong_supplier": Context(SUPPLIER, least=1),
    "balanced_supplier": Context(SUPPLIER, -1, 0),
    "weak_supplier": Context(SUPPLIER, most=-2),
    "strong_consumer": Context(CONSUMER, least=1),
    "balanced_consumer": Context(CONSUMER, -1, 0),
    "weak_consumer": Context(CONSUMER, most=-2),
    "supplier": Context(SUPPLIER),
    "consumer": Context(CONSUMER),
    "middle": Context(MIDDLE),
}
"""The narrower come first, and win ties."""


def place_in(sizes: Sequence[int], level: int) -> Place:
    """`sizes` counts the factories on each level."""
    sides = [sizes[other] for other in (level - 1, level + 1) if 0 <= other < len(sizes)]
    role = SUPPLIER if level == 0 else MIDDLE if len(sides) == 2 else CONSUMER
    return Place(role, sizes[level], sum(sides) / len(sides))


def most_similar(place: Place, names: Sequence[str]) -> str:
    known = (name for name in CONTEXTS if name in names)
    return min(known, key=lambda name: CONTEXTS[name].distance(place))
