"""A tanh network whose last hidden layer is a GRU (Cho et al., 2014).

Its layers are a plain network that gives the three gates' inputs, the recurrent weights and
biases, and a linear head. `library` is `numpy` or `torch`, so that play needs no PyTorch.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..mlp import forward, initial_layers


def initial_gru(sizes: Sequence[int], gain: float, rng: np.random.Generator) -> list[np.ndarray]:
    *before, width, outputs = sizes
    return [
        *initial_layers([*before, 3 * width], 1.0, rng),
        *initial_layers([width, 3 * width], 1.0, rng),
        *initial_layers([width, outputs], gain, rng),
    ]


def unroll(layers: Sequence[Any], obs: Any, memory: Any, library: Any) -> Any:
    """(T, B, width): the memory after each of `obs` (T, B, size), from `memory` (B, width)."""
    memories = []
    for gates in forward(layers[:-4], obs, library.tanh):
        memory = _cell(layers, gates, memory, library)
        memories.append(memory)
    return library.stack(memories)


def recall(layers: Sequence[np.ndarray], obs: np.ndarray, known: np.ndarray) -> np.ndarray:
    """(B, width): the memory after the rows of `obs` (T, B, size) that are `known` (T, B)."""
    memory = np.zeros((obs.shape[1], len(layers[-2])), np.float32)
    for gates, counts in zip(forward(layers[:-4], obs, np.tanh), known, strict=True):
        memory = np.where(counts[:, None], _cell(layers, gates, memory, np), memory)
    return memory


def head(layers: Sequence[Any], memory: Any) -> Any:
    return memory @ layers[-2] + layers[-1]


def _cell(layers: Sequence[Any], gates: Any, memory: Any, library: Any) -> Any:
    width = memory.shape[1]
    echo = memory @ layers[-4] + layers[-3]
    opened = 0.5 + 0.5 * library.tanh(0.5 * (gates + echo)[:, : 2 * width])  # The sigmoid.
    fresh = library.tanh(gates[:, 2 * width :] + opened[:, :width] * echo[:, 2 * width :])
    return fresh + opened[:, width:] * (memory - fresh)
