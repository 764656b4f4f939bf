"""The default observation and action managers, for one side of one factory's trade.

They work on two float arrays: `own`, and `partners` with a row for each. The functions are plain
Python that Numba can also compile, so the simulator, the library and exports all run this code.
"""

import math

import numpy as np

# The columns of `own`. Whoever hosts the factory keeps those up to PARTNERS current.
(
    NEED,  # Units still to trade today.
    ROUND,  # The share of a negotiation's rounds that has passed.
    OPENING,  # 1 if there are no offers yet, and it must make the first.
    DAY,
    DAYS,
    MOST,  # The largest quantity in an offer.
    BEST_PRICE,
    WORST_PRICE,
    SHORT_COST,  # Money lost for each unit of need that is not met.
    OVER_COST,  # Money lost for each unit traded beyond it.
    GLUT,  # The market's supply over its demand today.
    SHARE,  # What the market can move today, for each partner, in whole units.
    RANK,  # Its position among its peers, from 0 to 1.
    ROLE,
    PEERS,
    PARTNERS,
    FIRST_NEED,
    CONCEDED,  # Money given up today by trading below its best price.
    USUAL_SHORT,
    USUAL_OVER,
    USUAL_CONCEDED,
    USUAL_DECISIONS,
    DECISIONS,
) = range(OWN := 23)

# The columns of `partners`. The host sets the first three, and reads the next two.
(
    WAITING,  # 1 if the partner is to be answered now.
    QUANTITY,  # Of its offer for today, or 0.
    PRICE,
    REPLY,  # ACCEPT, END, or the quantity of a counter-offer.
    REPLY_PRICE,
    ASKED,  # The quantity of an offer that it has yet to answer.
    ASKED_FIRST,  # 1 if that offer was made in the day's first decision.
    TRIED,  # Offers made to it, fading by the day: later ones, and then first ones.
    _,
    TAKEN,  # Those that it accepted, likewise.
    _,
    KEPT,  # What it accepted, in shares of the market.
    QUITS,  # Negotiations that failed on an offer of ours.
    APPETITE,  # Its usual offer, in shares of the market.
) = range(COLUMNS := 14)
ACCEPT, END = -1, 0

ACTIONS = (
    *("surplus", "shortage", "pickiness", "thrift", "hold"),
    *("order", "breadth", "trust", "loyalty", "echo", "price"),
)
SURPLUS, SHORTAGE, PICKINESS, THRIFT, HOLD = range(5)
ORDER, BREADTH, TRUST, LOYALTY, ECHO, CONCESSION = range(5, len(ACTIONS))

PLACE = ("role", "peers", "partners")
OBSERVATIONS = (
    *("need", "first_need", "opening", "first_decision", "round", "last_round", "day", "novelty"),
    *("waiting", "pending", "offered", "offered_at_best_price", "largest_offer"),
    *("exact", "nearest_short", "nearest_over", "short_at_best_price", "partners_left", "conceded"),
    *("best_odds", "second_odds", "mean_odds", "usual_short", "usual_over"),
    *("over_cost", "price_range", "glut", "rank", "advantage"),
    *("best_loyalty", "second_loyalty", "mean_loyalty", "usual_conceded", "usual_decisions"),
    "share",
    *PLACE,
)

_FADING = 0.95
_NEVER = 1e9


def open_day(
    own: np.ndarray,
    partners: np.ndarray,
    cost: float,
    leftover: float,
    shortfall: float,
    sale: float,
) -> None:
    """Call it once `own` holds today's need and prices.

    The arguments are money a unit: to produce, for input that is left over, for a delivery that
    is missed, and what a buyer gets for its output. `sale` is 0 for a seller.
    """
    if sale:
        own[SHORT_COST] = max(sale - own[BEST_PRICE] - cost + shortfall, 1.0)
        own[OVER_COST] = own[BEST_PRICE] + leftover
    else:
        own[SHORT_COST] = max(own[BEST_PRICE] - cost + leftover, 1.0)
        own[OVER_COST] = shortfall
    own[FIRST_NEED], own[CONCEDED], own[DECISIONS] = own[NEED], 0.0, 0.0
    for partner in range(len(partners)):
        partners[partner, ASKED] = 0.0
        for column in range(TRIED, APPETITE):
            partners[partner, column] *= _FADING


