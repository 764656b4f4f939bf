"""The settings of the algorithms that train networks, and PR2's action values."""

from typing import ClassVar

import numpy as np
from pydantic import Field

from ...envs.contract import Benchmark, Spec
from ...errors import UsageError
from .independent import IndependentAlgorithm
from .neural.settings import NeuralAlgorithm

MAX_JOINT_ACTIONS = 8192


class NetworkAlgorithm(NeuralAlgorithm, IndependentAlgorithm):
    structural: ClassVar[tuple[str, ...]] = ("hidden", "pr2")

    pr2: bool = False
    """Learn a value for each joint action, and expect the others to favour the helpful ones."""
    pr2_temperature: float = Field(1.0, ge=1e-6)
    """In units of reward. The lower it is, the more help is expected."""

    def replies(self, spec: Spec) -> int:
        return spec.action_count ** (len(spec.agents) - 1) if self.pr2 else 1

    def check(self, benchmark: Benchmark) -> None:
        super().check(benchmark)
        spec = benchmark.spec
        if not self.pr2:
            return
        if spec.turn_based or len(spec.agents) < 2:
            raise UsageError("PR2 needs two or more agents that act at the same time")
        if (joint := spec.action_count * self.replies(spec)) > MAX_JOINT_ACTIONS:
            raise UsageError(
                f"PR2 learns a value for each of {joint:,} joint actions; "
                f"the limit is {MAX_JOINT_ACTIONS:,}"
            )


def anticipated(values: np.ndarray, action_count: int, temperature: float) -> np.ndarray:
    """(..., A) from (..., A x replies): each action's value if the others reply by the softmax
    of the agent's own values (PR2; Wen et al., 2019). With one reply, that is `values`.
    """
    if values.shape[-1] == action_count:
        return values
    joint = values.reshape(*values.shape[:-1], action_count, -1)
    odds = np.exp((joint - joint.max(axis=-1, keepdims=True)) / temperature)
    return (odds * joint).sum(axis=-1) / odds.sum(axis=-1)
