"""The same passes in plain PyTorch, on any device."""

import numpy as np
import torch

from ..device import pytorch_training
from .inputs import Inputs
from .mlp import Backward, Layers


@pytorch_training()
def passes(device: str, layers: Layers, inputs: Inputs) -> tuple[np.ndarray, Backward]:
    # Copies in PyTorch's own memory, since its matrix products vary with alignment.
    tensors = [torch.tensor(layer, device=device, requires_grad=True) for layer in layers]
    outputs = torch.tensor(inputs.array(), device=device) @ tensors[0] + tensors[1]
    for weights, biases in zip(tensors[2::2], tensors[3::2], strict=True):
        outputs = outputs.tanh() @ weights + biases

    @pytorch_training()
    def backward(slopes: np.ndarray) -> list[np.ndarray]:
        given = torch.tensor(slopes, device=device)
        found = torch.autograd.grad(outputs[: len(slopes)], tensors, given)
        return [part.cpu().numpy() for part in found]

    return outputs.detach().cpu().numpy(), backward
