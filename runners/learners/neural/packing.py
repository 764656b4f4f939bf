"""Observations stored exactly, as the few places where each differs from a reference row."""

import numpy as np

from ....envs.agents.contract import State
from ....kernels import kernel


class PackedRows:
    """A queue of float32 rows. Row r has its own `values` in `columns[starts[r] : starts[r + 1]]`.

    The reference is the least of each column in the first rows, which suits one-hot inputs and
    walls alike.
    """

    def __init__(self, width: int) -> None:
        self.reference = np.zeros(width, np.float32)
        self.starts = np.zeros(1, np.int64)
        self.columns = np.zeros(0, np.promote_types(np.min_scalar_type(width), np.uint16))
        self.values = np.zeros(0, np.float32)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def extend(self, rows: np.ndarray) -> None:
        if not len(self):
            self.reference = least(rows)
        changed = np.flatnonzero(rows != self.reference)
        ends = np.searchsorted(changed, rows.shape[1] * np.arange(1, len(rows) + 1))
        columns = (changed % rows.shape[1]).astype(self.columns.dtype)
        self.starts = np.concatenate([self.starts, self.starts[-1] + ends])
        self.columns = np.concatenate([self.columns, columns])
        self.values = np.concatenate([self.values, rows.ravel()[changed]])

    def first_within(self, size: float) -> int:
        """The first row from which the rest take at most `size` bytes."""
        entries = size // (self.columns.itemsize + self.values.itemsize)
        return int(np.searchsorted(self.starts, self.starts[-1] - int(entries)))

    def drop(self, count: int) -> None:
        cut = self.starts[count]
        self.starts = self.starts[count:] - cut
        self.columns, self.values = self.columns[cut:], self.values[cut:]

    def unpacked(self, numbers: np.ndarray) -> np.ndarray:
        return _unpack(numbers, self.reference, self.starts, self.columns, self.values)

    def state(self) -> State:
        return {name: array.copy() for name, array in vars(self).items()}

    def restore(self, state: State) -> None:
        vars(self).update({name: state[name].copy() for name in vars(self)})


@kernel
def least(rows: np.ndarray) -> np.ndarray:
    """Of each column. NumPy's `min` is slow along this axis."""
    found = rows[0].copy()
    for row in range(1, len(rows)):
        for column in range(len(found)):
            value = rows[row, column]
            found[column] = value if value < found[column] else found[column]
    return found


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
