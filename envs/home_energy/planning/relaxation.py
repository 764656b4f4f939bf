"""A linear program whose least cost no policy's summed squared demand can be below.

It allows all that the rules do, and more. A step may mix duties. A temperature may be out of its
band as far as the overrides could ever leave it, so no penalty is needed. And while the vehicle
is at home, the square of demand is replaced by its tangents.
"""

import itertools
import math
from typing import Any

import numpy as np

from ....errors import RlbenchError
from ....kernels import kernel
from ... import highs
from ..controls import allowed_levels
from ..physics import (
    BATTERY,
    CHARGER,
    OUTDOOR,
    SPENT,
    STORED,
    SUN,
    driving,
    is_away,
    load,
    room_band,
    room_gain,
    room_idle,
    tank_gain,
    tank_idle,
)

_TANGENTS = np.concatenate([np.arange(0, 2, 0.1), np.arange(2, 6, 0.4), np.arange(6, 10.0)])
_WIDTHS = np.diff([0, *(_TANGENTS[1:] + _TANGENTS[:-1]) / 2, math.inf])
_SEGMENTS = list(zip(_WIDTHS.tolist(), (2 * _TANGENTS).tolist(), strict=True))


def relaxed(
    home: Any, ledger: Any, weather: np.ndarray, levels: int, final_charge: float
) -> tuple[float, np.ndarray]:
    """The least cost, and the kW that the heat pump and the water heater then draw at each step."""
    variables: list[tuple[float, float, bool]] = []
    objective: dict[int, float] = {}
    rows: list[highs.Row] = []

    def variable(low: float, high: float, cost: float = 0.0) -> int:
        objective[len(variables)] = cost
        variables.append((low, high, False))
        return len(variables) - 1

    steps, effects = _linear_form(home, ledger, weather, levels)
    effects = effects.tolist()
    room, tank, charge = (variable(*[ledger[0][name]] * 2) for name in ("room", "tank", "charge"))
    loads = []
    for number, step in enumerate(steps.tolist()):
        away, leg, least, most, coldest, warmest, coolest, *dynamics = step
        room_kept, room_rest, tank_kept, tank_from_room, tank_rest = dynamics
        # Beside the battery only the mean load counts, and the extreme duties span all means.
        pumps = range(int(least), int(most) + 1) if away else sorted({int(least), 0, int(most)})
        heaters = range(0, levels + 1, 1 if away else levels)
        pairs = [effects[hvac][heater] for hvac, heater in itertools.product(pumps, heaters)]
        shares = [variable(0, 1, away * used**2) for used, _, _ in pairs]
        used, warming, heating = (
            dict(zip(shares, each, strict=True)) for each in zip(*pairs, strict=True)
        )
        loads.append(used)

        last = number + 1 == len(steps)
        stored = {charge: 1.0, (charge := variable(final_charge * last, BATTERY)): -1.0}
        if not away:
            taken, given = variable(0, CHARGER), variable(0, CHARGER)
            stored |= {taken: STORED, given: -SPENT}
            segments = {variable(0, width, slope): -1.0 for width, slope in _SEGMENTS}
            rows.append((used | {taken: 1.0, given: -1.0} | segments, -math.inf, 0))
        warming |= {room: room_kept, (room := variable(coldest, warmest)): -1.0}
        heating |= {tank: tank_kept, (tank := variable(coolest, home["tank_high"])): -1.0}
        rows += [
            (dict.fromkeys(shares, 1.0), 1, 1),
            (stored, leg, leg),
            (warming, -room_rest, -room_rest),
            (heating | {room: tank_from_room}, -tank_rest, -tank_rest),
        ]
    if not (solution := highs.minimise(objective, variables, rows, nodes=0)):
        raise RlbenchError("HiGHS found no solution to a home's relaxed program")
    cost, values = solution
    return cost, np.array([sum(values[key] * used[key] for key in used) for used in loads])


@kernel
def _linear_form(
    home: Any, ledger: Any, weather: np.ndarray, levels: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each step's limits and coefficients, and the effects of each pair of levels.

    The equations are linear, so their values at 0 and 1 give the coefficients.
    """
    effects = np.zeros((2 * levels + 1, levels + 1, 3))
    for hvac in range(-levels, levels + 1):
        for heater in range(levels + 1):
            effect = effects[hvac, heater]
            effect[0] = load(home, hvac / levels, heater / levels)
            effect[1], effect[2] = room_gain(home, hvac / levels), tank_gain(home, heater / levels)

    steps = np.zeros((len(ledger) - 1, 12))
    coldest, warmest, coolest = ledger[0].room, ledger[0].room, ledger[0].tank
    for step, row in enumerate(steps):
        outdoor, sun = weather[step + 1, OUTDOOR], weather[step + 1, SUN]
        (low, high), litres = room_band(home, step), ledger[step].litres
        least, most = allowed_levels(home, step, outdoor, levels)
        # Whoever ends a step out of band has used all the power that was allowed.
        coldest = min(low, room_idle(home, coldest, outdoor, sun) + effects[most, 0, 1])
        warmest = max(high, room_idle(home, warmest, outdoor, sun) + effects[least, 0, 1])
        coolest = min(home.tank_low, tank_idle(home, coolest, coldest, litres) + effects[0, -1, 2])
        room_rest, tank_rest = room_idle(home, 0.0, outdoor, sun), tank_idle(home, 0.0, 0.0, litres)
        row[0], row[1], row[2], row[3] = is_away(home, step), driving(home, step), least, most
        row[4], row[5], row[6] = coldest, warmest, coolest
        row[7], row[8] = room_idle(home, 1.0, outdoor, sun) - room_rest, room_rest
        row[9] = tank_idle(home, 1.0, 0.0, litres) - tank_rest
        row[10], row[11] = tank_idle(home, 0.0, 1.0, litres) - tank_rest, tank_rest
    return steps, effects
