"""The rules of a week. Nodes are numbered from the retailers up to the factory.

There are no queues. Every week stays in a ledger, and what arrives now is read from the week in
which it was sent. So the ledger is also the history, and play can restart from any earlier week.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from ...kernels import kernel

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
    return np.minimum(np.maximum(np.ceil(level) - position, 0), most)


@register_jitable
def charge(chain: Chain, stock: Any, backlog: Any) -> Any:
    return chain.holding_cost * stock + chain.backlog_cost * backlog


@register_jitable
def first_forecast(chain: Chain, node: int) -> float:
    return chain.start_forecast * (1 if node < chain.retailers else chain.retailers)


@kernel
def position(ledger: np.ndarray, row: int, week: int, node: int) -> int:
    stock, backlog = ledger[row, week, node, STOCK], ledger[row, week, node, BACKLOG]
    return stock - backlog + ledger[row, week, node, ON_ORDER]


@kernel
def open_books(chain: Chain, books: Books, rows: np.ndarray) -> None:
    """Start `rows`, whose conditions are in place, and play up to the first orders."""
    ledger, nodes = books.ledger, books.ledger.shape[2]
    for row in rows:
        ledger[row] = 0
        books.accounts[row] = 0
        for node in range(nodes):
            slots = books.delays[row, 1] + (books.delays[row, 0] if node < nodes - 1 else 0)
            ledger[row, 0, node, STOCK] = chain.start_stock
            ledger[row, 0, node, ON_ORDER] = chain.start_flow * slots
            books.accounts[row, 0, node, FORECAST] = first_forecast(chain, node)
        books.week[row] = 1
        _trade(chain, books, row)


@kernel
def play_week(chain: Chain, books: Books, row: int, seats: np.ndarray, orders: np.ndarray) -> None:
    """Post the `orders` of the nodes in `seats` and those of the scripts, and play up to the next
    orders. After the last ones, play the settlement weeks.
    """
    _post(chain, books, row, seats, orders)
    last = books.week[row] == chain.horizon
    for _ in range(books.delays[row, 0] + books.delays[row, 1] if last else 1):
        books.week[row] += 1
        _trade(chain, books, row)


@kernel
def episode_cost(chain: Chain, books: Books, row: int, node: int) -> float:
    """Of a finished episode: every week's charge, and one more on the final position."""
    week = books.week[row]
    final = position(books.ledger, row, week, node)
    return books.accounts[row, week, node, SPENT] + charge(chain, max(final, 0), max(-final, 0))


@kernel
def _post(chain: Chain, books: Books, row: int, seats: np.ndarray, orders: np.ndarray) -> None:
    ledger, week = books.ledger, books.week[row]
    lead, factory = books.delays[row, 0] + books.delays[row, 1], ledger.shape[2] - 1
    for node in range(factory + 1):
        level = lead * books.accounts[row, week, node, FORECAST]
        order = order_up_to(level, position(ledger, row, week, node), chain.max_order)
        if node < chain.retailers:
            wanted = order if chain.adaptive_retailers else ledger[row, week, node, INCOMING]
            order = min(wanted + chain.retailer_extra, chain.max_order)
        ledger[row, week, node, ORDER] = order
    for seat in range(len(seats)):
        ledger[row, week, seats[seat], ORDER] = orders[seat]
    started = min(ledger[row, week, factory, ORDER], books.capacity[row, week - 1])
    ledger[row, week, factory, SENT] = started


@kernel
def _trade(chain: Chain, books: Books, row: int) -> None:
    """Receive, read orders, fill them and pay. Both delays are a week or more, so no node
    depends on what another does this week.
    """
    ledger, accounts, week = books.ledger, books.accounts, books.week[row]
    posted, sent = week - books.delays[row, 0], week - books.delays[row, 1]
    factory = ledger.shape[2] - 1
    for node in range(factory + 1):
        received = ledger[row, sent, node, SENT] if sent > 0 else chain.start_flow
        first, last = (0 if node == chain.retailers else node - 1), node - 1  # Its buyers.
        incoming = 0
        if node >= chain.retailers:
            for buyer in range(first, last + 1):
                ordered = ledger[row, posted, buyer, ORDER] if posted > 0 else chain.start_flow
                ledger[row, week, buyer, OWED] = ledger[row, week - 1, buyer, OWED] + ordered
                incoming += ordered
        elif week <= chain.horizon:
            incoming = books.demand[row, week - 1, node]
        stock = ledger[row, week - 1, node, STOCK] + received
        claims = ledger[row, week - 1, node, BACKLOG] + incoming
        shipped = min(stock, claims)
        if node >= chain.retailers:
            share = shipped
            if first < last and claims:
                # In proportion to the claims, to the nearest unit; a tie favours the last buyer.
                claim = ledger[row, week, first, OWED]
                share = (2 * shipped * claim + claims - 1) // (2 * claims)
            for buyer in range(first, last + 1):
                ledger[row, week, buyer, SENT] = share
                ledger[row, week, buyer, OWED] -= share
                share = shipped - share

        added = ledger[row, week - 1, node, ORDER if node < factory else SENT]
        ledger[row, week, node, ON_ORDER] = ledger[row, week - 1, node, ON_ORDER] + added - received
        ledger[row, week, node, RECEIVED] = received
        ledger[row, week, node, INCOMING] = incoming
        ledger[row, week, node, SHIPPED] = shipped
        ledger[row, week, node, STOCK] = stock - shipped
        ledger[row, week, node, BACKLOG] = claims - shipped
        forecast, spent = (
            accounts[row, week - 1, node, FORECAST],
            accounts[row, week - 1, node, SPENT],
        )
        accounts[row, week, node, FORECAST] = smoothed(forecast, incoming, SMOOTHING)
        accounts[row, week, node, SPENT] = spent + charge(chain, stock - shipped, claims - shipped)
