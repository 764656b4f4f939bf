"""What every algorithm offers to the training loop, the verifiers and the reports."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal

import numpy as np

from ...errors import UsageError
from ...settings import Component
from ..contract import Benchmark, Episodes
from ..sampling import sample
from .portable import Network

State = dict[str, Any]
"""Arrays and JSON values, in nested dicts and lists. It shares no memory with its source."""

FORFEIT = -1
"""The discrete action of a policy that has no valid one to give. It ends the episode unscored."""


class Policy(ABC):
    """One agent's way of playing, over a batch of B decisions."""

    greedy: bool = False
    """Whether it takes its best action, where the others sample theirs."""
    may_forfeit: bool = False
    one_at_a_time: bool = False
    """Whether it may keep a memory of its own, so that episodes must be played in turn."""

    def blank_memory(self, size: int) -> np.ndarray:
        """What it remembers at the start of `size` episodes, one row each."""
        return np.zeros((size, 0), np.float32)

    @abstractmethod
    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        """Actions and the new memory."""

    @abstractmethod
    def state(self) -> State:
        """What `Algorithm.load_policy` needs to make this policy again."""

    def look_at(self, episodes: Episodes, agent: int) -> None:  # noqa: B027
        """Comes before each `act`, for a benchmark's own policy that reads more than `obs`."""

    def portable(self) -> Network:
        """Its greedy play, for a benchmark's own export format."""
        raise UsageError("only a network without memory can be written in the benchmark's format")

    def specialists(self) -> Mapping[str, "Policy"]:
        """By context, if it is made of one policy for each."""
        return {}

    def record_in(self, folder: Path, occasion: str) -> None:  # noqa: B027
        """Where a policy that keeps transcripts may write them, and what it is about to play."""

    def stop_when(self, should_stop: Callable[[], bool]) -> None:  # noqa: B027
        """A slow policy asks this while it acts, and raises `StoppedError` if it says so."""


def manner(policies: Iterable[Policy]) -> Literal["greedy", "sampled"]:
    """How reports describe the play of these policies."""
    return "greedy" if all(policy.greedy for policy in policies) else "sampled"


class MemorylessPolicy(Policy):
    """A policy over discrete actions that the exact solver can work with."""

    @abstractmethod
    def probabilities(self, obs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        """(B, A) float64, zero where `mask` is false."""

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        return sample(self.probabilities(obs, mask), rng), memory


class Learner(ABC):
    steps: int = 0
    """Joint environment steps taken so far."""

    @property
    def finished(self) -> bool:
        """Whether there is no use in spending the rest of the budget."""
        return False

    @abstractmethod
    def update(self) -> dict[str, float]:
        """Collect one rollout and learn from it. Returns figures for the metrics file."""

    @abstractmethod
    def policies(self) -> Sequence[Policy]:
        """One for each agent, valid until the next update."""

    @abstractmethod
    def state(self) -> State:
        """All it takes to go on exactly, with what has been learned under the key `learned`."""

    @abstractmethod
    def restore(self, state: State) -> None: ...

    @abstractmethod
    def inherit(self, learned: Any) -> None:
        """Start from what another run has learned."""


class Algorithm(Component):
    needs_steps: ClassVar[bool] = True
    """False for a baseline, which is complete without training."""

    restarts: ClassVar[bool] = False
    """Whether its training cannot be saved part-way, so that a resumed run starts again."""

    default_steps: ClassVar[int] = 1_000_000

    structural: ClassVar[tuple[str, ...]] = ()
    """Settings that shape what is learned, so that a child run cannot change them."""

    @property
    def resumes_exactly(self) -> bool:
        """False where the outside world takes part, so that a resumed run only continues."""
        return True

    def check(self, benchmark: Benchmark) -> None:
        """Raise `UsageError` if the algorithm does not fit the benchmark."""

    def check_machine(self) -> None:
        """Raise `UsageError` if this machine cannot train it. Only training asks."""

    def departures(self) -> list[str]:
        """How it differs from the benchmark's published protocol, to be shown with its results."""
        return []

    def files(self, states: Sequence[State]) -> dict[str, bytes]:
        """More files for a finished run's folder, made from the agents' last policies."""
        return {}

    @abstractmethod
    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        """A learner with a budget of `steps`, whose only source of chance is `rng`."""

    @abstractmethod
    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Policy:
        """`benchmark` may be another variant than the one that the policy was trained on."""

    def export(self, benchmark: Benchmark, states: Sequence[State], out: Path) -> Path:
        """Write the agents' policies for use without rlbench, at or beside `out`. Returns where."""
        raise UsageError("its algorithm has no format outside rlbench")
