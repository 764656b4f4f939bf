"""What a seed decides about a home: its parameters, first temperatures and hot-water use."""

import math
from typing import Any

import numpy as np

from ...kernels import lean_kernel
from ..chance import scramble
from .physics import BATTERY, DAY

_ODDS_BY_HOUR = np.repeat([0.03, 0.45, 0.25, 0.15, 0.35, 0.1], [5, 4, 4, 4, 5, 2])
"""Of any water being drawn in a step: most in the morning and the evening."""
_MEAN_DRAW = 20.0
_FLOW_NOISE = 0.2
_FIRST_FOR_WATER = 32

USUAL_LITRES = _MEAN_DRAW * _ODDS_BY_HOUR.repeat(2)
"""The mean of the seeded draws at each step of the day."""

NO_PROFILES = np.zeros((0, 0, 2))


@lean_kernel
def _uniform(key: np.uint64, index: int, low: float, high: float) -> float:
    bits = scramble(key + np.uint64(index) * np.uint64(0x9E3779B97F4A7C15))
    return low + (high - low) * (bits >> np.uint64(11)) * 2.0**-53


@lean_kernel
def home_key(seed: np.uint64, number: int) -> np.uint64:
    """The first home of a seed is the same however many follow it."""
    return scramble(scramble(seed) + np.uint64(number + 1))


@lean_kernel
def draw_home(key: np.uint64, solar: bool, home: Any, start: Any) -> None:
    home.resistance = _uniform(key, 0, 0.014, 0.020)
    home.capacitance = _uniform(key, 1, 1.2e7, 1.7e7)
    home.aperture = _uniform(key, 2, 2.0, 5.0)
    home.cooling = _uniform(key, 3, 6.5, 8.5)
    centre, width = _uniform(key, 4, 18.0, 22.0), _uniform(key, 5, 2.0, 3.0)
    home.room_low, home.room_high = centre - width / 2, centre + width / 2
    home.setback = _uniform(key, 6, 1.0, 2.0)
    home.insulation = _uniform(key, 7, 18_700.0, 25_300.0)
    home.volume = _uniform(key, 8, 200.0, 300.0)
    centre, width = _uniform(key, 9, 45.5, 48.5), _uniform(key, 10, 9.0, 12.0)
    home.tank_low, home.tank_high = centre - width / 2, centre + width / 2
    shift = 3 * (int(_uniform(key, 11, 0.5, 2.5)) - 1)  # -3, 0 or 3 hours, at odds of 1:2:1.
    home.leaves = 2 * (int(_uniform(key, 12, 8.0, 10.0)) + shift)
    home.returns = 2 * (int(_uniform(key, 13, 18.0, 20.0)) + shift)
    home.panels = solar * _uniform(key, 14, 20.0, 32.0) * _uniform(key, 15, 0.15, 0.20)
    start.room = _uniform(key, 16, home.room_low, home.room_high)
    start.tank = _uniform(key, 17, home.tank_low, home.tank_high)
    start.charge = BATTERY


@lean_kernel
def draw_water(key: np.uint64, home: Any, profiles: np.ndarray, day: int, ledger: Any) -> None:
    """From one of the user's `profiles`, if there are any, and else at random."""
    profile = int(_uniform(key, 18, 0.0, float(len(profiles))))
    habit = _uniform(key, 19, 0.5, 1.5)
    for step in range(len(ledger)):
        first = _uniform(key, _FIRST_FOR_WATER + 2 * step, 1.0, 0.0)
        if len(profiles):
            # A sum of minutes, each with its own normal error, has one normal error (Box-Muller).
            place = (day * DAY + step) % profiles.shape[1]
            angle = _uniform(key, _FIRST_FOR_WATER + 2 * step + 1, 0.0, 2 * math.pi)
            error = _FLOW_NOISE * math.sqrt(-2 * math.log(first)) * math.cos(angle)
            litres = profiles[profile, place, 0] + profiles[profile, place, 1] * error
        else:
            odds = habit * _ODDS_BY_HOUR[step % DAY // 2]
            litres = _MEAN_DRAW * math.log(odds / first) if first < odds else 0.0
        ledger[step].litres = min(max(litres, 0.0), home.volume)
