"""A tanh network whose last hidden layer is a GRU (Cho et al., 2014).

Its layers are a plain network that gives the three gates' inputs, the recurrent weights and
biases, and a linear head.
"""

from collections.abc import Sequence

import numpy as np

from ....kernels import kernel, lean_kernel
from ..neural.inputs import Inputs
from ..neural.mlp import Backward, Layers, Passes, forward, initial_layers
from ..neural.tanh import tanh

_HALF, _ONE = np.float32(0.5), np.float32(1)


def initial_gru(sizes: Sequence[int], gain: float, rng: np.random.Generator) -> list[np.ndarray]:
    *before, width, outputs = sizes
    return [
        *initial_layers([*before, 3 * width], 1.0, rng),
        *initial_layers([width, 3 * width], 1.0, rng),
        *initial_layers([width, outputs], gain, rng),
    ]


def remember(layers: Layers, obs: np.ndarray, memory: np.ndarray) -> np.ndarray:
    """(B, width): the memory after one more observation."""
    return _step(layers, forward(layers[:-4], obs), memory)[0]


def recall(passes: Passes, layers: Layers, obs: Inputs, known: np.ndarray) -> np.ndarray:
    """(B, width): the memory after those of the T x B rows of `obs` that are `known` (T, B)."""
    memory = np.zeros((known.shape[1], len(layers[-2])), np.float32)
    gates = passes(layers[:-4], obs)[0].reshape(*known.shape, len(layers[-3]))
    for each, counts in zip(gates, known, strict=True):
        if counts.any():
            np.copyto(memory, _step(layers, each, memory)[0], where=counts[:, None])
    return memory


def unroll(
    passes: Passes, layers: Layers, obs: Inputs, memory: np.ndarray
) -> tuple[np.ndarray, Backward]:
    """`passes` for T x B rows of `obs`, from `memory` (B, width), and back through time."""
    (size, width), (echoing, _, head, offsets) = memory.shape, layers[-4:]
    gates, through_body = passes(layers[:-4], obs)
    memories, kept = [memory], []
    for each in gates.reshape(-1, size, 3 * width):
        memory, inner = _step(layers, each, memory)
        memories.append(memory)
        kept.append(inner)
    stacked = np.concatenate(memories)

    def backward(slopes: np.ndarray) -> list[np.ndarray]:
        count = len(slopes)
        of_memories = np.dot(slopes, head.T).reshape(-1, size, width)
        of_gates, of_echoes = np.empty((2, len(of_memories), size, 3 * width), np.float32)
        carried = np.zeros((size, width), np.float32)
        for time in reversed(range(len(of_memories))):
            carried += of_memories[time]
            _cell_slopes(carried, memories[time], kept[time], of_gates[time], of_echoes[time])
            carried += np.dot(of_echoes[time], echoing.T)
        of_echoes = of_echoes.reshape(count, -1)
        return [
            *through_body(of_gates.reshape(count, -1)),
            *(np.dot(stacked[:count].T, of_echoes), of_echoes.sum(axis=0)),
            *(np.dot(stacked[size : size + count].T, slopes), slopes.sum(axis=0)),
        ]

    return np.dot(stacked[size:], head) + offsets, backward


def _step(layers: Layers, gates: np.ndarray, memory: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return _cell(gates, np.dot(memory, layers[-4]), layers[-3], memory)


@lean_kernel
def _sigmoid(x: np.float32) -> np.float32:
    return _HALF + _HALF * tanh(_HALF * x)


@kernel
def _cell(
    gates: np.ndarray, echo: np.ndarray, biases: np.ndarray, memory: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The new memory, and (B, 4, width): the reset and update gates, the candidate and its echo."""
    size, width = memory.shape
    gates, echo = gates.reshape(size, 3, width), echo.reshape(size, 3, width)
    biases = biases.reshape(3, width)
    new, inner = np.empty_like(memory), np.empty((size, 4, width), np.float32)
    for row in range(size):
        for gate in range(2):
            for unit in range(width):
                total = gates[row, gate, unit] + echo[row, gate, unit] + biases[gate, unit]
                inner[row, gate, unit] = _sigmoid(total)
        for unit in range(width):
            inner[row, 3, unit] = heard = echo[row, 2, unit] + biases[2, unit]
            inner[row, 2, unit] = tanh(gates[row, 2, unit] + inner[row, 0, unit] * heard)
        for unit in range(width):
            fresh = inner[row, 2, unit]
            new[row, unit] = fresh + inner[row, 1, unit] * (memory[row, unit] - fresh)
    return new, inner


@kernel
def _cell_slopes(
    slopes: np.ndarray,
    memory: np.ndarray,
    inner: np.ndarray,
    of_gates: np.ndarray,
    of_echo: np.ndarray,
) -> None:
    """Turn the new memory's `slopes` into the old one's, but for its echo, and fill the rest."""
    size, width = memory.shape
    of_gates, of_echo = of_gates.reshape(size, 3, width), of_echo.reshape(size, 3, width)
    for row in range(size):
        for unit in range(width):
            reset, update, fresh = inner[row, 0, unit], inner[row, 1, unit], inner[row, 2, unit]
            slope = slopes[row, unit]
            of_fresh = slope * (_ONE - update) * (_ONE - fresh * fresh)
            of_reset = of_fresh * inner[row, 3, unit] * reset * (_ONE - reset)
            of_update = slope * (memory[row, unit] - fresh) * update * (_ONE - update)
            of_gates[row, 0, unit] = of_echo[row, 0, unit] = of_reset
            of_gates[row, 1, unit] = of_echo[row, 1, unit] = of_update
            of_gates[row, 2, unit], of_echo[row, 2, unit] = of_fresh, of_fresh * reset
            slopes[row, unit] = slope * update
