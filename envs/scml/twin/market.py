"""A OneShot day: reveal the contracts, negotiate in sweeps, and settle."""

import math
from typing import Any

import numpy as np

from ....kernels import kernel
from ...chance import scramble
from ..agent import managers
from ..agent.managers import ACCEPT, END, REPLY, REPLY_PRICE, WAITING
from .generation import normal, uniform
from .opponents import answer_all, greedy_reply
from .state import (
    FACTORIES,
    GREEDY,
    LEARNER,
    LEVEL,
    LINES,
    NOBODY,
    PRICE,
    QUANTITY,
    ROUNDS,
)

_CATALOG_WEIGHT, _DISCOUNT = 50.0, 0.9


@kernel
def open_market(world: Any, schedule: np.ndarray) -> None:
    for good in range(3):
        world.weight[good] = _CATALOG_WEIGHT
    for factory in range(FACTORIES):
        level, own = factory // LEVEL, world.own[factory]
        world.balance[factory] = world.first_balance[factory]
        world.temper[factory, 0] = uniform(world.chance, 0.2, 1.0)
        world.temper[factory, 1] = uniform(world.chance, 0.05, 0.25)
        own[managers.DAYS], own[managers.MOST], own[managers.ROLE] = len(schedule), LINES, level
        own[managers.PEERS], own[managers.PARTNERS] = world.size[level], world.size[1 - level]
        own[managers.RANK] = factory % LEVEL / world.size[level]
    _open_day(world, schedule[0])


@kernel
def play_on(world: Any, schedule: np.ndarray, balances: np.ndarray) -> None:
    """Until a learner must decide, or the last day is settled. `balances` gets each day's."""
    days = len(schedule)
    world.deciding = NOBODY
    while world.day < days:
        while world.running:
            if world.live[world.cursor]:
                _advance(world, world.cursor, days)
                if world.deciding != NOBODY:
                    return
            world.cursor = (world.cursor + 1) % (LEVEL * world.size[1])
        _settle(world, schedule[world.day])
        world.day += 1
        for factory in range(FACTORIES):
            balances[world.day, factory] = world.balance[factory]
        if world.day < days:
            _open_day(world, schedule[world.day])


