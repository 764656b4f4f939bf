"""The twin's scripted factories.

`greedy`, `rand_dist` and `equal_dist` behave as the library's agents of those names do. `careful`,
`even` and `nearest` are sketches of the styles that have won the league, for practice only.
"""

from typing import Any

import numpy as np

from ....kernels import kernel
from ...chance import pick
from ..agent import managers
from ..agent.managers import ACCEPT, END, PRICE, QUANTITY, REPLY, REPLY_PRICE, WAITING
from .generation import uniform
from .state import CAREFUL, EQUAL_DIST, EVEN, LEVEL, LINES, NEAREST, ROUNDS, SUBSET_RULE


@kernel
def greedy_reply(world: Any, factory: int, pair: int, days: int) -> tuple[int, int]:
    """A reply and its price. Its need is the market's mean, and no deal lowers it."""
    selling, need, low = factory < LEVEL, world.need[factory], world.low
    if need < 1:
        return END, 0
    firmness = ((ROUNDS - 1 - world.round[pair]) / (ROUNDS - 1)) ** world.temper[factory, 0]
    # It bargains over a range that is wider than the real one, and so may quit by mistake.
    if selling:
        floor = min(int((low + 1) * (1 - world.temper[factory, 1])), low)
        limit = floor + firmness * (low + 1 - floor)
        fair = world.offer[pair] >= limit
    else:
        ceiling = max(int(low * (1 + world.temper[factory, 1])), low + 1)
        limit = ceiling - firmness * (ceiling - low)
        fair = world.offer[pair] <= limit
    if fair and 0 < world.quantity[pair] <= need:
        return ACCEPT, 0
    if not low <= int(limit) <= low + 1:
        return END, 0
    most = min(need, LINES)
    fewest = max(1, int(most * world.day / days + 0.5))
    return fewest + pick(world.chance, most - fewest + 1), int(limit)


@kernel
def answer_all(world: Any, factory: int, partners: np.ndarray, passed: int, days: int) -> None:
    """Fill in the replies of a factory that answers all its partners at once."""
    kind, own, need = world.kind[factory], world.own[factory], world.need[factory]
    if kind == SUBSET_RULE:
        action = np.empty(len(managers.ACTIONS))
        managers.subset_rule(own[managers.NEED], own[managers.OPENING], action)
        managers.decide(own, partners, action)
        return
    selling, opening = factory < LEVEL, own[managers.OPENING] > 0
    time = (passed + 1) / (ROUNDS + 1) if passed else 0.0
    best_price = world.low + selling
    price = best_price if opening else world.low + pick(world.chance, 2)
    charges = np.empty(len(partners))
    for partner in range(len(partners)):
        # Among subsets of one total, the built-ins take the most partners.
        worse = partners[partner, PRICE] != best_price
        charges[partner] = 1.0 * worse if kind >= CAREFUL else -1.0
        charges[partner] += uniform(world.chance, 0.0, 0.01)
    least, took = managers.cheapest_subsets(partners, charges)
    under, over = managers.nearest_totals(least, max(need, 0))
    total = -1 if opening else _acceptable(kind, selling, need, under, over, time)
    left = managers.accept_subset(partners, took, max(total, 0))

    units, margin = need - max(total, 0), 1.2 - 0.2 * time**0.4
    if kind < CAREFUL:
        if total < 0:
            _spread(world, partners, int(units * margin), kind == EQUAL_DIST, True, price)
        return
    if kind == NEAREST:
        margin = 1.2 if total < 0 else 1.0
    elif total >= 0:
        price = best_price
    units = units if selling or left < 2 else int(units * margin)
    if kind == CAREFUL and world.day > days / 2:
        _favour(world, factory, partners, units, price)
    else:
        _spread(world, partners, units, kind != CAREFUL, False, price)


@kernel
def _acceptable(kind: int, selling: bool, need: int, under: int, over: int, time: float) -> int:
    """Which of the two totals nearest its need it accepts, or -1 for neither."""
    short, surplus = need - under, over - need if over else 99
    if need <= 0:
        return 0
    if kind < CAREFUL:
        most_short = most_surplus = 3 * time**4
    elif kind == NEAREST:
        most_short = most_surplus = need * (0.39 + 0.35 * time)
    else:
        most_short = (4 if selling else 2) * (1 - time) ** 4
        most_surplus = 0.0 if selling else 3 * time**0.25
        if kind == EVEN and time > 0.3:
            most_short = need
    if short <= most_short and (short <= surplus or surplus > most_surplus):
        return under
    return over if surplus <= most_surplus else -1


@kernel
def _spread(
    world: Any, partners: np.ndarray, units: int, evenly: bool, blindly: bool, price: int
) -> None:
    """One unit or an equal share each, and the rest at random. `blindly` counts those gone too."""
    chosen, count = np.empty(len(partners), np.int64), 0
    for partner in range(len(partners)):
        if blindly or (partners[partner, WAITING] and partners[partner, REPLY] == END):
            chosen[count] = partner
            swap = pick(world.chance, count + 1)
            chosen[count], chosen[swap] = chosen[swap], chosen[count]
            count += 1
    if units <= 0 or not count:
        return
    sure = units // count * count if evenly and units >= count else count
    for unit in range(units):
        partner = chosen[unit % count if unit < sure else pick(world.chance, count)]
        partners[partner, REPLY] += 1
        partners[partner, REPLY_PRICE] = price


@kernel
def _favour(world: Any, factory: int, partners: np.ndarray, units: int, price: int) -> None:
    """One unit each, and the rest to its best customer. It never opens with a stranger."""
    history, favourite = world.history[factory], -1
    for partner in range(len(partners)):
        if not history[partner] and not partners[partner, QUANTITY]:
            partners[partner, WAITING] = 0
        free = partners[partner, WAITING] and partners[partner, REPLY] == END
        if free and (favourite < 0 or history[partner] > history[favourite]):
            favourite = partner
    if favourite < 0 or units <= 0:
        return
    partners[favourite, REPLY], partners[favourite, REPLY_PRICE] = 1, price
    others = 0
    for partner in range(len(partners)):
        others += partners[partner, WAITING] > 0 and partners[partner, REPLY] == END
    _spread(world, partners, min(units - 1, others), True, False, price)
    partners[favourite, REPLY] = min(max(units - others, 1), LINES)
