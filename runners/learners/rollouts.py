"""The settings of every algorithm that learns from batches of played episodes."""

from typing import Self

import numpy as np
from pydantic import Field, model_validator

from ...envs.contract import Algorithm, Benchmark, Episodes, Reward, Spec
from ...envs.seeds import Purpose, episode_seeds
from ...errors import RlbenchError, UsageError
from .counterfactual import Relabeller

MAX_ROLLOUT = 1 << 20
MAX_FLOATS = 1 << 28


class RolloutAlgorithm(Algorithm):
    envs: int = Field(128, ge=1)
    """Episodes played side by side."""
    rollout_length: int = Field(32, ge=1)
    """Steps in each of them between two updates."""
    reward: Reward = "objective"
    """What is learned from. Scores and verification use the objective either way."""
    cut_short: bool = True
    """End a training episode once every formula's verdict is final. Shaped ones never are.

    Under `cer` the episode runs on, and each counterfactual ends with its own verdict instead.
    """
    cer: bool = False
    """Counterfactual experience replay: learn from each step in every state of the automaton."""

    @property
    def rollout_size(self) -> int:
        return self.envs * self.rollout_length

    @property
    def discrete_only(self) -> bool:
        return True

    def check(self, benchmark: Benchmark) -> None:
        spec = benchmark.spec
        if self.discrete_only and not spec.action_count:
            raise UsageError(f"it needs Discrete actions, not {spec.action_space}")
        spec.check_reward(self.reward)
        if self.cer:
            if not spec.objectives:
                raise UsageError("counterfactual replay needs formulas, and the benchmark has none")
            floats = self.rollout_size * max(spec.objectives.sizes) * max(spec.obs_sizes)
            limit_floats(floats, "a rollout's counterfactuals", "envs or rollout_length")

    def start_episodes(self, benchmark: Benchmark, rng: np.random.Generator) -> Episodes:
        # A verdict that is final for the real automata is still open for the counterfactual ones.
        return benchmark.episodes(
            episode_seeds(rng, self.envs, Purpose.TRAINING),
            reward=self.reward,
            cut_short=self.cut_short and not self.cer,
        )

    def relabeller(self, spec: Spec, agent: int) -> Relabeller | None:
        return Relabeller(spec, agent, settle=self.cut_short) if self.cer else None

    @model_validator(mode="after")
    def _check_the_rollout(self) -> Self:
        if (size := self.rollout_size) > MAX_ROLLOUT:
            raise UsageError(f"envs x rollout_length is {size:,}; the limit is {MAX_ROLLOUT:,}")
        if self.cer and self.reward == "shaped":
            raise UsageError(
                "cer=true cannot go with reward=shaped: only the objective's reward can be "
                "worked out for another automaton state"
            )
        return self


def limit_floats(count: int, what: str, remedy: str) -> None:
    if count > MAX_FLOATS:
        raise UsageError(
            f"{what} would hold {count:,} numbers, and the limit is {MAX_FLOATS:,}; lower {remedy}"
        )


def require_finite(agent: str, reward: np.ndarray, obs: np.ndarray) -> None:
    if not np.isfinite(reward).all():
        raise RlbenchError(f"the benchmark paid {agent} a reward that is NaN or infinite")
    if not np.isfinite(obs).all():
        raise RlbenchError(f"the benchmark showed {agent} a value that is NaN or infinite")
