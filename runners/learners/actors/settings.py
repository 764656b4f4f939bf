"""The settings of the algorithms that train an actor by the clipped policy gradient."""

import math
from typing import Annotated, ClassVar

import numpy as np
from gymnasium import spaces
from pydantic import Field

from ....envs.contract import Benchmark, Policy, Spec, State
from ....errors import UsageError
from ..neural.mlp import initial_layers
from ..neural.settings import NeuralAlgorithm
from .heads import Categorical, Head, head_for
from .policy import Actor, actor_from
from .scaling import Scaler


class ActorAlgorithm(NeuralAlgorithm):
    structural: ClassVar[tuple[str, ...]] = ("hidden", "normalize", "amounts")

    epochs: int = Field(4, ge=1, le=1000)
    minibatches: int = Field(4, ge=1)
    clip: float = Field(0.2, gt=0)
    entropy_weight: Annotated[float, Field(ge=0)] | None = None
    """By default, `softmax_entropy_weight` over discrete choices, and 0 for a Gaussian."""
    normalize: bool | None = None
    """Standardise inputs and values. By default, unless it is a plain game of 0s and 1s."""
    amounts: bool = True
    """Where discrete actions are amounts, round them from a Gaussian instead of a softmax."""
    start_std: float = Field(0.5, ge=1e-4, le=10)
    """A Gaussian's first standard deviation, where 1 is half the range of the action."""
    greedy: bool = False
    """Play the likeliest action outside training."""

    softmax_entropy_weight: ClassVar[float] = 0.01

    def head(self, spec: Spec) -> Head:
        return head_for(spec.action_space, amounts=self.amounts and spec.ordered_actions)

    def normalizes(self, spec: Spec) -> bool:
        if self.normalize is not None:
            return self.normalize
        small = all(np.abs([space.low, space.high]).max() <= 1 for space in spec.obs_spaces)
        return not (small and isinstance(self.head(spec), Categorical))

    def entropy_weight_for(self, head: Head) -> float:
        usual = 0.0 if head.spreads else self.softmax_entropy_weight
        return usual if self.entropy_weight is None else self.entropy_weight

    def first_weights(self, head: Head, inputs: int, rng: np.random.Generator) -> list[np.ndarray]:
        """An actor's layers, and then the logarithms of its deviations."""
        log_std = np.full(head.spreads, math.log(self.start_std), np.float32)
        return [*initial_layers([inputs, *self.hidden, head.outputs], 0.01, rng), log_std]

    def actor(self, spec: Spec, weights: list[np.ndarray]) -> Actor:
        """One that plays `weights` as they change."""
        scaler = Scaler(len(weights[0])).state() if self.normalizes(spec) else None
        state = {"layers": weights[:-1], "log_std": weights[-1], "scaler": scaler}
        return actor_from(self.head(spec), state, greedy=self.greedy)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Policy:
        return actor_from(self.head(benchmark.spec), state, greedy=self.greedy)


def require_one_agent(spec: Spec) -> None:
    if len(spec.agents) > 1:
        raise UsageError(f"it trains one agent, not {len(spec.agents)}")


def require_bounds(spec: Spec) -> None:
    if isinstance(spec.action_space, spaces.Box) and not spec.action_space.is_bounded():
        raise UsageError(f"it needs bounded actions, not {spec.action_space}")
