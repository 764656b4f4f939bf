"""What a node sees when it orders: its own books, in plain units, and nothing else."""

import numpy as np

from ...kernels import lean_kernel
from .chain import (
    BACKLOG,
    INCOMING,
    ON_ORDER,
    ORDER,
    RECEIVED,
    SHIPPED,
    SPENT,
    STOCK,
    Books,
    Chain,
    charge,
    position,
)

NOW = (
    "week",
    "weeks_remaining",
    "stock",
    "backlog",
    "position",
    "on_order",
    "received",
    "incoming",
    "shipped",
    "previous_order",
    "charge",
    "earlier_charges",
)
PAST = ("incoming", "received", "order", "stock", "backlog", "charge")
HISTORY = 8
NAMES = (*NOW, *(f"{name}_{ago}" for ago in range(HISTORY, 0, -1) for name in PAST))
"""`order_3` is the order of three weeks ago. Weeks before the first are all zeros."""

_SIZE, _NOW, _PAST = len(NAMES), len(NOW), len(PAST)


def column(obs: np.ndarray, name: str) -> np.ndarray:
    return obs[..., NAMES.index(name)].astype(np.float64)


def observe(chain: Chain, books: Books, node: int) -> np.ndarray:
    obs = np.zeros((len(books.week), _SIZE), np.float32)
    _write(chain, books, node, obs)
    return obs


@lean_kernel
def _write(chain: Chain, books: Books, node: int, obs: np.ndarray) -> None:
    ledger = books.ledger
    for row in range(len(obs)):
        week = books.week[row]
        stock, backlog = ledger[row, week, node, STOCK], ledger[row, week, node, BACKLOG]
        obs[row, 0] = week
        obs[row, 1] = max(0, chain.horizon + 1 - week)
        obs[row, 2] = stock
        obs[row, 3] = backlog
        obs[row, 4] = position(ledger, row, week, node)
        obs[row, 5] = ledger[row, week, node, ON_ORDER]
        obs[row, 6] = ledger[row, week, node, RECEIVED]
        obs[row, 7] = ledger[row, week, node, INCOMING]
        obs[row, 8] = ledger[row, week, node, SHIPPED]
        obs[row, 9] = ledger[row, week - 1, node, ORDER]
        obs[row, 10] = charge(chain, stock, backlog)
        obs[row, 11] = books.accounts[row, week - 1, node, SPENT]
        for past in range(max(1, week - HISTORY), week):
            then, seen = ledger[row, past, node], obs[row, _NOW + _PAST * (HISTORY - week + past) :]
            seen[0] = then[INCOMING]
            seen[1] = then[RECEIVED]
            seen[2] = then[ORDER]
            seen[3] = then[STOCK]
            seen[4] = then[BACKLOG]
            seen[5] = charge(chain, then[STOCK], then[BACKLOG])
