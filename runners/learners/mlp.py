"""A tanh network: trained as PyTorch tensors, and played as NumPy arrays without PyTorch."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from ...kernels import kernel

Widths = Annotated[tuple[Annotated[int, Field(ge=1, le=4096)], ...], Field(max_length=16)]
"""Of the hidden layers."""


def initial_layers(sizes: Sequence[int], gain: float, rng: np.random.Generator) -> list[np.ndarray]:
    """Orthogonal weights (inputs, outputs), each followed by zero biases. `gain` is the head's."""
    layers = []
    gains = [math.sqrt(2)] * (len(sizes) - 2) + [gain]
    for (inputs, outputs), scale in zip(itertools.pairwise(sizes), gains, strict=True):
        basis, triangle = np.linalg.qr(rng.normal(size=sorted((inputs, outputs), reverse=True)))
        basis *= scale * np.sign(np.diag(triangle))
        layers += [basis if inputs >= outputs else basis.T, np.zeros(outputs)]
    return [np.ascontiguousarray(layer, np.float32) for layer in layers]


def forward(layers: Sequence[Any], inputs: Any, tanh: Callable[[Any], Any]) -> Any:
    values = inputs @ layers[0] + layers[1]
    for weights, biases in zip(layers[2::2], layers[3::2], strict=True):
        values = tanh(values) @ weights + biases
    return values


@kernel
def softmax(logits: np.ndarray, mask: np.ndarray) -> np.ndarray:
    odds = np.zeros(logits.shape)
    for row in range(len(logits)):
        top, total = -np.inf, 0.0
        for action in range(logits.shape[1]):
            if mask[row, action]:
                top = max(top, logits[row, action])
        for action in range(logits.shape[1]):
            if mask[row, action]:
                odds[row, action] = math.exp(logits[row, action] - top)
                total += odds[row, action]
        for action in range(logits.shape[1]):
            odds[row, action] /= total
    return odds