def note_market(own: np.ndarray, supply: float, demand: float) -> None:
    """Today's exogenous totals, which are public."""
    own[GLUT] = max(supply, 1.0) / max(demand, 1.0)
    own[SHARE] = max(min(supply, demand) // own[PARTNERS], 1.0)


def note_end(
    own: np.ndarray, partners: np.ndarray, partner: int, quantity: float, price: float
) -> None:
    """A negotiation is over. `quantity` is 0 if it failed."""
    own[CONCEDED] += quantity * abs(price - own[BEST_PRICE])
    if quantity and partners[partner, ASKED]:
        partners[partner, TAKEN + int(partners[partner, ASKED_FIRST])] += 1.0
        partners[partner, KEPT] += quantity / own[SHARE]
    elif partners[partner, ASKED]:
        partners[partner, QUITS] += 1.0
    partners[partner, ASKED] = 0.0


def close_day(own: np.ndarray) -> float:
    """The day's regret: money lost against trading exactly its need at its best price."""
    short, over = max(own[NEED], 0.0), max(-own[NEED], 0.0)
    share = max(1 / (own[DAY] + 1), 1 - _FADING)
    own[USUAL_SHORT] += share * (short - own[USUAL_SHORT])
    own[USUAL_OVER] += share * (over - own[USUAL_OVER])
    own[USUAL_CONCEDED] += share * (own[CONCEDED] - own[USUAL_CONCEDED])
    own[USUAL_DECISIONS] += share * (own[DECISIONS] - own[USUAL_DECISIONS])
    return short * own[SHORT_COST] + over * own[OVER_COST] + own[CONCEDED]


def cheapest_subsets(partners: np.ndarray, charges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each total quantity, the least sum of `charges` among subsets of the offers.

    This is the knapsack recursion, so the work grows with the square of the number of partners.
    The second array is for `accept_subset`.
    """
    reach = 0
    for partner in range(len(partners)):
        reach += int(partners[partner, WAITING] * partners[partner, QUANTITY])
    least, took = np.full(reach + 1, _NEVER), np.zeros((len(partners), reach + 1), np.bool_)
    least[0], reach = 0.0, 0
    for partner in range(len(partners)):
        quantity = int(partners[partner, WAITING] * partners[partner, QUANTITY])
        if quantity:
            for total in range(reach, -1, -1):
                charge = least[total] + charges[partner]
                if least[total] < _NEVER and charge < least[total + quantity]:
                    least[total + quantity], took[partner, total + quantity] = charge, True
            reach += quantity
    return least, took


def nearest_totals(least: np.ndarray, need: int) -> tuple[int, int]:
    """The largest total that is not above `need`, and the smallest above it, or else 0."""
    under = 0
    for total in range(len(least)):
        if least[total] < _NEVER:
            if total > need:
                return under, total
            under = total
    return under, 0


def accept_subset(partners: np.ndarray, took: np.ndarray, total: int) -> int:
    """Accept the subset with this total, and end the rest. Returns how many those are."""
    left = 0
    for partner in range(len(partners) - 1, -1, -1):
        if took[partner, total]:
            partners[partner, REPLY] = ACCEPT
            total -= int(partners[partner, QUANTITY])
        else:
            partners[partner, REPLY] = END
            left += int(partners[partner, WAITING])
    return left


def odds(own: np.ndarray, partners: np.ndarray, partner: int) -> float:
    """The chance that the partner accepts, going by offers made at this stage on other days."""
    first = int(own[DECISIONS] == 0)
    return (partners[partner, TAKEN + first] + 0.5) / (partners[partner, TRIED + first] + 1.0)


def loyalty(partners: np.ndarray, partner: int) -> float:
    """The chance that it would rather accept in the end than walk away.

    Until it has been tried, one that offers to trade much is taken to need the deal.
    """
    kept, hunch = partners[partner, KEPT], min(partners[partner, APPETITE], 1.0)
    return (kept + 2 * hunch + 0.1) / (kept + partners[partner, QUITS] + 2.1)


def concession(own: np.ndarray, price: float) -> float:
    """0 at its best price, and 1 at its worst."""
    return abs(price - own[BEST_PRICE]) / max(abs(own[WORST_PRICE] - own[BEST_PRICE]), 1.0)


def observe(own: np.ndarray, partners: np.ndarray, obs: np.ndarray) -> None:
    """Fill `obs` with OBSERVATIONS."""
    need, charges = max(int(own[NEED]), 0), np.zeros(len(partners))
    waiting = pending = offered = good = largest = best = second = all_odds = 0.0
    truest = next_truest = all_loyalty = 0.0
    for partner in range(len(partners)):
        if not partners[partner, WAITING]:
            pending += partners[partner, ASKED]
            continue
        quantity, chance = partners[partner, QUANTITY], odds(own, partners, partner)
        conceded = quantity * concession(own, partners[partner, PRICE])
        # Thousandths count the partners, so that one search gives both figures.
        charges[partner] = round(conceded) + 0.001
        waiting, offered, good = waiting + 1, offered + quantity, good + quantity - conceded
        largest, all_odds = max(largest, quantity), all_odds + chance
        best, second = max(best, chance), max(second, min(best, chance))
        faith = loyalty(partners, partner)
        truest, next_truest = max(truest, faith), max(next_truest, min(truest, faith))
        all_loyalty += faith
    least, _ = cheapest_subsets(partners, charges)
    under, over = nearest_totals(least, need)
    free = under
    while least[free] >= 1:
        free -= 1
    seen = (
        own[NEED],
        own[FIRST_NEED],
        own[OPENING],
        1.0 * (own[DECISIONS] == 0),
        math.sqrt(own[ROUND]),
        1.0 * (own[ROUND] > 0.925),
        own[DAY] / own[DAYS],
        1 / (1 + own[DAY] / 4),
        waiting,
        pending,
        offered,
        good,
        largest,
        1.0 * (under == need),
        1.0 * (need - under),
        min(1.0 * (over - need), 5.0) if over else 5.0,
        1.0 * (need - free),
        waiting - round(least[under] % 1 * 1000),
        least[under] // 1,
        best,
        second,
        all_odds / max(waiting, 1.0),
        own[USUAL_SHORT],
        own[USUAL_OVER],
        own[OVER_COST] / (own[OVER_COST] + own[SHORT_COST]),
        abs(own[WORST_PRICE] - own[BEST_PRICE]) / own[SHORT_COST],
        math.log(own[GLUT]),
        own[RANK],
        own[PARTNERS] - own[PEERS],
    )
    # Numba takes at most 30 items in one tuple.
    rest = (
        truest,
        next_truest,
        all_loyalty / max(waiting, 1.0),
        own[USUAL_CONCEDED],
        own[USUAL_DECISIONS],
        own[SHARE],
        own[ROLE],
        own[PEERS],
        own[PARTNERS],
    )
    for column in range(len(seen)):
        obs[column] = seen[column]
    for column in range(len(rest)):
        obs[len(seen) + column] = rest[column]


def decide(own: np.ndarray, partners: np.ndarray, action: np.ndarray) -> None:
    """Give every waiting partner a valid reply. Each part of `action` is from -1 to 1."""
    for partner in range(len(partners)):
        offered = partners[partner, WAITING] * partners[partner, QUANTITY]
        if offered:
            pace = max(1 / (1 + own[DAY] + own[DECISIONS]), 0.1)
            partners[partner, APPETITE] += pace * (
                offered / own[SHARE] - partners[partner, APPETITE]
            )
    held = hold_out(own, partners, int(max(2.5 * action[HOLD] + 0.75, 0.0)))
    need = max(int(own[NEED] - held.sum()), 0)
    charges = np.zeros(len(partners))
    pickiness, thrift = 0.2 * 15 ** action[PICKINESS], 0.05 * 40 ** action[THRIFT]
    for partner in range(len(partners)):
        conceded = partners[partner, QUANTITY] * concession(own, partners[partner, PRICE])
        charges[partner] = pickiness * conceded + thrift
    least, took = cheapest_subsets(partners, charges)

    # Losses are in units of unmet need.
    over_loss = 2 * (1 - action[SURPLUS]) / max(1 + action[SURPLUS], 1e-6)
    fewest = need * (1 - 0.75 * (1 + action[SHORTAGE]))
    chosen, lowest = 0, 1.0 * need
    for total in range(1, len(least)):
        loss = least[total] + max(need - total, 0) + over_loss * max(total - need, 0)
        if total >= fewest and loss < lowest:
            chosen, lowest = total, loss
    left = accept_subset(partners, took, chosen)
    if chosen < need and left:
        units = max(int((need - chosen) * 3 ** action[ORDER] + 0.5), 1)
        asked = min(max(int(left * 0.75 * (1 + action[BREADTH]) + 0.5), 1), left)
        counter(own, partners, action, units, asked)

    first = int(own[DECISIONS] == 0)
    own[DECISIONS] += 1
    for partner in range(len(partners)):
        if held[partner]:
            partners[partner, WAITING], partners[partner, REPLY] = 1.0, held[partner]
            partners[partner, REPLY_PRICE] = own[BEST_PRICE]
        if partners[partner, WAITING]:
            partners[partner, ASKED] = max(partners[partner, REPLY], 0.0)
            partners[partner, ASKED_FIRST] = first
            partners[partner, TRIED + first] += partners[partner, REPLY] > 0


def hold_out(own: np.ndarray, partners: np.ndarray, count: int) -> np.ndarray:
    """Set aside the `count` most loyal partners, to be asked for a share each at its best price."""
    held, rest = np.zeros(len(partners)), own[NEED]
    for _ in range(count):
        truest, most = -1, -1.0
        for partner in range(len(partners)):
            if partners[partner, WAITING] and loyalty(partners, partner) > most:
                truest, most = partner, loyalty(partners, partner)
        if truest >= 0 and rest >= 1:
            held[truest], partners[truest, WAITING] = min(rest, own[SHARE], own[MOST]), 0.0
            rest -= held[truest]
    return held


def counter(
    own: np.ndarray, partners: np.ndarray, action: np.ndarray, units: int, asked: int
) -> None:
    """Share `units` among the `asked` most promising partners whose offers were not accepted."""
    count = len(partners)
    weights = np.zeros(count)
    for partner in range(count):
        if partners[partner, WAITING] and partners[partner, REPLY] == END:
            weight = odds(own, partners, partner) ** ((1 + action[TRUST]) ** 2)
            weight *= loyalty(partners, partner) ** (2 * (1 + action[LOYALTY]) ** 2)
            weight *= max(partners[partner, QUANTITY], 1.0) ** (1 + action[ECHO])
            # Ties go to each partner in turn, so that peers do not all pick the same one.
            turn = (partner + own[DAY] + own[DECISIONS] + int(own[RANK] * count)) % count
            weights[partner] = weight * (1 + 1e-6 * turn)
    ranked = np.empty(asked, np.int64)
    claims = np.empty(asked)
    for rank in range(asked):
        ranked[rank] = weights.argmax()
        claims[rank], weights[ranked[rank]] = weights[ranked[rank]], 0.0

    # Highest averages: each unit goes to the partner with the most weight for what it has.
    for _ in range(min(units, asked * int(own[MOST]))):
        winner, highest = 0, -1.0
        for rank in range(asked):
            share = partners[ranked[rank], REPLY]
            if share < own[MOST] and claims[rank] / (share + 0.5) > highest:
                winner, highest = rank, claims[rank] / (share + 0.5)
        partners[ranked[winner], REPLY] += 1
    for rank in range(asked):
        partners[ranked[rank], REPLY_PRICE] = price_for(own, action, (rank + 0.5) / asked)


def price_for(own: np.ndarray, action: np.ndarray, doubt: float) -> float:
    """Between two whole prices, the partners with the most `doubt`, 0 to 1, get the kinder."""
    span = own[WORST_PRICE] - own[BEST_PRICE]
    share = min(max(0.25 + action[CONCESSION], 0.0), 1.0)
    return own[BEST_PRICE] + math.copysign(int(share * abs(span) + doubt), span)


def subset_rule(need: float, opening: float, action: np.ndarray) -> None:
    """Fill in the action of the unlearned rule.

    It opens with 1.2 times its need, accepts the largest total that is not above its need, with
    ties broken by price, and spreads the rest evenly at its best price.
    """
    action[:] = 0.0
    action[SURPLUS] = action[PICKINESS] = action[THRIFT] = action[HOLD] = -1.0
    action[TRUST] = action[LOYALTY] = action[ECHO] = action[CONCESSION] = -1.0
    action[SHORTAGE] = action[BREADTH] = 1.0
    if opening and need >= 1:
        action[ORDER] = math.log(int(1.2 * need) / need) / math.log(3)
