"""Nested arrays and JSON values as one safetensors file, with no pickle.

Each array is stored under its path, such as `player_0/layers/2`. The rest is JSON in the byte
tensor `structure.json`, where an array stands as `{"$tensor": path}`.
"""

import json
from typing import Any

import numpy as np
import safetensors.numpy

_STRUCTURE = "structure.json"
_TENSOR = "$tensor"


def encode(tree: Any) -> bytes:
    tensors = {}

    def detach(node: Any, path: str) -> Any:
        if isinstance(node, np.ndarray):
            tensors[path[1:]] = np.asarray(node, order="C")
            return {_TENSOR: path[1:]}
        if isinstance(node, dict):
            return {key: detach(value, f"{path}/{key}") for key, value in node.items()}
        if isinstance(node, list | tuple):
            return [detach(value, f"{path}/{index}") for index, value in enumerate(node)]
        return node.item() if isinstance(node, np.generic) else node

    structure = json.dumps(detach(tree, "")).encode()
    return safetensors.numpy.save(tensors | {_STRUCTURE: np.frombuffer(structure, np.uint8)})


def decode(data: bytes) -> Any:
    tensors = safetensors.numpy.load(data)
    return json.loads(
        tensors[_STRUCTURE].tobytes(),
        object_hook=lambda node: tensors[node[_TENSOR]] if _TENSOR in node else node,
    )
