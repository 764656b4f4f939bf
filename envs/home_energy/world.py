"""What all of a benchmark's episodes share: the weather, its held-out days, and the neighbours."""

import math
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from ...errors import UsageError
from ..seeds import Purpose
from .data.weather import Weather
from .neighbours import community_demand
from .observation import FORECAST
from .physics import DAY

_BLOCKS = (Purpose.TRAINING,) * 3 + (Purpose.VALIDATION, Purpose.TEST)
_BLOCK_DAYS = 4
_NEIGHBOURS = np.uint64(0x6E65696768626F72)
"""Added to a day, it is the seed of that day's neighbours."""


@dataclass(frozen=True)
class World:
    weather: Weather
    profiles: np.ndarray
    horizon: int
    levels: int
    neighbours: int
    solar_neighbours: int
    start_days: np.ndarray
    """(purposes, choices): what an episode of each purpose draws its first day from."""
    _demand: dict[int, np.ndarray] = field(default_factory=dict)

    def days(self, seeds: np.ndarray) -> np.ndarray:
        return self.start_days[seeds >> 62, seeds % self.start_days.shape[1]]

    def neighbours_demand(self, day: int) -> np.ndarray:
        """(horizon,) kW. Each first day has neighbours of its own, so they are held out with it."""
        if day not in self._demand:
            self._demand[day] = community_demand(
                _NEIGHBOURS + np.uint64(day),
                self.neighbours,
                self.solar_neighbours,
                self.levels,
                self.weather.values,
                self.profiles,
                day,
                self.horizon,
            )
        return self._demand[day]


def held_out_days(weather: Weather, horizon: int) -> np.ndarray:
    """The year is dealt out in blocks. An episode and its forecasts stay within one block."""
    span = horizon + FORECAST
    length = _BLOCK_DAYS * math.ceil((span + 1) / (_BLOCK_DAYS * DAY))
    first = np.arange(len(weather.dates)) * DAY
    block = first // (length * DAY)
    fits = ((first + span) // (length * DAY) == block) & (first + span < len(weather.values))
    owner = np.take(_BLOCKS, block % len(_BLOCKS))
    # Checks select among policies, so they get no test days.
    purposes = Purpose.TRAINING, Purpose.VALIDATION, Purpose.TEST, Purpose.VALIDATION
    pools = [np.flatnonzero(fits & (owner == purpose)) for purpose in purposes]
    if not all(map(len, pools)):
        raise UsageError(
            f"{weather.name} has {len(weather.dates)} days, and holding some out takes "
            f"{length * len(_BLOCKS)}. To play the same days in every episode, set benchmark.start."
        )
    choices = 64 * len(weather.dates)  # So many that repeating a pool to fill them favours no day.
    return np.array([np.resize(pool, choices) for pool in pools])


def day_of(start: date, weather: Weather, horizon: int) -> int:
    """The number in the weather of an episode's first day."""
    usable = weather.dates[: max(0, math.ceil((len(weather.values) - horizon - FORECAST) / DAY))]
    if start not in usable:
        choice = f"from {usable[0]} to {usable[-1]}" if usable else "on none of its days"
        raise UsageError(
            f"{weather.name} lacks the {horizon // DAY} days and 12 hours from {start}. "
            f"An episode can start {choice}."
        )
    return usable.index(start)
