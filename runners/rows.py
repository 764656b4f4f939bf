"""Numbering the distinct rows of an array: positions for the solver, observations for learners."""

import numpy as np

from ..envs.chance import scramble
from ..kernels import kernel, lean_kernel


class RowIndex:
    """Numbers rows of 4-byte items in order of first appearance, comparing them bit by bit."""

    def __init__(self, width: int, dtype: type) -> None:
        self._dtype = dtype
        self._keys = _hash_keys(width, 0).astype(np.uint32)  # Narrow ones multiply faster.
        self._words = np.empty((0, width), np.uint32)
        self._slots = np.full(1, -1, np.int32)
        self._count = 0

    def __len__(self) -> int:
        return self._count

    @property
    def rows(self) -> np.ndarray:
        return self._words[: self._count].view(self._dtype)

    def add(self, rows: np.ndarray) -> np.ndarray:
        """Each row's number; new rows get the next ones."""
        if self._count + len(rows) > len(self._words):
            self._grow(2 * (self._count + len(rows)))
        return self._look_up(rows, insert=True)

    def find(self, rows: np.ndarray) -> np.ndarray:
        """Each row's number, or -1."""
        return self._look_up(rows, insert=False)

    def clear(self) -> None:
        self._slots.fill(-1)
        self._count = 0

    def _look_up(self, rows: np.ndarray, *, insert: bool) -> np.ndarray:
        words = np.ascontiguousarray(rows, self._dtype).view(np.uint32)
        if words.shape[1:] != self._keys.shape:
            raise ValueError(f"expected rows of {len(self._keys)} items, not shape {rows.shape}")
        numbers, count = _probe(words, self._keys, self._slots, self._words, self._count, insert)
        if insert:
            self._count = count
        return numbers

    def _grow(self, capacity: int) -> None:
        known = self.rows
        self._words = np.empty((capacity, len(self._keys)), np.uint32)
        self._slots = np.empty(1 << (2 * capacity).bit_length(), np.int32)
        self.clear()
        self._look_up(known, insert=True)


def digest(obs: np.ndarray) -> np.ndarray:
    """(B, 4) uint32: a 128-bit name for each float32 row. Stored Q-tables depend on it."""
    return _digest(np.ascontiguousarray(obs, np.float32).view(np.uint32)).view(np.uint32)


@kernel
def _hash_keys(width: int, family: int) -> np.ndarray:
    keys = np.empty(width, np.uint64)
    for column in range(width):
        keys[column] = scramble(np.uint64(2 * column + family + 1)) | np.uint64(1)
    return keys


@lean_kernel
def _hash(words: np.ndarray, row: int, keys: np.ndarray) -> np.uint64:
    """A multilinear hash, which the compiler can vectorise."""
    total = np.uint64(0)
    for column in range(len(keys)):
        total += np.uint64(words[row, column]) * np.uint64(keys[column])
    return scramble(total)


@kernel
def _digest(words: np.ndarray) -> np.ndarray:
    names = np.empty((len(words), 2), np.uint64)
    for family in range(2):
        keys = _hash_keys(words.shape[1], family)
        for row in range(len(words)):
            names[row, family] = _hash(words, row, keys)
    return names


@kernel
def _probe(
    words: np.ndarray,
    keys: np.ndarray,
    slots: np.ndarray,
    known: np.ndarray,
    count: int,
    insert: bool,
) -> tuple[np.ndarray, int]:
    numbers = np.empty(len(words), np.int32)
    last = len(slots) - 1
    for row in range(len(words)):
        slot = np.int64(_hash(words, row, keys) >> np.uint64(1)) & last
        while slots[slot] >= 0:
            number, difference = slots[slot], np.uint32(0)
            for column in range(len(keys)):
                difference = np.uint32(difference | words[row, column] ^ known[number, column])
            if difference == 0:
                break
            slot = (slot + 1) & last
        if slots[slot] < 0 and insert:
            for column in range(len(keys)):
                known[count, column] = words[row, column]
            slots[slot] = count
            count += 1
        numbers[row] = slots[slot]
    return numbers, count
