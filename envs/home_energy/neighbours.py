"""The other homes. Each minimises its bill over the next two steps, and never reacts to a player.

Their programs are so small that listing all pairs of duties solves them exactly.
"""

from typing import Any

import numpy as np

from ...kernels import kernel, lean_kernel
from .controls import allowed_levels, comfortable_heater, comfortable_hvac
from .draws import draw_home, draw_water, home_key
from .physics import (
    DAY,
    HOME,
    MOMENT,
    OUTDOOR,
    STORED,
    SUN,
    driving,
    is_away,
    load,
    outside,
    room_band,
    room_gain,
    room_idle,
    tank_gain,
    tank_idle,
)

PRICES = np.repeat([0.07, 0.09, 0.13, 0.09, 0.07], [9, 5, 4, 3, 3]).repeat(2)
"""$/kWh at each step of the day."""
DISCOUNT = 0.92
RESERVE, CHARGER = 6.4, 1.5


@kernel
def community_demand(
    seed: np.uint64,
    homes: int,
    solar: int,
    levels: int,
    weather: np.ndarray,
    profiles: np.ndarray,
    day: int,
    horizon: int,
) -> np.ndarray:
    """(horizon,): the kW of `homes` neighbours, the first `solar` of which have panels."""
    total, home, ledger = np.zeros(horizon), np.zeros(1, HOME)[0], np.zeros(horizon + 1, MOMENT)
    for number in range(homes):
        key = home_key(seed, number)
        draw_home(key, number < solar, home, ledger[0])
        draw_water(key, home, profiles, day, ledger)
        for step in range(horizon):
            play_step(home, ledger, weather[day * DAY :], step, levels)
            total[step] += ledger[step].demand
    return total


@kernel
def play_step(home: Any, ledger: Any, weather: np.ndarray, step: int, levels: int) -> None:
    now, then = ledger[step], ledger[step + 1]
    outdoor, sun = weather[step + 1, OUTDOOR], weather[step + 1, SUN]
    charge = now.charge - driving(home, step)
    needed = max(RESERVE + driving(home, step + 1) - charge, 0.0) / STORED
    now.ev = 0.0 if is_away(home, step) else min(needed, CHARGER)

    idle = room_idle(home, now.room, outdoor, sun)
    least, most = comfortable_hvac(home, step, idle, outdoor, levels)
    hvac, heater, cheapest = min(max(0, least), most), -1, np.inf
    if now.ev == needed:
        for first in range(least, most + 1):
            room = idle + room_gain(home, first / levels)
            cost, level = _cheapest_with(home, ledger, weather, step, levels, first, room)
            if cost < cheapest:
                hvac, heater, cheapest = first, level, cost
    then.room = idle + room_gain(home, hvac / levels)
    idle = tank_idle(home, now.tank, then.room, now.litres)
    if heater < 0:  # The program has no solution, so each device does the least that it can.
        heater = comfortable_heater(home, now.tank, idle, levels)[0]

    now.hvac, now.heater = hvac / levels, heater / levels
    then.tank, then.charge = idle + tank_gain(home, now.heater), charge + STORED * now.ev
    now.demand = load(home, now.hvac, now.heater) + now.ev - home.panels * sun / 1000


@lean_kernel
def _cheapest_with(
    home: Any, ledger: Any, weather: np.ndarray, step: int, levels: int, hvac: int, room: float
) -> tuple[float, int]:
    """The cost of two steps that start with `hvac`, and the heater's level in the first."""
    low, high = room_band(home, step)
    if outside(room, low, high):
        return np.inf, -1
    outdoor, (low, high) = weather[step + 2, OUTDOOR], room_band(home, step + 1)
    idle = room_idle(home, room, outdoor, weather[step + 2, SUN])
    least, most = allowed_levels(home, step + 1, outdoor, levels)
    later = 0
    while later < most and idle + room_gain(home, later / levels) < low:
        later += 1
    while least < later <= 0 and idle + room_gain(home, later / levels) > high:
        later -= 1
    last_room = idle + room_gain(home, later / levels)
    if outside(last_room, low, high):
        return np.inf, -1

    cheapest, chosen = np.inf, -1
    idle = tank_idle(home, ledger[step].tank, room, ledger[step].litres)
    for heater in range(levels + 1):
        tank = idle + tank_gain(home, heater / levels)
        if outside(tank, home.tank_low, home.tank_high):
            continue
        drawn = tank_idle(home, tank, last_room, ledger[step + 1].litres)
        second = comfortable_heater(home, tank, drawn, levels)[0] / levels
        cost = PRICES[step % DAY] * load(home, hvac / levels, heater / levels)
        cost += DISCOUNT * PRICES[(step + 1) % DAY] * load(home, later / levels, second)
        if drawn + tank_gain(home, second) >= home.tank_low and cost < cheapest:
            cheapest, chosen = cost, heater
    return cheapest, chosen
