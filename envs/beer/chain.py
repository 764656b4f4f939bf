"""The rules of a week. Nodes are numbered from the retailers up to the factory.

There are no queues. Every week stays in a ledger, and what arrives now is read from the week in
which it was sent. So the ledger is also the history, and play can restart from any earlier week.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from ...kernels import lean_kernel

RECEIVED, INCOMING, SHIPPED, STOCK, BACKLOG, ON_ORDER, ORDER, SENT, OWED = range(9)
"""A node's entries for a week. SENT and OWED are what its supplier sent it, and still owes it."""
ENTRIES = 9
FORECAST, SPENT = range(2)
"""A node's accounts. SPENT is the sum of its charges, this week's included."""
SMOOTHING = 0.25


class Chain(NamedTuple):
    horizon: int
    retailers: int
    holding_cost: float
    backlog_cost: float
    max_order: int
    start_stock: int
    start_flow: int
    start_forecast: float
    adaptive_retailers: bool
    retailer_extra: int


class Books(NamedTuple):
    """B episodes. The W weeks are week 0, which is the start, the horizon, and the settlement."""

    week: np.ndarray
    """(B,) int32: whose orders are awaited; once the episode is over, its last week."""
    ledger: np.ndarray
    """(B, W, nodes, ENTRIES) int32."""
    accounts: np.ndarray
    """(B, W, nodes, 2) float64."""
    demand: np.ndarray
    capacity: np.ndarray
    delays: np.ndarray
    """These three as in `Conditions`."""


@register_jitable
def smoothed(forecast: Any, incoming: Any, smoothing: float) -> Any:
    return (1 - smoothing) * forecast + smoothing * incoming


@register_jitable
def order_up_to(level: Any, position: Any, most: Any) -> Any:
    return np.minimum(np.maximum(np.int64(np.ceil(level)) - position, 0), most)


@register_jitable
def charge(chain: Chain, stock: Any, backlog: Any) -> Any:
    return chain.holding_cost * stock + chain.backlog_cost * backlog


@register_jitable
def first_forecast(chain: Chain, node: int) -> float:
    return chain.start_forecast * (1 if node < chain.retailers else chain.retailers)


@lean_kernel
def position(ledger: np.ndarray, row: int, week: int, node: int) -> int:
    stock, backlog = ledger[row, week, node, STOCK], ledger[row, week, node, BACKLOG]
    return stock - backlog + ledger[row, week, node, ON_ORDER]


@lean_kernel
def open_books(chain: Chain, books: Books, rows: np.ndarray) -> None:
    """Start `rows`, whose conditions are in place, and play up to the first orders."""
    ledger, nodes = books.ledger, books.ledger.shape[2]
    for row in rows:
        _clear(ledger[row])
        _clear(books.accounts[row])
        for node in range(nodes):
            slots = books.delays[row, 1] + (books.delays[row, 0] if node < nodes - 1 else 0)
            ledger[row, 0, node, STOCK] = chain.start_stock
            ledger[row, 0, node, ON_ORDER] = chain.start_flow * slots
            books.accounts[row, 0, node, FORECAST] = first_forecast(chain, node)
        books.week[row] = 1
        _trade(chain, books, row)


@lean_kernel
def play_week(chain: Chain, books: Books, row: int, seats: np.ndarray, orders: np.ndarray) -> None:
    """Post the `orders` of the nodes in `seats` and those of the scripts, and play up to the next
    orders. After the last ones, play the settlement weeks.
    """
    _post(chain, books, row, seats, orders)
    last = books.week[row] == chain.horizon
    for _ in range(books.delays[row, 0] + books.delays[row, 1] if last else 1):
        books.week[row] += 1
        _trade(chain, books, row)


@lean_kernel
def episode_cost(chain: Chain, books: Books, row: int, node: int) -> float:
    """Of a finished episode: every week's charge, and one more on the final position."""
    week = books.week[row]
    final = position(books.ledger, row, week, node)
    return books.accounts[row, week, node, SPENT] + charge(chain, max(final, 0), max(-final, 0))


@lean_kernel
def _clear(array: np.ndarray) -> None:
    """Ten times as fast as Numba's `array[:] = 0`."""
    for index in range(array.size):
        array.flat[index] = 0


@lean_kernel
def _post(chain: Chain, books: Books, row: int, seats: np.ndarray, orders: np.ndarray) -> None:
    week = books.week[row]
    now, accounts = books.ledger[row, week], books.accounts[row, week]
    lead, factory = books.delays[row, 0] + books.delays[row, 1], len(now) - 1
    for node in range(factory + 1):
        level = lead * accounts[node, FORECAST]
        order = order_up_to(level, position(books.ledger, row, week, node), chain.max_order)
        if node < chain.retailers:
            wanted = order if chain.adaptive_retailers else now[node, INCOMING]
            order = min(wanted + chain.retailer_extra, chain.max_order)
        now[node, ORDER] = order
    for seat in range(len(seats)):
        now[seats[seat], ORDER] = orders[seat]
    now[factory, SENT] = min(now[factory, ORDER], books.capacity[row, week - 1])


@lean_kernel
def _trade(chain: Chain, books: Books, row: int) -> None:
    """Receive, read orders, fill them and pay. Both delays are a week or more, so no node
    depends on what another does this week.
    """
    ledger, week = books.ledger[row], books.week[row]
    now, before = ledger[week], ledger[week - 1]
    accounts, earlier = books.accounts[row, week], books.accounts[row, week - 1]
    posted, sent = week - books.delays[row, 0], week - books.delays[row, 1]
    factory = len(now) - 1
    for node in range(factory + 1):
        received = ledger[sent, node, SENT] if sent > 0 else chain.start_flow
        stock = before[node, STOCK] + received
        if node < chain.retailers:
            incoming = books.demand[row, week - 1, node] if week <= chain.horizon else 0
        else:
            incoming = _read_order(chain, ledger, week, posted, node - 1)
        shared = node == chain.retailers == 2
        if shared:
            incoming += _read_order(chain, ledger, week, posted, 0)
        claims = before[node, BACKLOG] + incoming
        shipped = min(stock, claims)
        if shared:
            share = now[0, OWED]
            if shipped < claims:
                # In proportion to the claims, to the nearest unit; a tie favours the last buyer.
                share = (2 * shipped * share + claims - 1) // (2 * claims)
            _send(now, 0, share)
            _send(now, 1, shipped - share)
        elif node >= chain.retailers:
            _send(now, node - 1, shipped)

        added = before[node, ORDER if node < factory else SENT]
        now[node, ON_ORDER] = before[node, ON_ORDER] + added - received
        now[node, RECEIVED] = received
        now[node, INCOMING] = incoming
        now[node, SHIPPED] = shipped
        now[node, STOCK] = stock - shipped
        now[node, BACKLOG] = claims - shipped
        paid = charge(chain, stock - shipped, claims - shipped)
        accounts[node, FORECAST] = smoothed(earlier[node, FORECAST], incoming, SMOOTHING)
        accounts[node, SPENT] = earlier[node, SPENT] + paid


@lean_kernel
def _read_order(chain: Chain, ledger: np.ndarray, week: int, posted: int, buyer: int) -> int:
    ordered = ledger[posted, buyer, ORDER] if posted > 0 else chain.start_flow
    ledger[week, buyer, OWED] = ledger[week - 1, buyer, OWED] + ordered
    return ordered


@lean_kernel
def _send(now: np.ndarray, buyer: int, units: int) -> None:
    now[buyer, SENT] = units
    now[buyer, OWED] -= units
