"""Drawing a world's costs, prices and exogenous contracts by the league's law."""

import math
from typing import Any

import numpy as np

from ....kernels import kernel
from ...chance import pick
from .state import LEVEL, LINES, PRICE, QUANTITY

_RAW_PRICE = 10.0


@kernel
def uniform(chance: Any, low: float, high: float) -> float:
    return low + (high - low) * (pick(chance, 1 << 30) + 0.5) / (1 << 30)


@kernel
def normal(chance: Any) -> float:
    radius = math.sqrt(-2 * math.log(uniform(chance, 0.0, 1.0)))
    return radius * math.cos(uniform(chance, 0.0, 2 * math.pi))


@kernel
def generate(world: Any, schedule: np.ndarray) -> None:
    """`world` has its sizes and its stream. `schedule` is (days, factories, 2)."""
    chance, days = world.chance, len(schedule)
    totals = np.empty((2, days), np.int64)
    for day in range(days):
        flow = totals[0, day] = round(LINES * world.size[0] * uniform(chance, 0.8, 1.0))
        for level in range(2):
            flow = min(flow, round(LINES * world.size[level] * uniform(chance, 0.8, 1.0)))
        totals[1, day] = flow

    cash, noise = uniform(chance, 1.5, 2.5), uniform(chance, 0.1, 0.2)
    value = world.price[0] = _RAW_PRICE
    for level in range(2):
        first, size, dearest = level * LEVEL, world.size[level], 0.0
        for factory in range(first, first + size):
            world.cost[factory] = (1 + pick(chance, 4)) * (level + 1)
            dearest = max(dearest, world.cost[factory])
            world.rate[factory, 0] = uniform(chance, 0.0, 0.2)
            world.rate[factory, 1] = uniform(chance, 0.2, 1.0)
            world.rate_spread[factory, 0] = uniform(chance, 0.0, 0.02) * world.rate[factory, 0]
            world.rate_spread[factory, 1] = uniform(chance, 0.0, 0.1) * world.rate[factory, 1]
        balance = math.ceil(cash * (value + dearest) * totals[0].sum() / size)
        value = (value + dearest) * (1 + uniform(chance, 0.1, 0.2) + 0.05 * normal(chance))
        world.price[level + 1] = math.ceil(value)
        _share_out(chance, totals[level], schedule, first, size)
        for factory in range(first, first + size):
            world.first_balance[factory] = balance
            for day in range(days):
                price = world.price[2 * level] * (1 + noise * normal(chance))
                schedule[day, factory, PRICE] = int(price + 0.5)


@kernel
def _share_out(
    chance: Any, totals: np.ndarray, schedule: np.ndarray, first: int, size: int
) -> None:
    """Each factory has a usual share. Each day some units move from one to another."""
    steadiness, typical = uniform(chance, 0.6, 0.9), round(totals.mean())
    usual, today = np.zeros(size, np.int64), np.zeros(size, np.int64)
    _move(chance, usual, typical, 1)
    for day in range(len(totals)):
        for index in range(size):
            today[index] = min(int(usual[index] * totals[day] / typical + 0.5), LINES)
        moved = min(int((1 - steadiness) * totals[day] + 0.5), LINES * size - today.sum())
        moved = min(moved, today.sum())
        _move(chance, today, moved, -1)
        _move(chance, today, moved, 1)
        for index in range(size):
            schedule[day, first + index, QUANTITY] = today[index]


@kernel
def _move(chance: Any, shares: np.ndarray, units: int, change: int) -> None:
    while units:
        index = pick(chance, len(shares))
        if 0 <= shares[index] + change <= LINES:
            shares[index] += change
            units -= 1
