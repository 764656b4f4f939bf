"""Searches over one seat's orders, all of which play the chain's own kernel.

A search walks through the weeks of one row of the books. A trial restarts from the week at hand
and leaves the later weeks stale, which is safe because a week reads only earlier ones.
"""

import math
from itertools import product
from typing import Any

import numpy as np

from ....kernels import kernel, lean_kernel
from ...chance import scramble
from ..chain import (
    INCOMING,
    ON_ORDER,
    SMOOTHING,
    SPENT,
    Books,
    Chain,
    episode_cost,
    first_forecast,
    order_up_to,
    play_week,
    position,
    smoothed,
)

_FINALISTS, _SWEEPS, _RADIUS = 3, 2, 12
_TRIALS_A_WEEK = 8
_REACH = 10
"""Weeks over which annealing expects a change to pay for itself."""


def published_search(chain: Chain, books: Books, seats: np.ndarray) -> np.ndarray:
    """SupplyChainBench's search: the three cheapest of some 200 rules, improved week by week."""
    # Each rule is a smoothing, weeks of cover and a first forecast, for `_follow`.
    rules = np.array(
        [
            (SMOOTHING, 0, first_forecast(chain, seats[0])),  # Its cover is each row's lead time.
            (math.nan, 0, 0),  # Orders what came in.
            (0, 1, -1e15),  # Orders nothing.
            *((0, 1, level) for level in range(97)),
            *product((0.1, 0.25, 0.4, 0.6), (2, 3, 4, 5), (4, 7.5, 8, 10, 12, 15, 20)),
        ]
    )
    tried, costs = np.empty((len(rules), chain.horizon), np.int64), np.empty(len(rules))
    plans = np.empty((len(books.week), chain.horizon), np.int64)
    for row in range(len(plans)):
        rules[0, 1] = books.delays[row].sum()
        _follow(chain, books, row, seats, rules, tried, costs)
        finalists = tried[np.argsort(costs, kind="stable")[:_FINALISTS]]
        improved = [_descend(chain, books, row, seats, orders) for orders in finalists]
        plans[row] = finalists[np.argmin(improved)]
    return plans


def just_in_time(chain: Chain, books: Books, node: int, incoming: np.ndarray) -> np.ndarray:
    """Plans that buy each week's incoming orders a lead time ahead, as if supply were sure."""
    rows, asked = np.arange(len(incoming)), incoming.cumsum(axis=1)
    lead = books.delays[:, 1] if node == books.ledger.shape[2] - 1 else books.delays.sum(axis=1)
    bought = chain.start_stock + books.ledger[:, 0, node, ON_ORDER].astype(np.int64)
    plans = np.empty((len(rows), chain.horizon), np.int64)
    for week in range(chain.horizon):
        plans[:, week] = order_up_to(asked[rows, week + 1 + lead], bought, chain.max_order)
        bought += plans[:, week]
    return plans


def replay(chain: Chain, books: Books, seats: np.ndarray, plans: np.ndarray) -> np.ndarray:
    """The cost of each row's plan."""
    return np.array([plan_cost(chain, books, row, seats, plan) for row, plan in enumerate(plans)])


@kernel
def anneal(
    chain: Chain,
    books: Books,
    row: int,
    seats: np.ndarray,
    orders: np.ndarray,
    floors: np.ndarray,
    temperatures: np.ndarray,
    stream: int,
) -> np.ndarray:
    """The cheapest plan met by simulated annealing from `orders`, with a sweep per temperature.

    A move changes one order, and mostly undoes that some weeks later. No plan can have spent less
    than `floors` by each week, the last being for the whole episode. Chance comes from `stream`
    alone, so a plan does not depend on the rest of the batch.
    """
    orders, best, limits = orders.copy(), orders.copy(), np.empty(len(floors))
    cost = least = plan_cost(chain, books, row, seats, orders)
    _set_limits(books, row, seats[0], cost, floors, limits)
    bits = np.uint64(stream)
    for temperature in temperatures:
        for week in range(1, chain.horizon + 1):
            if least <= floors[-1]:
                return best
            for _ in range(_TRIALS_A_WEEK):
                bits = scramble(bits + np.uint64(0x9E3779B97F4A7C15))
                change, other, slack = _move(bits, week, temperature)
                if not _shift(chain, orders, week, other, change):
                    continue
                trial = _finish(chain, books, row, seats, orders, week, limits, slack)
                if trial > cost + slack:
                    _shift(chain, orders, week, other, -change)
                    continue
                cost = trial
                _set_limits(books, row, seats[0], cost, floors, limits)
                if cost < least:
                    least, best = cost, orders.copy()
            _advance(chain, books, row, seats, orders, week)
    return best


