"""Small games repeat observations, so a network sees each distinct one of a minibatch once."""

import numpy as np

from ....kernels import kernel
from .inputs import Inputs
from .mlp import Backward, Layers, Passes


class Minibatch:
    def __init__(self, passes: Passes, observations: Inputs, obs: np.ndarray) -> None:
        """`obs` are row numbers in `observations`."""
        distinct, self._place = _distinct(obs, len(observations))
        self._passes, self._inputs = passes, observations[distinct]

    def through(self, layers: Layers) -> tuple[np.ndarray, Backward]:
        """A row of outputs for each of `obs`, and the way back."""
        outputs, backward = self._passes(layers, self._inputs)
        place, count = self._place, len(outputs)
        return outputs.take(place, 0), lambda slopes: backward(summed(slopes, place, count))


@kernel
def summed(rows: np.ndarray, place: np.ndarray, count: int) -> np.ndarray:
    """(count, width): the sum of the `rows` that have each `place`."""
    totals = np.zeros((count, rows.shape[1]), np.float32)
    for row in range(len(rows)):
        target = place[row]
        for column in range(rows.shape[1]):
            totals[target, column] += rows[row, column]
    return totals


@kernel
def _distinct(numbers: np.ndarray, limit: int) -> tuple[np.ndarray, np.ndarray]:
    """`np.unique` with its inverse, for numbers below `limit`, without sorting."""
    rank, distinct = np.zeros(limit, np.int64), np.empty(len(numbers) + 1, np.int64)
    for number in numbers:
        rank[number] = 1
    count = 0
    for number in range(limit):
        present, rank[number], distinct[count] = rank[number], count, number
        count += present
    place = np.empty(len(numbers), np.int64)
    for index, number in enumerate(numbers):
        place[index] = rank[number]
    return distinct[:count], place
