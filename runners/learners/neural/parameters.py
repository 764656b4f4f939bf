"""A student's weights, with their optimiser."""

import math
from collections.abc import Sequence

import numpy as np

from ....envs.contract import State
from ....errors import RlbenchError
from .adam import adam_step


class Parameters:
    """`arrays` are views of one vector, which Adam and the playing policy share."""

    def __init__(self, layers: Sequence[np.ndarray]) -> None:
        self._vector = np.concatenate(layers, axis=None)
        pieces = np.split(self._vector, np.cumsum([layer.size for layer in layers[:-1]]))
        self.arrays = [
            piece.reshape(layer.shape) for piece, layer in zip(pieces, layers, strict=True)
        ]
        self._gradient = np.empty_like(self._vector)
        self._moments = np.zeros((2, len(self._vector)), np.float32)
        self.descents = 0

    def descend(
        self, loss: float, slopes: Sequence[np.ndarray], rate: float, max_norm: float
    ) -> None:
        """`slopes` has an entry for each of `arrays`."""
        gradient = np.concatenate(slopes, axis=None, out=self._gradient)
        norm = math.sqrt(np.vdot(gradient, gradient))
        if not math.isfinite(loss + norm):
            raise RlbenchError(
                f"the loss turned NaN or infinite (loss {loss:g}, gradient norm {norm:g}); "
                "lower algorithm.lr or scale the rewards down"
            )
        if norm + 1e-6 > max_norm:
            gradient *= max_norm / (norm + 1e-6)
        self.descents += 1
        adam_step(self._vector, self._moments, gradient, self.descents, rate)

    def state(self) -> State:
        return {
            "params": self._vector.copy(),
            "moments": self._moments.copy(),
            "descents": self.descents,
        }

    def restore(self, state: State) -> None:
        self._vector[:] = state["params"]
        self._moments[:] = state["moments"]
        self.descents = state["descents"]
