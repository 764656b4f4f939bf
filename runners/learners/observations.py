"""A rollout's observations as input to PyTorch networks, with two exact savings."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from .mlp import forward


class Observations:
    """Small games repeat observations, so a network sees each distinct one once. Columns that
    never vary, such as walls, are folded into the first layer's bias.
    """

    def __init__(self, distinct: np.ndarray) -> None:
        varies = (distinct != distinct[0]).any(axis=0)
        self._folding = varies.mean() < 0.75  # Folding has a cost of its own.
        self._columns = torch.from_numpy(np.flatnonzero(varies))
        # Copies in PyTorch's own memory, since its matrix products vary with alignment.
        self._constant = torch.tensor(np.where(varies, 0, distinct[:1]))
        self._rows = torch.tensor(distinct.compress(varies, 1) if self._folding else distinct)

    def outputs(self, networks: Sequence[Sequence[Tensor]], obs: np.ndarray) -> list[Tensor]:
        """Each network's (outputs, M) for the M observations numbered `obs`."""
        needed = np.zeros(len(self._rows), np.bool_)
        needed[obs] = True
        inputs = self._rows.index_select(0, torch.from_numpy(np.flatnonzero(needed)))
        place = torch.from_numpy(needed.cumsum()[obs] - 1)
        outputs = (forward(self._folded(layers), inputs, torch.tanh).T for layers in networks)
        return [output.gather(1, place.expand(len(output), -1)) for output in outputs]

    def _folded(self, layers: Sequence[Tensor]) -> Sequence[Tensor]:
        if not self._folding:
            return layers
        weights, biases, *rest = layers
        return [weights.index_select(0, self._columns), biases + self._constant @ weights, *rest]
