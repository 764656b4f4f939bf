"""Observations stored exactly, as the few places where each differs from a reference row."""

import math
from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from ....envs.contract import State
from ....kernels import kernel, lean_kernel

_SAMPLE = 16
_trailing_zeros: Any = trailing_zeros


class PackedRows:
    """A queue of float32 rows.

    Row r is the reference, but for its `values` in `columns[starts[r] : starts[r + 1]]`.
    """

    def __init__(self, width: int) -> None:
        self.reference = np.zeros(width, np.float32)
        self.starts = np.zeros(1, np.int64)
        self.columns, self.values = np.zeros(0, np.uint32), np.zeros(0, np.float32)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def extend(self, rows: np.ndarray, most: float = math.inf) -> bool:
        """Unless that takes over `most` values. What is usual in the first is the reference."""
        if not len(self):
            self.reference = _usual(rows)
        starts = _starts(rows, self.reference)
        if starts[-1] > most:
            return False
        columns, values = np.empty(starts[-1], np.uint32), np.empty(starts[-1], np.float32)
        _list(rows, self.reference, columns, values)
        self.starts = np.concatenate([self.starts, self.starts[-1] + starts[1:]])
        self.columns = np.concatenate([self.columns, columns])
        self.values = np.concatenate([self.values, values])
        return True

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
def _usual(rows: np.ndarray) -> np.ndarray:
    """Each column's value in most of a sample of the rows, by Boyer and Moore's majority vote."""
    found, lead = np.zeros(rows.shape[1], np.float32), np.zeros(rows.shape[1], np.float32)
    for row in range(0, len(rows), len(rows) // _SAMPLE + 1):
        for column in range(len(found)):
            value = rows[row, column]
            found[column] = leader = found[column] if lead[column] else value
            lead[column] += np.float32(1) if value == leader else np.float32(-1)
    return found


@lean_kernel
def _count(row: np.ndarray, reference: np.ndarray) -> np.int32:
    count = np.int32(0)
    for column in range(len(row)):
        count = np.int32(count + (row[column] != reference[column]))
    return count


@kernel
def _starts(rows: np.ndarray, reference: np.ndarray) -> np.ndarray:
    starts = np.zeros(len(rows) + 1, np.int64)
    for row in range(len(rows)):
        starts[row + 1] = starts[row] + _count(rows[row], reference)
    return starts


@kernel
def _list(rows: np.ndarray, reference: np.ndarray, columns: np.ndarray, values: np.ndarray) -> None:
    """Fill in the differences. A row's flags are read eight at a time, since most are 0."""
    words = np.zeros(len(reference) // 8 + 1, np.uint64)
    flags, entry = words.view(np.uint8), 0
    for row in range(len(rows)):
        for column in range(len(reference)):
            flags[column] = rows[row, column] != reference[column]
        for index in range(len(words)):
            word = words[index]
            while word:
                place = 8 * index + (np.int64(_trailing_zeros(word)) >> 3)
                columns[entry], values[entry] = place, rows[row, place]
                entry += 1
                word &= word - np.uint64(1)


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
