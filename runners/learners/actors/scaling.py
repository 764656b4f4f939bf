"""Standardising what goes into a network and what comes out, without disturbing what it does.

The statistics forget, since early play can be far wilder than late play. Whenever they move, the
layer next to them is changed to make up for it (PopArt; van Hasselt et al., 2016).
"""

from collections.abc import Sequence

import numpy as np

from ....envs.contract import State

_FORGETTING = 0.1
_CLIP = 10.0


class Scaler:
    def __init__(self, size: int) -> None:
        self._mean, self._std = np.zeros(size, np.float32), np.ones(size, np.float32)
        self._moments = np.zeros((2, size))
        self._batches = 0

    def standardised(self, values: np.ndarray) -> np.ndarray:
        scaled = values - self._mean
        scaled /= self._std
        return np.clip(scaled, -_CLIP, _CLIP, out=scaled)

    def original(self, values: np.ndarray) -> np.ndarray:
        return values * self._std + self._mean

    def follow_inputs(self, values: np.ndarray, networks: Sequence[Sequence[np.ndarray]]) -> None:
        if moved := self._follow(values):
            shift, stretch = moved
            for weights, biases, *_ in networks:
                biases += shift @ weights
                weights *= stretch[:, None]

    def follow_outputs(self, values: np.ndarray, network: Sequence[np.ndarray]) -> None:
        if moved := self._follow(values):
            (shift, stretch), (*_, weights, biases) = moved, network
            weights /= stretch
            biases[:] = (biases - shift) / stretch

    def _follow(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
        """How the mean and the deviation moved, in the old units. None the first time."""
        self._batches += 1
        share, (mean, variance) = max(1 / self._batches, _FORGETTING), self._moments
        gap = values.mean(axis=0, dtype=float) - mean
        variance += share * (values.var(axis=0, dtype=float) + (1 - share) * gap**2 - variance)
        mean += share * gap
        before = self._mean, self._std
        # A column that hardly varies keeps its scale, so that its first change is no shock.
        varies = np.sqrt(variance) > 1e-4 * np.abs(mean) + 1e-6
        self._mean = mean.astype(np.float32)
        self._std = np.where(varies, np.sqrt(variance), self._std).astype(np.float32)
        moved = (self._mean - before[0]) / before[1], self._std / before[1]
        return moved if self._batches > 1 else None

    def portable(self) -> dict[str, np.ndarray]:
        return {"mean": self._mean, "std": self._std, "clip": np.array(_CLIP)}

    def state(self) -> State:
        return {"std": self._std.copy(), "moments": self._moments.copy(), "batches": self._batches}

    def restore(self, state: State) -> None:
        self._std, self._moments = state["std"].copy(), state["moments"].copy()
        self._mean, self._batches = self._moments[0].astype(np.float32), state["batches"]
