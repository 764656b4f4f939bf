"""The rules of a batch of episodes: starting them, playing a step, and what the players pay."""

import math
from typing import Any, NamedTuple

import numpy as np

from ...kernels import lean_kernel
from .controls import (
    comfortable_heater,
    comfortable_hvac,
    granted_ev,
    granted_hvac,
    set_reserves,
    wanted_heater,
    wanted_hvac,
)
from .draws import draw_home, draw_water, home_key
from .physics import (
    BATTERY,
    CHARGER,
    DAY,
    ELEMENT,
    HOURS,
    OUTDOOR,
    STORED,
    SUN,
    battery_gain,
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

LEAST_PEAK = 0.1
_ROUNDING = 1e-9


class Rules(NamedTuple):
    horizon: int
    levels: int
    final_charge: float
    comfort_weight: float
    peak_weight: float


class Books(NamedTuple):
    """B episodes of N players and T steps."""

    step: np.ndarray
    """(B,)."""
    day: np.ndarray
    """(B,): the day of the weather on which the episode starts."""
    homes: np.ndarray
    """(B, N) `HOME`."""
    ledger: np.ndarray
    """(B, N, T + 1) `MOMENT`."""
    community: np.ndarray
    """(B, T): the neighbours' kW, to which the players' are added as they play."""


@lean_kernel
def start(
    rules: Rules, books: Books, profiles: np.ndarray, rows: np.ndarray, seeds: np.ndarray
) -> None:
    for index, row in enumerate(rows):
        for player in range(books.homes.shape[1]):
            key = home_key(seeds[index], player)
            home, ledger = books.homes[row, player], books.ledger[row, player]
            draw_home(key, False, home, ledger[0])
            draw_water(key, home, profiles, books.day[row], ledger)
            set_reserves(home, ledger, rules.final_charge)


@lean_kernel
def play(
    rules: Rules, books: Books, weather: np.ndarray, actions: np.ndarray, reward: np.ndarray
) -> bool:
    """Returns whether all actions were numbers. If not, nothing is played.

    A step pays by the tangent of the L2 norm at a steady 1 kW, and is credited at that rate for
    what it stores, so that putting off a charge does not look free. The last step settles both.
    The rewards then add up to minus the norm, and each shows its own step's part in it.
    """
    for value in actions.flat:
        if math.isnan(value):
            return False
    scale = 0.5 / math.sqrt(rules.horizon)
    for row in range(len(actions)):
        step, players = books.step[row], actions.shape[1]
        if step == rules.horizon:
            continue
        for player in range(players):
            home, ledger = books.homes[row, player], books.ledger[row, player]
            sky = weather[books.day[row] * DAY + step + 1]
            _play_home(home, ledger, step, sky, rules.levels, actions[row, player])
            now = ledger[step]
            books.community[row, step] += now.demand
            discomfort = now.discomfort_room + now.discomfort_tank
            squares = now.demand**2 + 1 - 2 * _stored(home, now, ledger[step + 1])
            reward[row, player] = -scale * squares - rules.comfort_weight * discomfort
        books.step[row] += 1
        for player in range(players if step + 1 == rules.horizon else 0):
            ledger, squares = books.ledger[row, player], 0.0
            for past in range(rules.horizon):
                squares += ledger[past].demand ** 2
            stored = _stored(books.homes[row, player], ledger[0], ledger[rules.horizon])
            paid = scale * (squares + rules.horizon - 2 * stored)
            reward[row, player] += paid - math.sqrt(squares)
            reward[row, player] -= rules.peak_weight * peak_share(ledger, books.community[row])
    return True


@lean_kernel
def peak_share(ledger: Any, community: np.ndarray) -> float:
    """A home's part of the community's demand when that was last at its highest."""
    peak, share = LEAST_PEAK, 0.0
    for step in range(len(community)):
        if community[step] >= peak:
            peak, share = community[step], ledger[step].demand / community[step]
    return share


@lean_kernel
def _play_home(
    home: Any, ledger: Any, step: int, sky: np.ndarray, levels: int, action: np.ndarray
) -> None:
    now, then, outdoor = ledger[step], ledger[step + 1], sky[OUTDOOR]

    idle, request = room_idle(home, now.room, outdoor, sky[SUN]), _clipped(action[0])
    least, most = comfortable_hvac(home, step, idle, outdoor, levels)
    wanted = wanted_hvac(home, step, now.room, idle, outdoor, levels, request)
    level = granted_hvac(home, now.room, request, wanted, least, most)
    now.hvac, now.overrides = level / levels, level != wanted
    then.room = idle + room_gain(home, now.hvac)

    idle = tank_idle(home, now.tank, then.room, now.litres)
    least, most = comfortable_heater(home, now.tank, idle, levels)
    wanted = wanted_heater(levels, _clipped(action[1]))
    level = min(max(wanted, least), most)
    now.heater, now.overrides = level / levels, now.overrides + (level != wanted)
    then.tank = idle + tank_gain(home, now.heater)

    request = CHARGER * _clipped(action[2])
    now.ev = granted_ev(home, step, now.charge, now.reserve, request)
    now.overrides += now.ev > request + _ROUNDING and not is_away(home, step)
    then.charge = min(max(now.charge + battery_gain(now.ev) - driving(home, step), 0.0), BATTERY)

    now.demand = load(home, now.hvac, now.heater) + now.ev
    low, high = room_band(home, step)
    now.discomfort_room = HOURS * outside(then.room, low, high)
    now.discomfort_tank = HOURS * outside(then.tank, home.tank_low, home.tank_high)


@lean_kernel
def _stored(home: Any, before: Any, after: Any) -> float:
    """The kW that it takes, for one step, to add as much to the battery and the tank."""
    heated = (after.tank - before.tank) / tank_gain(home, 1.0)
    return (after.charge - before.charge) / STORED + ELEMENT * heated


@lean_kernel
def _clipped(action: float) -> float:
    return min(max(np.float64(action), -1.0), 1.0)
