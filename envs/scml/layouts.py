"""Who is in a world. A seed gives the same layout in the library and in the twin."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...errors import UsageError
from .agent.contexts import CONTEXTS, Place, place_in
from .settings import WorldSettings


class Layout(NamedTuple):
    sizes: tuple[int, ...]
    """Factories on each level. They are numbered level by level."""
    seats: tuple[int, ...]
    """Each learning agent's factory."""
    place: Place
    """The first agent's."""
    draws: np.ndarray
    """A uniform number for each factory, which picks its opponent."""

    def opponents(self, count: int) -> np.ndarray:
        return (self.draws * count).astype(np.int64)


class Layouts:
    """The league's law: the number of levels, their sizes and the seat's level are uniform."""

    def __init__(self, settings: WorldSettings, depths: Sequence[int]) -> None:
        fewest, most = settings.factories
        roles = (name.split("_") for name in settings.seats)
        self._named = [(0 if role == "supplier" else -1, int(rank)) for role, rank in roles]
        self._options, weights = [], []
        for depth in depths:
            shapes = list(itertools.product(range(fewest, most + 1), repeat=depth))
            levels = [self._named[0][0] % depth] if self._named else range(depth)
            for sizes, level in itertools.product(shapes, levels):
                place = place_in(sizes, level)
                held = any(not CONTEXTS[name].distance(place) for name in settings.contexts)
                if held and all(rank < sizes[own] for own, rank in self._named):
                    self._options.append((sizes, level, place))
                    weights.append(1 / len(shapes) / len(levels))
        if not weights:
            raise UsageError(
                f"no world with {fewest} to {most} factories a level has a seat in the context "
                + " or ".join(settings.contexts)
            )
        self._edges = np.cumsum(weights) / sum(weights)

    @property
    def places(self) -> set[Place]:
        return {place for _, _, place in self._options}

    def draw(self, seed: int) -> Layout:
        rng = np.random.default_rng(seed)
        option, position = rng.random(2)
        sizes, level, place = self._options[self._edges[:-1].searchsorted(option)]
        spots = self._named or [(level, int(position * sizes[level]))]
        seats = tuple(sum(sizes[:own]) + rank for own, rank in spots)
        return Layout(sizes, seats, place, rng.random(sum(sizes)))
