"""Chance for a batch of scenarios. Every draw is a pure function of a seed, a name and an index.

A named scenario draws from SHA-256, as SupplyChainBench does. That would allow only some
thousand episodes a second, so all others draw from SplitMix64, through the same samplers.
"""

import functools
import hashlib
import math
import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from numba.extending import overload, register_jitable

from ...kernels import kernel
from ..chance import scramble

_PREFIX = "live-y-domain-randomized-grpo-v1"
_BLOCK = 4096
POISSON, NEGATIVE_BINOMIAL = 0, 1
_SUFFIXES = "poisson", "geometric"


class Draws(ABC):
    seeds: np.ndarray
    """(B,) uint64, all of whose bits are even odds."""

    @abstractmethod
    def bits(self, name: str) -> np.ndarray:
        """(B,) uint64."""

    @abstractmethod
    def counts(
        self, kind: int, name: str, means: np.ndarray, roles: Sequence[str], *, offset: bool
    ) -> np.ndarray:
        """(B, weeks, roles) for `means` (B, weeks). With `offset`, a role's number is used too."""

    def uniform(self, name: str) -> np.ndarray:
        return _unit(self.bits(name))

    def digit(self, place: int) -> np.ndarray:
        """One of the seed's 16 hexadecimal digits, from the left."""
        return (self.seeds >> np.uint64(60 - 4 * place) & np.uint64(15)).astype(np.int64)

    def byte(self, place: int) -> np.ndarray:
        return 16 * self.digit(2 * place) + self.digit(2 * place + 1)


class Hashed(Draws):
    def __init__(self, scenarios: Sequence[str]) -> None:
        self.seeds = np.array([int(name, 16) for name in scenarios], np.uint64)
        self._keys = [f"{_PREFIX}|{name}|" for name in scenarios]

    def bits(self, name: str) -> np.ndarray:
        return np.array([_bits(key + name, 0) for key in self._keys], np.uint64)

    def counts(
        self, kind: int, name: str, means: np.ndarray, roles: Sequence[str], *, offset: bool
    ) -> np.ndarray:
        counts = np.zeros((*means.shape, len(roles)), np.int32)
        for row, week, role in np.ndindex(counts.shape):
            key = f"{self._keys[row]}{name}/week-{week + 1}/{roles[role]}/{_SUFFIXES[kind]}"
            counts[row, week, role] = _count(kind, key, means.item(row, week), role * offset)
        return counts


class Streamed(Draws):
    def __init__(self, seeds: np.ndarray) -> None:
        self.seeds = _bits_of_each(np.asarray(seeds, np.uint64), 0)

    def bits(self, name: str) -> np.ndarray:
        return _bits_of_each(self.seeds, _number(name))

    def counts(
        self, kind: int, name: str, means: np.ndarray, roles: Sequence[str], *, offset: bool
    ) -> np.ndarray:
        return _streamed_counts(kind, self.bits(name), means, len(roles))


@functools.cache
def _number(name: str) -> int:
    return zlib.crc32(name.encode())


def _bits(key: Any, index: int) -> Any:
    return int.from_bytes(hashlib.sha256(f"{key}|{index}".encode()).digest()[:8])


@overload(_bits)
def _compiled_bits(key: Any, index: int) -> Any:
    """Inside a kernel, a key is a uint64."""

    def bits(key: Any, index: int) -> Any:
        return scramble(key + np.uint64(index + 1) * np.uint64(0x9E3779B97F4A7C15))

    return bits


@register_jitable
def _unit(bits: Any) -> Any:
    return (bits >> np.uint64(11)) * 2.0**-53


@register_jitable(forceinline=True)
def _count(kind: int, key: Any, mean: float, offset: int) -> int:
    count = 0
    if kind == POISSON:
        floor, product, drawn = math.exp(-mean), 1.0, 0
        while count == drawn:
            # The product only falls, so spare draws do no harm, and they save a guessed branch.
            for _ in range(8):
                product *= _unit(_bits(key, _BLOCK * offset + drawn))
                count += int(product > floor)
                drawn += 1
        return count
    heads = 0  # The tails before the mean-th head, whose variance is twice their mean.
    while heads < mean:
        if _unit(_bits(key, offset + count + _BLOCK * heads)) >= 0.5:
            heads += 1
        else:
            count += 1
    return count


@kernel
def _bits_of_each(keys: np.ndarray, index: int) -> np.ndarray:
    bits = np.empty_like(keys)
    for row in range(len(keys)):
        bits[row] = _bits(keys[row], index)
    return bits


@kernel
def _streamed_counts(kind: int, keys: np.ndarray, means: np.ndarray, roles: int) -> np.ndarray:
    counts = np.empty((len(keys), means.shape[1], roles), np.int32)
    for row in range(len(keys)):
        for week in range(means.shape[1]):
            for role in range(roles):
                key = _bits(keys[row], week * roles + role)
                counts[row, week, role] = _count(kind, key, means[row, week], 0)
    return counts
