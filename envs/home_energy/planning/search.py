"""Dynamic programming over a home's duties, and the best use of its battery beside them.

The battery keeps demand level. `targets` are the kW up to which it charges at each step, and so
also tell what stored energy is worth then.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from ....kernels import kernel, lean_kernel
from ..controls import comfortable_heater, comfortable_hvac, granted_ev, granted_hvac, wanted_hvac
from ..physics import (
    BATTERY,
    CHARGER,
    ELEMENT,
    OUTDOOR,
    SPENT,
    STORED,
    SUN,
    battery_gain,
    driving,
    is_away,
    load,
    room_gain,
    room_idle,
    tank_gain,
    tank_idle,
)

_SET_POINTS = np.array([0.0, 1.0, -1.0, 0.5])
_ROOM_SPAN, _TANK_SPAN = 8.0, 16.0
"""Temperatures this many degrees apart share a cell, which keeps the table small."""
_HALVINGS = 30

_PATH = np.dtype(
    [(name, np.float64) for name in ("room", "tank", "charge", "squares", "cost", "rank")]
)
CHOICE = np.dtype(
    [("before", np.int32), ("hvac", np.int8), ("heater", np.int8), ("set_point", np.float32)]
)


class Search(NamedTuple):
    levels: int
    room_cell: float
    tank_cell: float
    """Of the paths that reach temperatures this close, only the best goes on."""
    by_set_point: bool
    """Whether the heat pump may take only the duties that an action can ask for."""
    to_the_end: bool
    """Whether nothing that is left at the last step has any worth."""


@lean_kernel
def levelling(used: float, target: float) -> float:
    """The vehicle's kW beside a load. Between the two levels, its losses outweigh its help."""
    return max(target - used, min(target * SPENT / STORED - used, 0.0))


@kernel
def battery_targets(
    home: Any, first: int, charge: float, loads: np.ndarray, final_charge: float, wanted: int
) -> np.ndarray:
    """The first `wanted` of the targets that minimise the squared demand, by water-filling.

    Each is the highest that never overfills the battery, and can rise once it has been full.
    """
    targets, start = np.zeros(len(loads)), 0
    while start < wanted:
        low, high, end = 0.0, loads.max() + CHARGER, len(loads)
        for _ in range(_HALVINGS):
            middle, level, overfull = (low + high) / 2, charge, 0
            for step in range(start, len(loads)):
                level += _change(home, first + step, loads[step], middle)
                if level > (BATTERY if step + 1 < len(loads) else final_charge):
                    overfull = step + 1
            low, high, end = (low, middle, overfull) if overfull else (middle, high, end)
        for step in range(start, end):
            targets[step] = low
            charge += _change(home, first + step, loads[step], low)
        start = end
    return targets[:wanted]


@lean_kernel
def _change(home: Any, step: int, used: float, target: float) -> float:
    if is_away(home, step):
        return -driving(home, step)
    return battery_gain(min(max(levelling(used, target), -CHARGER), CHARGER))


@kernel
def best_duties(
    search: Search, home: Any, ledger: Any, weather: np.ndarray, first: int, targets: np.ndarray
) -> np.ndarray:
    """A `CHOICE` for each target, all within the comfort rules.

    `ledger` and `weather` start at step `first`. The ledger gives the state, draws and reserves.
    """
    levels, steps = search.levels, len(targets)
    rooms, tanks = int(_ROOM_SPAN / search.room_cell), int(_TANK_SPAN / search.tank_cell)
    paths, onward = np.zeros(rooms * tanks, _PATH), np.zeros(rooms * tanks, _PATH)
    choices, places = np.empty((steps, rooms * tanks), CHOICE), np.empty(rooms * tanks, np.int64)
    paths[0].room, paths[0].tank, paths[0].charge = ledger[0].room, ledger[0].tank, ledger[0].charge
    count = 1
    for ahead in range(steps):
        step, target, now = first + ahead, targets[ahead], ledger[ahead]
        outdoor, leg = weather[ahead + 1, OUTDOOR], driving(home, step)
        degree = 2 * target * ELEMENT / tank_gain(home, 1.0)
        places[:], reached = -1, 0
        for before in range(count):
            path = paths[before]
            idle = room_idle(home, path.room, outdoor, weather[ahead + 1, SUN])
            least, most = comfortable_hvac(home, step, idle, outdoor, levels)
            tried = 0
            for option in range(len(_SET_POINTS) if search.by_set_point else most - least + 1):
                hvac, point = least + option, 0.0
                if search.by_set_point:
                    point = _SET_POINTS[option]
                    hvac = wanted_hvac(home, step, path.room, idle, outdoor, levels, point)
                    hvac = granted_hvac(home, path.room, point, hvac, least, most)
                if tried >> (hvac + levels) & 1:
                    continue
                tried |= 1 << (hvac + levels)
                room = idle + room_gain(home, hvac / levels)
                band = math.floor(room / search.room_cell) % rooms * tanks
                drawn = tank_idle(home, path.tank, room, now.litres)
                coolest, hottest = comfortable_heater(home, path.tank, drawn, levels)
                for heater in range(coolest, hottest + 1):
                    tank = drawn + tank_gain(home, heater / levels)
                    used = load(home, hvac / levels, heater / levels)
                    ev = granted_ev(home, step, path.charge, now.reserve, levelling(used, target))
                    square, gain = (used + ev) ** 2, battery_gain(ev)
                    cost = path.cost + square - 2 * target / STORED * gain
                    rank, cell = cost - degree * tank, band + int(tank / search.tank_cell) % tanks
                    if places[cell] < 0:
                        places[cell], reached = reached, reached + 1
                    elif onward[places[cell]].rank <= rank:
                        continue
                    kept, choice = onward[places[cell]], choices[ahead, places[cell]]
                    kept.room, kept.tank, kept.charge = room, tank, path.charge + gain - leg
                    kept.squares, kept.cost, kept.rank = path.squares + square, cost, rank
                    choice.before, choice.set_point = before, point
                    choice.hvac, choice.heater = hvac, heater
        paths, onward, count = onward, paths, reached

    best = np.empty(steps, CHOICE)
    place = np.argmin(paths["squares"][:count] if search.to_the_end else paths["rank"][:count])
    for ahead in range(steps - 1, -1, -1):
        best[ahead] = choices[ahead, place]
        place = best[ahead].before
    return best
