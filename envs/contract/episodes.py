"""A batch of episodes, as learners, verifiers and views see it.

Shapes are written with B episodes, N agents and A actions.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from gymnasium import spaces

from ...errors import UsageError
from ..temporal.objectives import Objectives

ActionSpace = spaces.Discrete | spaces.MultiDiscrete | spaces.Box
Reward = Literal["objective", "shaped"]


@dataclass(frozen=True)
class Spec:
    agents: tuple[str, ...]
    obs_spaces: tuple[spaces.Box, ...]
    """One flat float32 space for each agent."""
    action_space: ActionSpace
    turn_based: bool
    payoff: Literal["satisfaction", "return"]
    """What an episode's objective rewards add up to: a formula's verdict, or a plain sum."""
    payoff_range: tuple[float, float]
    has_shaped_reward: bool
    horizon: int | None
    """The most steps in an episode, if that is known."""
    propositions: tuple[str, ...] = ()
    objectives: Objectives | None = None
    """The agents' automata, if they have formulas."""
    automaton_columns: tuple[int, ...] = ()
    """Where each agent's own automaton state, one-hot, starts in its observation."""
    obs_names: tuple[str, ...] = ()
    """The name of each column of an observation, where all agents' are alike and have names."""
    ordered_actions: bool = False
    """Whether `Discrete` actions are amounts, so that neighbours have much the same effect."""
    masked: bool = True
    """False promises that every action is always legal, so that nobody need ask."""

    @property
    def obs_sizes(self) -> tuple[int, ...]:
        return tuple(space.shape[0] for space in self.obs_spaces)

    @property
    def action_count(self) -> int:
        """The width of a mask: 0 unless actions are `Discrete`."""
        return action_count(self.action_space)

    def check_reward(self, reward: str) -> None:
        offered = ("objective", "shaped") if self.has_shaped_reward else ("objective",)
        if reward not in offered:
            raise UsageError(f"the benchmark has no {reward!r} reward, only: {', '.join(offered)}")

    def blank_actions(self, size: int) -> np.ndarray:
        """Zeros in the form that `Episodes.step` takes."""
        shape = (size, len(self.agents), *(self.action_space.shape or ()))
        return np.zeros(shape, self.action_space.dtype)


def action_count(space: ActionSpace) -> int:
    return int(space.n) if isinstance(space, spaces.Discrete) else 0


class Step(NamedTuple):
    reward: np.ndarray
    """(B, N) float64."""
    terminated: np.ndarray
    """(B, N): the agent's task is over. True from then until the episode is reset.

    A benchmark of nearly separate rounds may also raise it as each round ends, so that credit
    stops there. It does so only under shaped rewards with `cut_short`.
    """
    truncated: np.ndarray
    """(B, N): a time limit that is not part of the task stopped the agent."""
    ended: np.ndarray
    """(B,): the episode is over for everyone, and must be reset or dropped before a step."""
    labels: np.ndarray
    """(B, propositions) bool: the letter that this step added to the trace."""


class Episodes(ABC):
    """A batch of episodes, stepped together. Every array handed out is the caller's to keep."""

    spec: Spec
    acting: np.ndarray
    """(B, N): whose decision the next step waits for. The others' actions are ignored."""

    @abstractmethod
    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        """Start new episodes in `rows`. A seed decides all the chance in its episode."""

    @abstractmethod
    def step(self, actions: np.ndarray) -> Step:
        """Advance every episode by `actions`, of shape (B, N, *action shape)."""

    @abstractmethod
    def observe(self, agent: int) -> np.ndarray:
        """(B, observation size) float32."""

    @abstractmethod
    def legal(self, agent: int) -> np.ndarray:
        """(B, A) bool."""

    @abstractmethod
    def state(self) -> dict[str, np.ndarray]:
        """Everything needed to go on from here, each array with one row an episode."""

    @abstractmethod
    def restore(self, state: dict[str, np.ndarray]) -> None:
        """Become the batch that `state` describes, whatever its size."""

    def render(self, row: int) -> np.ndarray:
        """(height, width, 3) uint8: a picture of one episode."""
        raise UsageError("this benchmark has no renderer")

    def deciding(self, agent: int) -> slice | np.ndarray | None:
        """An index for the rows where `agent` acts: a slice, which copies nothing, if all."""
        rows = self.acting[:, agent].nonzero()[0]
        if len(rows) == len(self.acting):
            return slice(None)
        return rows if len(rows) else None

    def keep(self, rows: np.ndarray) -> None:
        """Drop every episode but `rows`."""
        self.restore({name: array[rows] for name, array in self.state().items()})
