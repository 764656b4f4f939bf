"""A tanh network and its two passes, by BLAS and compiled loops.

A slope is the derivative of the loss with respect to something.
"""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from ....kernels import kernel
from .inputs import Dense, Inputs, inputs_of
from .tanh import activate, through_tanh

Layers = Sequence[np.ndarray]
Backward = Callable[[np.ndarray], list[np.ndarray]]
"""From the slopes of the outputs to those of each layer. Rows left off the end have none."""
Passes = Callable[[Layers, Inputs], tuple[np.ndarray, Backward]]

Widths = Annotated[tuple[Annotated[int, Field(ge=1, le=4096)], ...], Field(max_length=16)]
"""Of the hidden layers."""

_WIDE, _MANY = 200, 32

# glibc gives freed memory back to the system, so that every pass would fault its arrays in again,
# at twice the cost. Once it has freed one this large, it keeps them (mallopt(3)).
np.empty(30 << 20, np.uint8)


def initial_layers(sizes: Sequence[int], gain: float, rng: np.random.Generator) -> list[np.ndarray]:
    """Orthogonal weights (inputs, outputs), each followed by zero biases. `gain` is the head's."""
    layers = []
    gains = [math.sqrt(2)] * (len(sizes) - 2) + [gain]
    for (inputs, outputs), scale in zip(itertools.pairwise(sizes), gains, strict=True):
        basis, triangle = np.linalg.qr(rng.normal(size=sorted((inputs, outputs), reverse=True)))
        basis *= scale * np.sign(np.diag(triangle))
        layers += [basis if inputs >= outputs else basis.T, np.zeros(outputs)]
    return [np.ascontiguousarray(layer, np.float32) for layer in layers]


def forward(layers: Layers, obs: np.ndarray) -> np.ndarray:
    """(M, outputs). Only wide observations are worth packing for a single pass."""
    wide = obs.shape[1] >= _WIDE and len(obs) >= _MANY
    return passes(layers, inputs_of(obs) if wide else Dense(obs))[0]


def passes(layers: Layers, inputs: Inputs) -> tuple[np.ndarray, Backward]:
    hidden, outputs = [], inputs.times(layers[0])
    for index in range(2, len(layers), 2):
        activate(outputs, layers[index - 1])
        hidden.append(outputs)
        outputs = outputs @ layers[index]
    _add(outputs, layers[-1])

    def backward(slopes: np.ndarray) -> list[np.ndarray]:
        count, total = len(slopes), np.dot(np.ones(len(slopes), np.float32), slopes)
        found: list[np.ndarray] = []
        for values, weights in zip(hidden[::-1], layers[-2:0:-2], strict=True):
            found = [(slopes.T @ values[:count]).T, total, *found]
            slopes = slopes @ weights.T if slopes.shape[1] > 1 else _outer(slopes, weights)
            total = through_tanh(slopes, values)
        return [inputs[:count].weight_slopes(slopes, total), total, *found]

    return outputs, backward


@kernel
def _add(outputs: np.ndarray, biases: np.ndarray) -> None:
    """NumPy is slow over so short a last axis."""
    for row in range(len(outputs)):
        for column in range(len(biases)):
            outputs[row, column] += biases[column]


@kernel
def _outer(slopes: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """`slopes @ weights.T` for one output, for which NumPy does not call BLAS."""
    product, flat = np.empty((len(slopes), len(weights)), np.float32), weights.ravel()
    for row in range(len(slopes)):
        slope = slopes[row, 0]
        for unit in range(len(flat)):
            product[row, unit] = slope * flat[unit]
    return product
