"""Each head's log-likelihood and entropy, in PyTorch, over a minibatch of M draws.

Outputs are the first axis, because PyTorch's softmax is slow over a short last one.
"""

import numpy as np
import torch
from torch import Tensor

from .heads import Factored, Gaussian, Head


def log_probabilities(logits: Tensor, mask: Tensor) -> Tensor:
    """(A, M). Illegal actions get a finite floor, so that their entropy term is 0, not NaN."""
    return torch.where(mask, logits, -1e9).log_softmax(0)


def entropy(log_probs: Tensor) -> Tensor:
    return -(log_probs.exp() * log_probs).sum(0).mean()


def likelihood(
    head: Head, outputs: Tensor, log_std: Tensor, mask: np.ndarray, draw: np.ndarray
) -> tuple[Tensor, Tensor]:
    """(M,) and the mean entropy, for `outputs` (O, M), `mask` (M, A) and `draw` (M, ...).

    A Gaussian's two figures leave out their constant terms.
    """
    drawn = torch.from_numpy(draw.T.copy())
    if isinstance(head, Gaussian):
        noise = (drawn - outputs) * (-log_std).exp()[:, None]
        return -0.5 * noise.square().sum(0) - log_std.sum(), log_std.sum()
    if isinstance(head, Factored):
        parts = [outputs[part].log_softmax(0) for part in head.parts]
        chosen = [part.gather(0, row[None])[0] for part, row in zip(parts, drawn, strict=True)]
        return torch.stack(chosen).sum(0), entropy(torch.cat(parts))
    log_probs = log_probabilities(outputs, torch.from_numpy(mask.T.copy()))
    return log_probs.gather(0, drawn[None])[0], entropy(log_probs)
