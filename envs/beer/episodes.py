"""The environment contract, met by the chain's books."""

from collections.abc import Callable

import numpy as np

from ...kernels import lean_kernel
from ..contract import Episodes, Spec, Step
from .chain import (
    BACKLOG,
    ENTRIES,
    SPENT,
    STOCK,
    Books,
    Chain,
    charge,
    episode_cost,
    open_books,
    play_week,
)
from .laws import Conditions, longest_lead
from .observation import observe
from .settings import BeerSettings


def new_books(settings: BeerSettings, conditions: Conditions) -> Books:
    """Episodes that wait for their first orders."""
    size = len(conditions.demand)
    shape = size, 1 + settings.horizon + longest_lead(settings), len(settings.nodes)
    books = Books(
        week=np.empty(size, np.int32),
        ledger=np.empty((*shape, ENTRIES), np.int32),
        accounts=np.empty((*shape, 2)),
        demand=conditions.demand.copy(),
        capacity=conditions.capacity.copy(),
        delays=conditions.delays.copy(),
    )
    open_books(settings.chain, books, np.arange(size))
    return books


class BeerEpisodes(Episodes):
    """A step pays the charge of the week in which its order is placed, and the last step also
    the settlement and the terminal charge. So the rewards add up to minus the episode's cost.
    """

    def __init__(
        self,
        settings: BeerSettings,
        spec: Spec,
        conditions: Conditions,
        draw: Callable[[np.ndarray], Conditions],
    ) -> None:
        self.spec, self._settings, self._draw = spec, settings, draw
        self._chain, self._seats = settings.chain, np.array(settings.seat_nodes)
        self.books = new_books(settings, conditions)
        self._find_acting()

    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        books, conditions = self.books, self._draw(seeds)
        books.demand[rows] = conditions.demand
        books.capacity[rows] = conditions.capacity
        books.delays[rows] = conditions.delays
        open_books(self._chain, books, rows)
        self._find_acting()

    def step(self, actions: np.ndarray) -> Step:
        reward = np.zeros(self.acting.shape)
        _step(self._chain, self.books, self._seats, actions, reward)
        self._find_acting()
        terminated = ~self.acting
        ended = terminated[:, 0].copy()
        labels = np.zeros((len(ended), 0), np.bool_)
        return Step(reward, terminated, np.zeros(terminated.shape, np.bool_), ended, labels)

    def observe(self, agent: int) -> np.ndarray:
        return observe(self._chain, self.books, self._settings.seat_nodes[agent])

    def legal(self, agent: int) -> np.ndarray:
        return np.ones((len(self.acting), self._chain.max_order + 1), np.bool_)

    def render(self, row: int) -> np.ndarray:
        from .charts import picture  # Only a picture needs Matplotlib.

        return picture(self._settings, self.books.ledger[row], int(self.books.week[row]))

    def state(self) -> dict[str, np.ndarray]:
        return {name: array.copy() for name, array in self.books._asdict().items()}

    def restore(self, state: dict[str, np.ndarray]) -> None:
        self.books = Books(*(state[name].copy() for name in Books._fields))
        self._find_acting()

    def _find_acting(self) -> None:
        going = self.books.week[:, None] <= self._chain.horizon
        self.acting = going.repeat(len(self._seats), axis=1)


@lean_kernel
def _step(
    chain: Chain, books: Books, seats: np.ndarray, orders: np.ndarray, reward: np.ndarray
) -> None:
    ledger = books.ledger
    for row in range(len(ledger)):
        week = books.week[row]
        if week > chain.horizon:
            continue
        play_week(chain, books, row, seats, orders[row])
        for seat in range(len(seats)):
            node = seats[seat]
            if week == chain.horizon:
                paid = books.accounts[row, week - 1, node, SPENT]
                reward[row, seat] = paid - episode_cost(chain, books, row, node)
            else:
                stock, backlog = ledger[row, week, node, STOCK], ledger[row, week, node, BACKLOG]
                reward[row, seat] -= charge(chain, stock, backlog)
