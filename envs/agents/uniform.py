"""Random play."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ..contract import ActionSpace, MemorylessPolicy, State
from ..sampling import sample


def uniform_actions(space: ActionSpace, mask: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """One action for each row of `mask`, all legal ones being equally likely."""
    if isinstance(space, spaces.Discrete):
        return sample(mask, rng)
    shape = len(mask), *space.shape
    if isinstance(space, spaces.MultiDiscrete):
        return space.start + rng.integers(space.nvec, size=shape)
    return rng.uniform(space.low, space.high, shape).astype(space.dtype)


class UniformPolicy(MemorylessPolicy):
    def __init__(self, space: ActionSpace) -> None:
        self._space = space

    def probabilities(self, obs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return mask / mask.sum(axis=1, keepdims=True)

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        return uniform_actions(self._space, mask, rng), memory

    def state(self) -> State:
        return {}
