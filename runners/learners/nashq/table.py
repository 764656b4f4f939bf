"""The stage games met so far, and each agent's side of their equilibria."""

import numpy as np

from ....envs.contract import State
from ....errors import RlbenchError
from ....kernels import kernel
from ...rows import RowIndex, digest
from ..strategies import StrategyTable
from .stage import equilibria

MAX_ENTRIES = 4_000_000
_ARRAYS = ("legal", "payoffs", "visits", "strategies")


class StageGames:
    """A row for each state, which is known by its key: both observations' digests, and which
    agents act. One that does not act has action 0 alone.
    """

    def __init__(self, action_count: int) -> None:
        self._index = RowIndex(10, np.uint32)
        self._own = [RowIndex(4, np.uint32) for _ in range(2)]
        self.legal = np.zeros((0, 2, action_count), np.bool_)
        self.payoffs = np.zeros((0, 2, action_count, action_count))
        self.visits = np.zeros((0, action_count, action_count), np.int64)
        self.strategies = np.zeros((0, 2, action_count))

    def __len__(self) -> int:
        return len(self._index)

    def rows_for(self, obs: list[np.ndarray], acting: np.ndarray, legal: np.ndarray) -> np.ndarray:
        """Each state's row, adding rows as needed."""
        keys = np.column_stack([*map(digest, obs), acting.astype(np.uint32)])
        known, rows = len(self), self._index.add(keys)
        if len(self) > known:
            self._admit(known)
            fresh = rows >= known
            self.legal[rows[fresh]] = legal[fresh]
            self.solve(np.arange(known, len(self)))
        return rows

    def _admit(self, known: int) -> None:
        """Make room for the rows from `known`, and check that each agent can tell them apart."""
        if len(self) * self.legal.shape[2] ** 2 > MAX_ENTRIES:
            raise RlbenchError(f"{len(self):,} distinct states are too many for Nash-Q's table")
        for agent, own in enumerate(self._own):
            keys = self._keys_of(agent, known)[0]
            expected = len(own) + len(keys)
            own.add(keys)
            if len(own) < expected:
                raise RlbenchError(
                    "Nash-Q needs each agent to see the whole state, but one agent's observation "
                    "was the same in two states that the other could tell apart"
                )
        if len(self) > len(self.legal):
            for name in _ARRAYS:
                array = getattr(self, name)
                setattr(self, name, np.pad(array, [(0, len(self))] + [(0, 0)] * (array.ndim - 1)))

    def _keys_of(self, agent: int, first: int = 0) -> tuple[np.ndarray, np.ndarray]:
        """The agent's own digests in the rows from `first` in which it acts, and those rows."""
        rows = first + np.flatnonzero(self._index.rows[first:, 8 + agent])
        return self._index.rows[rows, 4 * agent : 4 * agent + 4], rows

    def solve(self, rows: np.ndarray) -> None:
        self.strategies[rows] = equilibria(self.payoffs[rows], self.legal[rows])

    def values(self, rows: np.ndarray) -> np.ndarray:
        """(M, 2): what each agent expects of the equilibrium."""
        distinct, place = np.unique(rows, return_inverse=True)
        first, second = self.strategies[distinct].transpose(1, 0, 2)
        return np.einsum("ga,gpab,gb->gp", first, self.payoffs[distinct], second)[place]

    def policy(self, agent: int) -> StrategyTable:
        keys, rows = self._keys_of(agent)
        return StrategyTable(keys, self.strategies[rows, agent])

    def state(self) -> State:
        arrays = {name: getattr(self, name)[: len(self)].copy() for name in _ARRAYS}
        return arrays | {"keys": self._index.rows.copy()}

    @classmethod
    def restored(cls, state: State) -> "StageGames":
        games = cls(state["legal"].shape[2])
        for name in _ARRAYS:
            setattr(games, name, state[name].copy())
        games._index.add(state["keys"])
        games._admit(0)
        return games


@kernel
def nash_updates(
    payoffs: np.ndarray,
    visits: np.ndarray,
    row: np.ndarray,
    actions: np.ndarray,
    target: np.ndarray,
    min_rate: float,
) -> float:
    """Move each played cell toward its (M, 2) `target`. Returns the mean absolute error."""
    total = 0.0
    for index in range(len(row)):
        game, first, second = row[index], actions[index, 0], actions[index, 1]
        visits[game, first, second] += 1
        rate = max(1 / visits[game, first, second], min_rate)
        for agent in range(2):
            error = target[index, agent] - payoffs[game, agent, first, second]
            payoffs[game, agent, first, second] += rate * error
            total += abs(error)
    return total / target.size