@kernel
def table_of(world: Any, factory: int) -> np.ndarray:
    return world.partners[factory][: world.size[1 - factory // LEVEL]]


@kernel
def post_replies(world: Any, factory: int) -> None:
    """They go out as each partner's turn comes, and replace any that have not."""
    for partner in range(LEVEL):
        world.replied[factory, partner] = True
        world.holds[factory, partner] = False
        world.waits[factory, partner] = 0


@kernel
def _open_day(world: Any, contracts: np.ndarray) -> None:
    world.chance.stream = scramble(world.seed + np.uint64(world.day + 1))
    world.low = max(math.ceil(world.price[1]) - 1, 1)
    supply, demand = 0, 0
    for index in range(LEVEL):
        supply += contracts[index, QUANTITY]
        demand += contracts[LEVEL + index, QUANTITY]
    for factory in range(FACTORIES):
        level, own, rates = factory // LEVEL, world.own[factory], world.rate_today[factory]
        world.talks[factory] = world.traded[factory, 0] = world.traded[factory, 1] = 0
        if world.kind[factory] == NOBODY:
            continue
        for which in range(2):
            noise = world.rate_spread[factory, which] * normal(world.chance)
            rates[which] = abs(world.rate[factory, which] + noise)
        world.need[factory] = own[managers.NEED] = contracts[factory, QUANTITY]
        if world.kind[factory] == GREEDY:
            world.need[factory] = min(supply, demand) // world.size[level]
        own[managers.DAY] = world.day
        managers.note_market(own, 1.0 * supply, 1.0 * demand)
        own[managers.BEST_PRICE] = world.low + 1 - level
        own[managers.WORST_PRICE] = world.low + level
        sale = 1.0 * contracts[factory, PRICE] if contracts[factory, QUANTITY] else world.price[2]
        leftover, shortfall = rates[0] * world.price[level], rates[1] * world.price[level + 1]
        table = table_of(world, factory)
        managers.open_day(own, table, world.cost[factory], leftover, shortfall, sale * level)
        for partner in range(LEVEL):
            world.replied[factory, partner] = world.holds[factory, partner] = False
            world.waits[factory, partner] = 0
    world.cursor = 0
    for buyer in range(world.size[1]):
        for seller in range(world.size[0]):
            if not (world.bankrupt[seller] or world.bankrupt[LEVEL + buyer]):
                pair = buyer * LEVEL + seller
                world.live[pair], world.sellers_turn[pair] = True, False
                world.round[pair] = world.quantity[pair] = 0
                world.talks[seller] += 1
                world.talks[LEVEL + buyer] += 1
                world.running += 1


@kernel
def _advance(world: Any, pair: int, days: int) -> None:
    """Finish one round of a negotiation, unless a party waits. Calling again goes on."""
    if world.round[pair] >= ROUNDS:
        _close(world, pair, 0)
        return
    while True:
        seller, buyer = pair % LEVEL, pair // LEVEL
        factory, partner = (seller, buyer) if world.sellers_turn[pair] else (LEVEL + buyer, seller)
        if world.kind[factory] == GREEDY:
            reply, price = greedy_reply(world, factory, pair, days)
        else:
            if not world.replied[factory, partner]:
                _consider(world, factory, partner, pair, days)
            if not world.replied[factory, partner]:
                return
            world.replied[factory, partner] = False
            reply = int(world.partners[factory, partner, REPLY])
            price = int(world.partners[factory, partner, REPLY_PRICE])
        if reply in (ACCEPT, END) or reply > LINES:
            _close(world, pair, int(world.quantity[pair]) if reply == ACCEPT else 0)
            return
        world.quantity[pair], world.offer[pair] = reply, price
        world.sellers_turn[pair] = not world.sellers_turn[pair]
        if not world.sellers_turn[pair]:
            world.round[pair] += 1
            return


@kernel
def _consider(world: Any, factory: int, partner: int, pair: int, days: int) -> None:
    """It waits for an offer from every partner, but only as many times as it has partners."""
    opening, table = world.quantity[pair] == 0, table_of(world, factory)
    world.holds[factory, partner] = True
    held = 0
    for other in range(len(table)):
        held += world.holds[factory, other]
    talks = world.talks[factory]
    if not opening and held < talks and world.waits[factory, partner] < talks:
        world.waits[factory, partner] += 1
        return
    passed = ROUNDS
    for other in range(len(table)):
        link = other * LEVEL + factory if factory < LEVEL else (factory - LEVEL) * LEVEL + other
        waiting = world.live[link] if opening else world.holds[factory, other]
        table[other, WAITING], table[other, REPLY] = waiting, END
        table[other, managers.QUANTITY] = world.quantity[link] if waiting else 0
        table[other, managers.PRICE] = world.offer[link]
        if waiting:
            passed = min(passed, world.round[link])
    own = world.own[factory]
    own[managers.NEED], own[managers.OPENING] = world.need[factory], opening
    own[managers.ROUND] = passed / ROUNDS
    if world.kind[factory] != LEARNER:
        answer_all(world, factory, table, passed, days)
    elif world.need[factory] > 0:
        world.deciding = factory
        return
    post_replies(world, factory)


@kernel
def _close(world: Any, pair: int, quantity: int) -> None:
    seller, buyer, price = pair % LEVEL, pair // LEVEL, world.offer[pair]
    world.live[pair] = False
    world.running -= 1
    for factory, partner in ((seller, buyer), (LEVEL + buyer, seller)):
        world.talks[factory] -= 1
        world.holds[factory, partner] = False
        managers.note_end(world.own[factory], world.partners[factory], partner, quantity, price)
        if quantity:
            world.traded[factory, price - world.low] += quantity
            world.history[factory, partner] += quantity
            if world.kind[factory] != GREEDY:
                world.need[factory] -= quantity


@kernel
def _settle(world: Any, contracts: np.ndarray) -> None:
    volume, value = np.zeros(3), np.zeros(3)
    for factory in range(FACTORIES):
        if world.kind[factory] == NOBODY:
            continue
        level, traded = factory // LEVEL, world.traded[factory]
        quantity, price = int(contracts[factory, QUANTITY]), int(contracts[factory, PRICE])
        volume[2 * level] += quantity
        value[2 * level] += quantity * price
        if level:
            volume[1] += traded[0] + traded[1]
            value[1] += (traded[0] + traded[1]) * world.low + traded[1]
        world.balance[factory] += profit(world, factory, quantity, price)
        world.bankrupt[factory] |= world.balance[factory] < 0
        world.own[factory, managers.NEED] = world.need[factory]
        world.regret[factory] += managers.close_day(world.own[factory])
    for good in range(3):
        if volume[good]:
            kept = _DISCOUNT * world.weight[good]
            world.weight[good] = kept + volume[good]
            world.price[good] = (kept * world.price[good] + value[good]) / world.weight[good]


@kernel
def profit(world: Any, factory: int, quantity: int, price: int) -> float:
    """The day's, given its exogenous contract."""
    level, cost, rates = factory // LEVEL, world.cost[factory], world.rate_today[factory]
    dear = world.traded[factory, 1]
    traded = world.traded[factory, 0] + dear
    bought, sold = (traded, quantity) if level else (quantity, traded)
    paid = traded * world.low + dear if level else quantity * price
    affordable = int(max(world.balance[factory], 0.0) // (paid / max(bought, 1) + cost))
    made = min(bought, sold, LINES, affordable)
    income = made * price if level else made * world.low + min(made, dear)
    leftover = rates[0] * world.price[level] * (bought - made)
    shortfall = rates[1] * world.price[level + 1] * (sold - made)
    return income - paid - cost * made - leftover - shortfall
