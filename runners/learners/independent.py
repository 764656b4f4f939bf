"""Independent learning: agents share the episodes, and each learns from its own transitions."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from pydantic import Field, model_validator

from ...envs.contract import Benchmark, Reward, Spec
from ...envs.sampling import sample
from ...errors import RlbenchError, UsageError
from ..seeds import Purpose, episode_seeds
from .contract import Algorithm, Learner, Policy, State
from .transitions import Timeline, Transitions

MAX_ROLLOUT = 1 << 20


class Student(ABC):
    """One agent's part of an independent learner. `progress` runs from 0 to 1 over the budget."""

    @abstractmethod
    def explore(self, obs: np.ndarray, mask: np.ndarray, progress: float) -> np.ndarray:
        """(B, A): the action probabilities used while training."""

    @abstractmethod
    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]: ...

    @abstractmethod
    def policy(self) -> Policy: ...

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def restore(self, state: State) -> None: ...


class IndependentAlgorithm(Algorithm):
    envs: int = Field(128, ge=1)
    """Episodes played side by side."""
    rollout_length: int = Field(32, ge=1)
    """Steps in each of them between two updates."""
    lr: float
    anneal_lr: bool = True
    """Lower the learning rate linearly to zero over the budget."""
    reward: Reward = "objective"
    """What is learned from. Scores and verification use the objective either way."""
    cut_short: bool = True
    """End a training episode once every formula's verdict is final. Shaped ones never are."""

    @abstractmethod
    def student(self, obs_size: int, action_count: int, rng: np.random.Generator) -> Student: ...

    def rate(self, progress: float) -> float:
        return self.lr * (1 - progress) if self.anneal_lr else self.lr

    def check(self, spec: Spec) -> None:
        if not spec.action_count:
            raise UsageError(f"it needs Discrete actions, not {spec.action_space}")
        spec.check_reward(self.reward)

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        return IndependentLearner(self, benchmark, steps, rng)

    @model_validator(mode="after")
    def _limit_the_rollout(self) -> Self:
        if (size := self.envs * self.rollout_length) > MAX_ROLLOUT:
            raise UsageError(f"envs x rollout_length is {size:,}; the limit is {MAX_ROLLOUT:,}")
        return self


class IndependentLearner(Learner):
    def __init__(
        self,
        settings: IndependentAlgorithm,
        benchmark: Benchmark,
        budget: int,
        rng: np.random.Generator,
    ) -> None:
        spec, envs, length = benchmark.spec, settings.envs, settings.rollout_length
        self._settings, self._spec, self._budget, self._rng = settings, spec, budget, rng
        self._students = [settings.student(size, spec.action_count, rng) for size in spec.obs_sizes]
        self._timelines = [
            Timeline(envs, length, size, spec.action_count) for size in spec.obs_sizes
        ]
        self._episodes = benchmark.episodes(
            episode_seeds(rng, envs, Purpose.TRAINING),
            reward=settings.reward,
            cut_short=settings.cut_short,
        )

    def update(self) -> dict[str, float]:
        progress = self.steps / self._budget
        self._collect(progress)
        self.steps += self._settings.envs * self._settings.rollout_length
        figures: dict[str, float] = {}
        for name, student, timeline in zip(
            self._spec.agents, self._students, self._timelines, strict=True
        ):
            transitions = timeline.close()
            if not np.isfinite(transitions.reward).all():
                raise RlbenchError(f"the benchmark paid {name} a reward that is NaN or infinite")
            if not np.isfinite(transitions.observations).all():
                raise RlbenchError(f"the benchmark showed {name} a value that is NaN or infinite")
            if len(transitions.action):
                learned = student.learn(transitions, progress, self._rng)
                figures |= {f"{name}.{key}": value for key, value in learned.items()}
        return figures

    def _collect(self, progress: float) -> None:
        episodes, length = self._episodes, self._settings.rollout_length
        for moment in range(1, length + 1):
            actions = self._spec.blank_actions(self._settings.envs)
            for agent, student in enumerate(self._students):
                obs, mask = self._look(agent, moment)
                if (rows := episodes.deciding(agent)) is not None:
                    odds = student.explore(obs[rows], mask[rows], progress)
                    actions[rows, agent] = chosen = sample(odds, self._rng)
                    taken = odds[np.arange(len(odds)), chosen]
                    self._timelines[agent].chose(moment, rows, chosen, taken)
            step = episodes.step(actions)
            timed_out = step.truncated.any()
            for agent, timeline in enumerate(self._timelines):
                timeline.got(moment, step, agent)
                if timed_out:
                    timeline.timed_out(moment, episodes.observe(agent), episodes.legal(agent))
            if len(ended := np.flatnonzero(step.ended)):
                episodes.reset(ended, episode_seeds(self._rng, len(ended), Purpose.TRAINING))
        for agent in range(len(self._students)):
            self._look(agent, length + 1)

    def _look(self, agent: int, moment: int) -> tuple[np.ndarray, np.ndarray]:
        obs, mask = self._episodes.observe(agent), self._episodes.legal(agent)
        self._timelines[agent].saw(moment, obs, mask, self._episodes.acting[:, agent])
        return obs, mask

    def policies(self) -> Sequence[Policy]:
        return [student.policy() for student in self._students]

    def state(self) -> State:
        return {
            "learned": [student.state() for student in self._students],
            "steps": self.steps,
            "rng": self._rng.bit_generator.state,
            "episodes": self._episodes.state(),
            "open_decisions": [timeline.state() for timeline in self._timelines],
        }

    def restore(self, state: State) -> None:
        self.inherit(state["learned"])
        self.steps = state["steps"]
        self._rng.bit_generator.state = state["rng"]
        self._episodes.restore(state["episodes"])
        for timeline, decisions in zip(self._timelines, state["open_decisions"], strict=True):
            timeline.restore(decisions)

    def inherit(self, learned: Any) -> None:
        for student, state in zip(self._students, learned, strict=True):
            student.restore(state)
