"""Independent learning: agents share the episodes, and each learns from its own transitions."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from pydantic import Field

from ...envs.contract import Benchmark, Learner, Policy, Spec, State
from ...envs.seeds import Purpose, episode_seeds
from ...settings import Fraction
from ..store.manifest import Figure
from .actors.heads import Categorical, Head
from .ledger import Ledger
from .rollouts import RolloutAlgorithm, require_finite
from .transitions import Timeline, Transitions


class Student(ABC):
    """One agent's part of an independent learner. `progress` runs from 0 to 1 over the budget."""

    memory_size: int = 0
    """How many numbers it remembers within an episode. They start as zeros."""
    relabels: ClassVar[bool] = False
    """Under `cer`, it takes the real transitions and makes its own counterfactuals."""

    def perceive(self, obs: np.ndarray, memory: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What `explore` is given in place of `obs`, and the new memory."""
        return obs, memory

    @abstractmethod
    def explore(
        self, obs: np.ndarray, mask: np.ndarray, progress: float, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """A training draw for each row, and its probability."""

    @abstractmethod
    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]: ...

    @abstractmethod
    def policy(self) -> Policy: ...

    @abstractmethod
    def state(self) -> State:
        """What it has learned."""

    @abstractmethod
    def restore(self, state: State) -> None: ...

    def experience(self) -> State:
        """What it needs to resume, but a finished run drops: a replay buffer."""
        return {}

    def restore_experience(self, state: State) -> None:  # noqa: B027
        """By default there is none."""


class IndependentAlgorithm(RolloutAlgorithm):
    added_later: ClassVar[dict[str, Any]] = {"episodes": None, "threshold": None}

    lr: float
    gamma: Fraction = 1.0
    anneal_lr: bool = True
    """Lower the learning rate linearly to zero over the budget."""
    episodes: int | None = Field(None, ge=1)
    """Stop after this many, if the steps last. Schedules follow whichever is nearer its end."""
    threshold: float | None = None
    """Record training's totals, and how soon the policy's own score reaches this."""

    @abstractmethod
    def student(self, spec: Spec, agent: int, rng: np.random.Generator) -> Student: ...

    def head(self, spec: Spec) -> Head:
        """The form of its students' draws."""
        return Categorical(spec.action_count)

    def replies(self, spec: Spec) -> int:
        """How many joint actions of the others a student tells apart: 1, or all of them."""
        return 1

    def rate(self, progress: float) -> float:
        return self.lr * (1 - progress) if self.anneal_lr else self.lr

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        return IndependentLearner(self, benchmark, steps, rng)


class IndependentLearner(Learner):
    aided = False

    def __init__(
        self,
        settings: IndependentAlgorithm,
        benchmark: Benchmark,
        budget: int,
        rng: np.random.Generator,
    ) -> None:
        spec, envs, length = benchmark.spec, settings.envs, settings.rollout_length
        self._settings, self._spec, self._budget, self._rng = settings, spec, budget, rng
        agents = range(len(spec.agents))
        self._students = [settings.student(spec, agent, rng) for agent in agents]
        self._memories = [np.zeros((envs, s.memory_size), np.float32) for s in self._students]
        self._relabellers = [settings.relabeller(spec, agent) for agent in agents]
        self._head = head = settings.head(spec)
        self._timelines = [
            Timeline(
                envs,
                length,
                size,
                head.mask_width,
                head.blank,
                relabeller.size if relabeller else 0,
            )
            for size, relabeller in zip(spec.obs_sizes, self._relabellers, strict=True)
        ]
        self._episodes = settings.start_episodes(benchmark, rng)
        self.threshold, self._ledger = settings.threshold, None
        if settings.episodes or self.threshold is not None:
            self._ledger = Ledger(envs, len(agents), settings.gamma, settings.episodes)

    @property
    def episodes(self) -> int:
        return self._ledger.episodes if self._ledger else 0

    @property
    def finished(self) -> bool:
        return self.episodes == self._settings.episodes

    def update(self) -> dict[str, float]:
        progress = max(
            self.steps / self._budget, self.episodes / (self._settings.episodes or np.inf)
        )
        self._collect(progress)
        self.steps += self._settings.rollout_size
        figures: dict[str, float] = {}
        for agent, (name, student) in enumerate(
            zip(self._spec.agents, self._students, strict=True)
        ):
            transitions = self._timelines[agent].close()
            require_finite(name, transitions.reward, transitions.observations)
            if len(transitions.action):
                if (relabeller := self._relabellers[agent]) and not student.relabels:
                    transitions = relabeller.expand(transitions)
                learned = student.learn(transitions, progress, self._rng)
                figures |= {f"{name}.{key}": value for key, value in learned.items()}
        return figures

    def _collect(self, progress: float) -> None:
        episodes, length = self._episodes, self._settings.rollout_length
        watching = self._settings.replies(self._spec) > 1
        for moment in range(1, length + 1):
            actions = self._spec.blank_actions(self._settings.envs)
            for agent, student in enumerate(self._students):
                obs, mask = self._look(agent, moment)
                if (rows := episodes.deciding(agent)) is not None:
                    memory = self._memories[agent]
                    seen, memory[rows] = student.perceive(obs[rows], memory[rows])
                    draw, probability = student.explore(seen, mask[rows], progress, self._rng)
                    self._reconsider(agent, rows, obs, mask, draw, probability)
                    actions[rows, agent] = self._head.action(draw)
                    self._timelines[agent].chose(moment, rows, draw, probability)
            if self._ledger:
                self._ledger.decided(episodes.acting)
            step = episodes.step(actions)
            if self._ledger:
                self._ledger.paid(step)
            timed_out = step.truncated.any()
            for agent, timeline in enumerate(self._timelines):
                timeline.got(moment, step, agent)
                if watching:
                    others = np.delete(actions, agent, axis=1).T
                    counts = [self._spec.action_count] * len(others)
                    timeline.met(moment, np.ravel_multi_index(tuple(others), counts))
                if relabeller := self._relabellers[agent]:
                    timeline.advanced(moment, relabeller.effect(step.labels))
                if timed_out:
                    timeline.timed_out(moment, episodes.observe(agent), episodes.legal(agent))
            if len(ended := np.flatnonzero(step.ended)):
                episodes.reset(ended, episode_seeds(self._rng, len(ended), Purpose.TRAINING))
                for memory in self._memories:
                    memory[ended] = 0
        for agent in range(len(self._students)):
            self._look(agent, length + 1)

    def _reconsider(
        self,
        agent: int,
        rows: slice | np.ndarray,
        obs: np.ndarray,
        mask: np.ndarray,
        draw: np.ndarray,
        probability: np.ndarray,
    ) -> None:
        """A subclass may change, in place, the student's `draw` and `probability` for `rows`."""

    def _look(self, agent: int, moment: int) -> tuple[np.ndarray, np.ndarray]:
        obs, mask = self._episodes.observe(agent), self._episodes.legal(agent)
        self._timelines[agent].saw(moment, obs, mask, self._episodes.acting[:, agent])
        return obs, mask

    def policies(self) -> Sequence[Policy]:
        return [student.policy() for student in self._students]

    def figures(self) -> dict[str, Figure]:
        return self._ledger.figures() if self._ledger else {}

    def files(self) -> dict[str, bytes]:
        return {}

    def state(self) -> State:
        return {
            "learned": [student.state() for student in self._students],
            "steps": self.steps,
            "rng": self._rng.bit_generator.state,
            "episodes": self._episodes.state(),
            "open_decisions": [timeline.state() for timeline in self._timelines],
            "memories": [memory.copy() for memory in self._memories],
            "experience": [student.experience() for student in self._students],
            "ledger": self._ledger and self._ledger.state(),
        }

    def restore(self, state: State) -> None:
        self.inherit(state["learned"])
        self.steps = state["steps"]
        self._rng.bit_generator.state = state["rng"]
        self._episodes.restore(state["episodes"])
        for timeline, decisions in zip(self._timelines, state["open_decisions"], strict=True):
            timeline.restore(decisions)
        self._memories = [memory.copy() for memory in state["memories"]]
        for student, experience in zip(self._students, state["experience"], strict=True):
            student.restore_experience(experience)
        if self._ledger:
            self._ledger.restore(state["ledger"])

    def inherit(self, learned: Any) -> None:
        for student, state in zip(self._students, learned, strict=True):
            student.restore(state)
