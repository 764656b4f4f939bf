"""Independent PPO (Schulman et al., 2017; de Witt et al., 2020)."""

from typing import Self

import numpy as np
from pydantic import Field, model_validator

from ....envs.agents.contract import State
from ....envs.contract import Benchmark, Spec
from ....errors import UsageError
from ....settings import Fraction
from ..independent import Student
from ..mlp import NetworkPolicy
from ..networks import NetworkAlgorithm


class IPPO(NetworkAlgorithm):
    lr: float = Field(3e-3, gt=0)
    gamma: Fraction = 1.0
    """Payoffs are undiscounted, so by default learning is too."""
    gae_lambda: Fraction = 0.95
    epochs: int = Field(4, ge=1, le=1000)
    minibatches: int = Field(4, ge=1)
    clip: float = Field(0.2, gt=0)
    value_weight: float = Field(0.5, ge=0)
    entropy_weight: float = Field(0.05, ge=0)

    def student(self, spec: Spec, agent: int, rng: np.random.Generator) -> Student:
        from .student import PPOStudent  # Only training needs PyTorch.

        return PPOStudent(self, spec.obs_sizes[agent], spec.action_count, self.replies(spec), rng)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> NetworkPolicy:
        return NetworkPolicy(state["layers"])

    @model_validator(mode="after")
    def _check_minibatches(self) -> Self:
        if 2 * self.minibatches > (size := self.rollout_size):
            raise UsageError(
                f"{self.minibatches} minibatches leave under 2 of a rollout's {size} steps in "
                "each; lower minibatches, or raise envs or rollout_length"
            )
        if self.pr2 and not self.hidden:
            raise UsageError("pr2=true needs a hidden layer")
        return self
