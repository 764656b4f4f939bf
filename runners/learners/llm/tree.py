"""Many token sequences in one pass, with whatever they start with in common computed once.

Each distinct prefix is a node, which attends to its ancestors only and has its depth as its
position. So the logits, and their gradients, are those of the sequences taken one by one.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from transformers import DynamicCache

from .decoding import Tokens
from .model import Model

_ROOT = -1


class TokenTree:
    def __init__(self, model: Model) -> None:
        self._model, self._cache = model, DynamicCache()
        self._nodes: list[tuple[int, int]] = []
        """The parent and the token of each."""
        self._ancestry = np.zeros((0, 0), np.bool_)

    def logits_after(self, sequences: Sequence[Tokens]) -> tuple[Tensor, list[int]]:
        """Logits for each distinct sequence, and each sequence's row among them."""
        known = len(self._nodes)
        children = {node: index for index, node in enumerate(self._nodes)}
        rows = {sequence: row for row, sequence in enumerate(dict.fromkeys(sequences))}
        leaves = []
        for sequence in rows:
            parent = _ROOT
            for depth, token in enumerate(sequence, 1):
                child = children.get((parent, token))
                # An earlier pass left keys and values behind, but no logits.
                if child is None or (child < known and depth == len(sequence)):
                    child = children[parent, token] = len(self._nodes)
                    self._nodes.append((parent, token))
                parent = child
            leaves.append(parent - known)
        return self._compute(known, leaves), [rows[sequence] for sequence in sequences]

    def prune_to(self, trunk: Tokens) -> None:
        """Keep only as much of `trunk` as the first nodes spell."""
        kept = 0
        for node, token in zip(self._nodes, trunk, strict=False):
            if node != (kept - 1, token):
                break
            kept += 1
        self._cache.crop(kept - len(self._nodes))
        self._nodes, self._ancestry = self._nodes[:kept], self._ancestry[:kept, :kept]

    def _compute(self, known: int, leaves: list[int]) -> Tensor:
        model, new = self._model, self._nodes[known:]
        ancestry = self._ancestry = np.pad(self._ancestry, (0, len(new)))
        for index, (parent, _) in enumerate(new, known):
            if parent != _ROOT:
                ancestry[index] = ancestry[parent]
            ancestry[index, index] = True
        visible = model.tensor(ancestry[known:])
        mask = torch.where(visible, 0.0, -torch.inf).to(model.network.dtype)
        return model.network(
            input_ids=model.tensor([[token for _, token in new]]),
            attention_mask=mask[None, None],
            position_ids=visible.sum(1)[None] - 1,
            cache=self._cache,
            use_cache=True,
            logits_to_keep=model.tensor(leaves),
        ).logits[0]
