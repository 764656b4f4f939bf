"""A student's weights as PyTorch tensors, with their optimiser."""

import contextlib
import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from ...envs.agents.contract import State
from ...errors import RlbenchError
from .adam import adam_step


@contextlib.contextmanager
def training() -> Iterator[None]:
    """Gradients on, and one thread: sums depend on the thread count, and results must not."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.enable_grad():
            yield
    finally:
        torch.set_num_threads(threads)


class Parameters:
    """`tensors` and `arrays` are views of one vector, which Adam and the playing policy share."""

    def __init__(self, layers: Sequence[np.ndarray]) -> None:
        self._vector = torch.cat([torch.from_numpy(layer).ravel() for layer in layers])
        pieces = self._vector.split([layer.size for layer in layers])
        self.tensors = [
            piece.view(layer.shape).detach().requires_grad_()
            for piece, layer in zip(pieces, layers, strict=True)
        ]
        self.arrays = [tensor.detach().numpy() for tensor in self.tensors]
        self._moments = np.zeros((2, len(self._vector)), np.float32)
        self.descents = 0

    def descend(self, loss: Tensor, rate: float, max_norm: float) -> None:
        used = [tensor for tensor in self.tensors if tensor.numel()]
        gradient = torch.cat([part.ravel() for part in torch.autograd.grad(loss, used)])
        norm = torch.linalg.vector_norm(gradient).item()
        if not math.isfinite(loss.item() + norm):
            raise RlbenchError(
                f"the loss turned NaN or infinite (loss {loss.item():g}, gradient norm {norm:g}); "
                "lower algorithm.lr or scale the rewards down"
            )
        gradient *= min(1.0, max_norm / (norm + 1e-6))
        self.descents += 1
        adam_step(self._vector.numpy(), self._moments, gradient.numpy(), self.descents, rate)

    def state(self) -> State:
        return {
            "params": self._vector.numpy().copy(),
            "moments": self._moments.copy(),
            "descents": self.descents,
        }

    def restore(self, state: State) -> None:
        self._vector.numpy()[:] = state["params"]
        self._moments[:] = state["moments"]
        self.descents = state["descents"]
