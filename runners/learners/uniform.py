"""The `random` baseline."""

from typing import Any

import numpy as np

from ...envs.agents.baseline import Baseline
from ...envs.agents.contract import MemorylessPolicy, State
from ...envs.contract import ActionSpace, Benchmark
from ...envs.sampling import uniform_actions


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


class Uniform(Baseline):
    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> UniformPolicy:
        return UniformPolicy(benchmark.spec.action_space)
