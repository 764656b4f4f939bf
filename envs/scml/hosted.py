"""The stand-in for an agent that was written for the library."""

from typing import Any

import numpy as np

from ...errors import UsageError
from ..contract import Policy, State


class Hosted(Policy):
    """It is never asked to act: `Market.hosting` seats the agent itself."""

    def __init__(self, agent: str) -> None:
        self.agent = agent

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        raise UsageError(f"{self.agent} plays only inside the scml library; use `evaluate`")

    def state(self) -> State:
        return {}