@lean_kernel
def _move(bits: np.uint64, week: int, temperature: float) -> tuple[int, int, float]:
    """A change, the week that undoes it, and the rise in cost to accept. Most moves are small."""
    digits: Any = np.int64(bits >> np.uint64(32))
    size = 1 + (digits & 31) % (1, 1, 1, 2, 2, 4, 8, 32)[digits >> 5 & 7]
    span = 1 + (digits >> 8 & 7) % (1, 1, 1, 2, 2, 4, 8, 8)[digits >> 11 & 7]
    other = week + span if digits >> 14 & 15 else 1 << 30
    luck = (1 + np.int64(bits & np.uint64(0xFFFF))) / 0x10000
    return size if digits >> 18 & 1 else -size, other, -temperature * math.log(luck)


@lean_kernel
def _shift(chain: Chain, orders: np.ndarray, week: int, other: int, units: int) -> bool:
    """Move `units` from week `other`, which may be past the horizon, if both orders stay legal."""
    if not 0 <= orders[week - 1] + units <= chain.max_order:
        return False
    if other <= chain.horizon:
        if not 0 <= orders[other - 1] - units <= chain.max_order:
            return False
        orders[other - 1] -= units
    orders[week - 1] += units
    return True


@lean_kernel
def _set_limits(
    books: Books, row: int, node: int, cost: float, floors: np.ndarray, limits: np.ndarray
) -> None:
    """What a trial may spend by each week and still catch up with the plan just played."""
    for week in range(len(limits)):
        ahead = week + _REACH
        if ahead <= books.week[row]:
            limits[week] = floors[week] + books.accounts[row, ahead, node, SPENT] - floors[ahead]
        else:
            limits[week] = floors[week] + cost - floors[-1]


@lean_kernel
def _follow(
    chain: Chain,
    books: Books,
    row: int,
    seats: np.ndarray,
    rules: np.ndarray,
    plans: np.ndarray,
    costs: np.ndarray,
) -> None:
    """Note each base-stock rule's orders and cost. A smoothing of NaN orders what came in."""
    for rule in range(len(rules)):
        smoothing, cover, forecast = rules[rule, 0], rules[rule, 1], rules[rule, 2]
        for week in range(1, chain.horizon + 1):
            incoming = books.ledger[row, week, seats[0], INCOMING]
            if math.isnan(smoothing):
                order = min(incoming, chain.max_order)
            else:
                forecast = smoothed(forecast, incoming, smoothing)
                held = position(books.ledger, row, week, seats[0])
                order = order_up_to(cover * forecast, held, chain.max_order)
            plans[rule, week - 1] = order
            _advance(chain, books, row, seats, plans[rule], week)
        costs[rule] = episode_cost(chain, books, row, seats[0])


@kernel
def _descend(chain: Chain, books: Books, row: int, seats: np.ndarray, orders: np.ndarray) -> float:
    """Improve `orders` in place, one week's at a time, and give their cost."""
    cost, limits = plan_cost(chain, books, row, seats, orders), np.zeros(chain.horizon + 1)
    for _ in range(_SWEEPS):
        for week in range(1, chain.horizon + 1):
            first = kept = orders[week - 1]
            for order in range(max(0, first - _RADIUS), min(chain.max_order, first + _RADIUS) + 1):
                orders[week - 1] = order
                if order != first:
                    trial = _finish(chain, books, row, seats, orders, week, limits, cost)
                    if trial < cost:
                        cost, kept = trial, order
            orders[week - 1] = kept
            _advance(chain, books, row, seats, orders, week)
    return cost


@kernel
def plan_cost(chain: Chain, books: Books, row: int, seats: np.ndarray, orders: np.ndarray) -> float:
    return _finish(chain, books, row, seats, orders, 1, np.zeros(chain.horizon + 1), math.inf)


@lean_kernel
def _finish(
    chain: Chain,
    books: Books,
    row: int,
    seats: np.ndarray,
    orders: np.ndarray,
    first: int,
    limits: np.ndarray,
    slack: float,
) -> float:
    """Play from week `first`. Infinite if the charges pass a week's limit by more than `slack`."""
    for week in range(first, chain.horizon + 1):
        if books.accounts[row, week, seats[0], SPENT] > limits[week] + slack:
            return math.inf
        _advance(chain, books, row, seats, orders, week)
    return episode_cost(chain, books, row, seats[0])


@lean_kernel
def _advance(
    chain: Chain, books: Books, row: int, seats: np.ndarray, orders: np.ndarray, week: int
) -> None:
    books.week[row] = week
    play_week(chain, books, row, seats, orders[week - 1 : week])
