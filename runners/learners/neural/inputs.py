"""M rows of input to a first layer. Where they differ little, it is a sum of a few weights."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from ....kernels import kernel, lean_kernel
from .packing import PackedRows
from .tanh import fused

_SPARSE_SHARE = 0.3
"""Where more of the entries differ from the reference row, a matrix product is quicker."""


class Inputs(ABC):
    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def __getitem__(self, rows: np.ndarray | slice) -> "Inputs": ...

    @abstractmethod
    def array(self) -> np.ndarray: ...

    @abstractmethod
    def times(self, weights: np.ndarray) -> np.ndarray: ...

    @abstractmethod
    def weight_slopes(self, slopes: np.ndarray, total: np.ndarray) -> np.ndarray:
        """From the (M, width) `slopes` of what `times` gave, and their `total` over the rows."""


class Dense(Inputs):
    def __init__(self, rows: np.ndarray) -> None:
        self._rows = np.asarray(rows, np.float32)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, rows: np.ndarray | slice) -> Inputs:
        return Dense(self._rows[rows] if isinstance(rows, slice) else self._rows.take(rows, 0))

    def array(self) -> np.ndarray:
        return self._rows

    def times(self, weights: np.ndarray) -> np.ndarray:
        return self._rows @ weights

    def weight_slopes(self, slopes: np.ndarray, total: np.ndarray) -> np.ndarray:
        return self._rows.T @ slopes


class Sparse(Inputs):
    def __init__(self, packed: PackedRows, numbers: np.ndarray) -> None:
        self._packed, self._numbers = packed, numbers
        self._arrays = numbers, packed.reference, packed.starts, packed.columns, packed.values

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, rows: np.ndarray | slice) -> Inputs:
        return Sparse(self._packed, self._numbers[rows])

    def array(self) -> np.ndarray:
        return self._packed.unpacked(self._numbers)

    def times(self, weights: np.ndarray) -> np.ndarray:
        return _times(*self._arrays, weights, np.dot(self._packed.reference, weights))

    def weight_slopes(self, slopes: np.ndarray, total: np.ndarray) -> np.ndarray:
        return _weight_slopes(*self._arrays, slopes, total)


def inputs_of(rows: np.ndarray) -> Inputs:
    """`rows` in whichever form is quicker."""
    rows = np.ascontiguousarray(rows, np.float32)
    packed = PackedRows(rows.shape[1])
    if not packed.extend(rows, _SPARSE_SHARE * rows.size):
        return Dense(rows)
    return Sparse(packed, np.arange(len(rows)))


def inputs_from(packed: PackedRows, numbers: np.ndarray) -> Inputs:
    """The same for some rows that are packed already."""
    if len(packed.values) > _SPARSE_SHARE * len(packed) * len(packed.reference):
        return Dense(packed.unpacked(numbers))
    return Sparse(packed, numbers)


@lean_kernel
def _term(
    reference: np.ndarray, columns: np.ndarray, values: np.ndarray, entry: int, last: int
) -> tuple[Any, Any]:
    """An entry's column, and its excess over the reference. Past the `last` there is none."""
    column = columns[min(entry, last)]
    return column, (values[min(entry, last)] - reference[column]) * np.float32(entry <= last)


@kernel
def _times(
    numbers: np.ndarray,
    reference: np.ndarray,
    starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    weights: np.ndarray,
    shared: np.ndarray,
) -> np.ndarray:
    sums = np.empty((len(numbers), len(shared)), np.float32)
    for row, number in enumerate(numbers):
        for unit in range(len(shared)):
            sums[row, unit] = shared[unit]
        last = starts[number + 1] - 1
        for entry in range(starts[number], last + 1, 4):  # Four at a time, to save stores.
            a, of_a = _term(reference, columns, values, entry, last)
            b, of_b = _term(reference, columns, values, entry + 1, last)
            c, of_c = _term(reference, columns, values, entry + 2, last)
            d, of_d = _term(reference, columns, values, entry + 3, last)
            for unit in range(len(shared)):
                part = fused(of_b, weights[b, unit], fused(of_a, weights[a, unit], sums[row, unit]))
                sums[row, unit] = fused(of_d, weights[d, unit], fused(of_c, weights[c, unit], part))
    return sums


@kernel
def _weight_slopes(
    numbers: np.ndarray,
    reference: np.ndarray,
    starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    slopes: np.ndarray,
    total: np.ndarray,
) -> np.ndarray:
    found = np.empty((len(reference), len(total)), np.float32)
    for index in range(len(reference)):
        for unit in range(len(total)):
            found[index, unit] = reference[index] * total[unit]
    for row, number in enumerate(numbers):
        for entry in range(starts[number], starts[number + 1]):
            column = columns[entry]
            excess = values[entry] - reference[column]
            for unit in range(len(total)):
                found[column, unit] = fused(excess, slopes[row, unit], found[column, unit])
    return found
