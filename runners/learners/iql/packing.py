"""Observations stored exactly, as their differences from the first one seen."""

import numpy as np

from ....envs.agents.contract import State
from ....kernels import kernel


class PackedRows:
    """A queue of float32 rows. Row r differs in `columns[starts[r] : starts[r + 1]]`."""

    def __init__(self, width: int) -> None:
        self._reference = np.zeros(width, np.float32)
        self._starts = np.zeros(1, np.int64)
        self._columns = np.zeros(0, np.promote_types(np.min_scalar_type(width), np.uint16))
        self._values = np.zeros(0, np.float32)

    def __len__(self) -> int:
        return len(self._starts) - 1

    def extend(self, rows: np.ndarray) -> None:
        if not len(self):
            self._reference = rows[0].copy()
        changed = np.flatnonzero(rows != self._reference)
        ends = np.searchsorted(changed, rows.shape[1] * np.arange(1, len(rows) + 1))
        columns = (changed % rows.shape[1]).astype(self._columns.dtype)
        self._starts = np.concatenate([self._starts, self._starts[-1] + ends])
        self._columns = np.concatenate([self._columns, columns])
        self._values = np.concatenate([self._values, rows.ravel()[changed]])

    def first_within(self, size: float) -> int:
        """The first row from which the rest take at most `size` bytes."""
        entries = size // (self._columns.itemsize + self._values.itemsize)
        return int(np.searchsorted(self._starts, self._starts[-1] - int(entries)))

    def drop(self, count: int) -> None:
        cut = self._starts[count]
        self._starts = self._starts[count:] - cut
        self._columns, self._values = self._columns[cut:], self._values[cut:]

    def take(self, numbers: np.ndarray) -> np.ndarray:
        rows = _unpack(numbers.ravel(), self._reference, self._starts, self._columns, self._values)
        return rows.reshape(*numbers.shape, len(self._reference))

    def state(self) -> State:
        return {name.lstrip("_"): array.copy() for name, array in vars(self).items()}

    def restore(self, state: State) -> None:
        self._reference, self._starts = state["reference"].copy(), state["starts"].copy()
        self._columns, self._values = state["columns"].copy(), state["values"].copy()


@kernel
def _unpack(
    numbers: np.ndarray,
    reference: np.ndarray,
    starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
) -> np.ndarray:
    rows = np.empty((len(numbers), len(reference)), np.float32)
    for row, number in enumerate(numbers):
        for column in range(len(reference)):
            rows[row, column] = reference[column]
        for entry in range(starts[number], starts[number + 1]):
            rows[row, columns[entry]] = values[entry]
    return rows
