"""One agent's Q-learning."""

import numpy as np

from ....envs.contract import State
from ....errors import RlbenchError
from ....kernels import kernel
from ..actors.heads import sample_with_odds
from ..exploration import best_value
from ..independent import Student
from ..transitions import Transitions
from .settings import QSettings
from .table import QTable

MAX_ROWS = 10_000_000


class QStudent(Student):
    def __init__(self, settings: QSettings, action_count: int) -> None:
        self._settings = settings
        self._table = QTable(np.zeros((0, 4), np.uint32), np.zeros((0, action_count)))

    def explore(
        self, obs: np.ndarray, mask: np.ndarray, progress: float, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        odds = self._table.probabilities(obs, mask, self._settings.epsilon(progress))
        return sample_with_odds(odds, rng)

    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        data, table = transitions, self._table
        rows = table.rows_for(data.observations)
        if len(table) > MAX_ROWS:
            raise RlbenchError(f"over {MAX_ROWS:,} distinct observations: too many for a table")
        # Episodes run in step, so in time order the last moment would overwrite all the others.
        order = rng.permutation(len(data.action))
        row, action = rows[data.obs[order]], data.action[order]
        table.updated[row, action] = True
        error = q_updates(
            table.values,
            row,
            action,
            data.reward[order],
            rows[data.next_obs[order]],
            data.next_mask.take(order, axis=0),
            data.terminated[order],
            self._settings.rate(progress),
            self._settings.gamma,
        )
        return {"td_error": error, "table_rows": len(table)}

    def policy(self) -> QTable:
        return self._table

    def state(self) -> State:
        return self._table.state()

    def restore(self, state: State) -> None:
        self._table = QTable(**state)


@kernel
def q_updates(
    values: np.ndarray,
    row: np.ndarray,
    action: np.ndarray,
    reward: np.ndarray,
    next_row: np.ndarray,
    next_mask: np.ndarray,
    terminated: np.ndarray,
    rate: float,
    gamma: float,
) -> float:
    """Apply the Q-learning rule to each transition in turn. Returns the mean absolute error."""
    total = 0.0
    for index in range(len(row)):
        target = reward[index]
        if not terminated[index]:
            target += gamma * best_value(values, next_row[index], next_mask[index])
        error = target - values[row[index], action[index]]
        values[row[index], action[index]] += rate * error
        total += abs(error)
    return total / len(row)
