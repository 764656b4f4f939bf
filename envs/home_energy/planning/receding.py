"""A controller that plans some hours ahead at every step, and plays the plan's first action.

It knows its own home, the weather and the coming draw. Later draws it takes to be the usual ones.
"""

from typing import Any

import numpy as np

from ....kernels import kernel
from ..community import Books, Rules
from ..draws import USUAL_LITRES
from ..physics import (
    CHARGER,
    DAY,
    ELEMENT,
    OUTDOOR,
    SUN,
    load,
    room_gain,
    room_idle,
    tank_gain,
    tank_idle,
)
from .search import Search, battery_targets, best_duties, levelling

_ROOM_CELL, _TANK_CELL = 0.5, 1.6
_BATTERY_STEPS = 2 * DAY


@kernel
def receding_actions(
    rules: Rules, books: Books, weather: np.ndarray, player: int, steps: int
) -> np.ndarray:
    actions = np.zeros((len(books.step), 3), np.float32)
    for row, action in enumerate(actions):
        step, home = books.step[row], books.homes[row, player]
        left, sky = rules.horizon - step, weather[books.day[row] * DAY + step :]
        expected = books.ledger[row, player, step : step + min(steps, left)].copy()
        for ahead in range(1, len(expected)):
            expected[ahead].litres = USUAL_LITRES[(step + ahead) % DAY]
        loads = _usual_loads(home, sky, min(left, max(steps, _BATTERY_STEPS)))
        charge, final = expected[0].charge, rules.final_charge
        targets = battery_targets(home, step, charge, loads, final, len(expected))
        search = Search(rules.levels, _ROOM_CELL, _TANK_CELL, True, left <= steps)
        choice = best_duties(search, home, expected, sky, step, targets)[0]
        used = load(home, choice.hvac / rules.levels, choice.heater / rules.levels)
        action[0], action[1] = choice.set_point, 2 * choice.heater / rules.levels - 1
        action[2] = levelling(used, targets[0]) / CHARGER
    return actions


@kernel
def _usual_loads(home: Any, weather: np.ndarray, steps: int) -> np.ndarray:
    """The steady kW that would keep the room and the tank in the middle of their bands."""
    room, tank = (home.room_low + home.room_high) / 2, (home.tank_low + home.tank_high) / 2
    drift = 0.0
    for step in range(1, steps + 1):
        drift += (room_idle(home, room, weather[step, OUTDOOR], weather[step, SUN]) - room) / steps
    hvac = -drift / abs(room_gain(home, -1.0 if drift > 0 else 1.0))
    cooled = tank - tank_idle(home, tank, room, USUAL_LITRES.sum() / DAY)
    return np.full(steps, load(home, hvac, 0.0) + ELEMENT * cooled / tank_gain(home, 1.0))
