"""What one seat could have done, had it known the whole scenario in advance.

Every cost here is that of a plan replayed by the chain's kernel. `bounds` says why no plan can
cost less than a lower bound. Work is limited by counts and never by time, so results repeat.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ....errors import UsageError
from ...cache import remembered, source_digest
from ..chain import INCOMING
from ..episodes import new_books
from ..game import BeerGame
from ..laws import Conditions
from . import bounds
from .search import anneal, just_in_time, plan_cost, published_search, replay

_QUICK = np.geomspace(1, 0.07, 30)
_SLOW = np.geomspace(0.8, 0.08, 300)
"""A temperature for each sweep, in units of the two prices' sum."""
_SLOW_ROUNDS = 12
_LONGEST = 52
"""A longer horizon gets fewer rounds, and no branching."""
_NODES, _GAP_WORTH_BRANCHING = 50, 0.05
_HERE = Path(__file__).parent
_SOURCES = (
    _HERE,
    *(_HERE.parent / name for name in ("chain.py", "episodes.py")),
    *(_HERE.parents[1] / name for name in ("chance.py", "highs.py")),
)


@dataclass(frozen=True)
class Plans:
    cost: np.ndarray
    """(B,)."""
    orders: np.ndarray
    """(B, H) int64."""
    lower_bound: np.ndarray | None = None
    """(B,): no sequence of orders costs less."""


def best_found(game: BeerGame, conditions: Conditions) -> Plans:
    """The reference of SupplyChainBench's score, by its own search. It is not the optimum."""

    def search() -> Plans:
        books, seats = new_books(game, conditions), np.array(game.seat_nodes)
        orders = published_search(game.chain, books, seats)
        return Plans(replay(game.chain, books, seats, orders), orders)

    return _cached("best found", game, conditions, search)


def hindsight(game: BeerGame, conditions: Conditions, *, thorough: bool) -> Plans:
    """Plans no dearer than `best_found`, with bounds unless the seat is one of two retailers.

    `thorough` goes on from the quick answer, with a hundred times the search and with HiGHS.
    """
    work = _thorough if thorough else _quick
    return _cached(work.__name__, game, conditions, lambda: work(game, conditions))


def _quick(game: BeerGame, conditions: Conditions) -> Plans:
    found, search = best_found(game, conditions), _Search(game, conditions)
    chain, books, seats = game.chain, search.books, search.seats
    timely = just_in_time(chain, books, seats[0], search.incoming)
    cheaper = replay(chain, books, seats, timely) < found.cost
    starts = np.where(cheaper[:, None], timely, found.orders)
    orders = np.array([search.annealed(row, start, _QUICK) for row, start in enumerate(starts)])
    bound = search.floors[:, -1] if search.has_bound else None
    return Plans(replay(chain, books, seats, orders), orders, bound)


def _thorough(game: BeerGame, conditions: Conditions) -> Plans:
    orders = hindsight(game, conditions, thorough=False).orders
    search = _Search(game, conditions)
    rounds = math.ceil(_SLOW_ROUNDS * min(1, _LONGEST / game.horizon) ** 2)
    bound = search.floors[:, -1].copy()
    for row, plan in enumerate(orders):
        for stream in range(1, 1 + rounds):
            plan[:] = search.annealed(row, plan, _SLOW, stream)
        if search.has_bound:
            plan[:], bound[row] = search.solved(row, plan)
    cost = replay(game.chain, search.books, search.seats, orders)
    return Plans(cost, orders, bound if search.has_bound else None)


class _Search:
    """A batch's books, with what holds under every plan."""

    def __init__(self, game: BeerGame, conditions: Conditions) -> None:
        self.chain, self.seats = game.chain, np.array(game.seat_nodes)
        self.books = books = new_books(game, conditions)
        node = game.seat_nodes[0]
        replay(self.chain, books, self.seats, np.zeros(books.capacity.shape, np.int64))
        self.incoming = books.ledger[:, :, node, INCOMING].copy()
        self.has_bound = bounds.has_bound(self.chain, node)
        self.floors = (
            bounds.floors(self.chain, node, books.delays, books.capacity, self.incoming)
            if self.has_bound
            else np.zeros((len(self.incoming), self.incoming.shape[1] + 1))
        )

    def annealed(
        self, row: int, plan: np.ndarray, temperatures: np.ndarray, stream: int = 0
    ) -> np.ndarray:
        scaled = temperatures * (self.chain.holding_cost + self.chain.backlog_cost)
        return anneal(
            self.chain, self.books, row, self.seats, plan, self.floors[row], scaled, stream
        )

    def solved(self, row: int, plan: np.ndarray) -> tuple[np.ndarray, float]:
        """The plan and the bound after HiGHS has tried to close the gap between them."""
        chain, books, bound = self.chain, self.books, self.floors[row, -1]
        scenario = books.delays[row], books.capacity[row], self.incoming[row]
        cost = plan_cost(chain, books, row, self.seats, plan)
        for nodes, gap in (0, 0), (_NODES, _GAP_WORTH_BRANCHING):
            if cost - bound <= gap * cost or (nodes and chain.horizon > _LONGEST):
                break
            proved, orders = bounds.solve(chain, self.seats[0], *scenario, nodes)
            if orders is not None:
                other = plan_cost(chain, books, row, self.seats, orders)
                plan, cost = (orders, other) if other < cost else (plan, cost)
            if bound < proved <= cost:  # A bound above a real plan could only be a numerical fault.
                bound = proved
        return plan, bound


def _cached(
    name: str, game: BeerGame, conditions: Conditions, compute: Callable[[], Plans]
) -> Plans:
    if len(game.seats) != 1:
        raise UsageError(f"hindsight plans for one seat, and this game has {len(game.seats)}")

    def table() -> np.ndarray:
        plans = compute()
        bound = np.nan * plans.cost if plans.lower_bound is None else plans.lower_bound
        return np.column_stack([plans.cost, bound, plans.orders])

    arrays = [conditions.demand, conditions.capacity, conditions.delays]
    settings = f"{source_digest(*_SOURCES)} {name} {game.chain} {game.seat_nodes}"
    rows = remembered("hindsight", settings, [array.astype(np.int64) for array in arrays], table)
    rows = rows.reshape(-1, 2 + game.horizon)
    bound = None if np.isnan(rows[:, 1]).any() else rows[:, 1].copy()
    return Plans(rows[:, 0].copy(), rows[:, 2:].astype(np.int64), bound)
