"""What every benchmark offers to learners, verifiers and views.

Shapes are written with B episodes, N agents and A actions.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

import numpy as np
from gymnasium import spaces
from pydantic import Field, model_validator

from ..errors import UsageError, unknown
from ..settings import Component
from .temporal.objectives import Objectives
from .temporal.thresholds import Threshold

if TYPE_CHECKING:
    from .agents.contract import Policy
    from .agents.dialogue import Dialogue
    from .agents.suites import Suite
    from .web import Host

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


class Benchmark(Component):
    unfingerprinted: ClassVar[tuple[str, ...]] = ("thresholds", "exclusive")

    charted: ClassVar[bool] = False
    """Whether a picture shows the whole episode so far, so that a replay needs only the last."""

    cost: ClassVar[str | None] = None
    """Where a payoff is minus a cost, the cost's name. It is then the score: lower is better."""
    exportable: ClassVar[bool] = False
    """Whether it has a format of its own, which `export` writes."""

    thresholds: dict[str, Threshold] = Field(default_factory=dict)
    """What each agent's probability of satisfaction must meet to be certified."""
    exclusive: tuple[tuple[str, ...], ...] = ()
    """Groups of agents of whom no two should satisfy their formulas in one episode."""
    scoring: Literal["together", "against_random"] = "together"
    """The score is the agents' mean payoff: playing together, or each against random play.

    Rivals' payoffs add up to about the same however well they play, so they use the second.
    """

    @property
    @abstractmethod
    def spec(self) -> Spec: ...

    @abstractmethod
    def episodes(
        self, seeds: np.ndarray, *, reward: Reward = "objective", cut_short: bool = False
    ) -> Episodes:
        """Start one episode for each seed.

        With `cut_short`, an episode may end once its objective rewards can no longer change.
        That never happens under shaped rewards, which go on being paid.
        """

    @property
    def scored_on(self) -> "Benchmark":
        """Where reported scores come from, if learners train on a faster stand-in."""
        return self

    @property
    def arena(self) -> "Benchmark":
        """It without the settings that only equip the learner. Runs that share one are paired."""
        return self

    @property
    def needs_shaped_reward(self) -> bool:
        """Whether its settings name a shaped reward, which a learner must then not ignore."""
        return False

    def hosting(self, policies: Sequence["Policy"]) -> "Benchmark":
        """It with any agents of its own library, among `policies`, playing their seats inside."""
        return self

    def by_context(self) -> dict[str, "Benchmark"]:
        """Its episodes in named parts, if it has any that a specialist can be trained for."""
        return {}

    def context_of(self, obs: np.ndarray, names: Sequence[str]) -> str:
        """Which of these contexts is most like the episode that one observation is from."""
        raise NotImplementedError

    def export(self, policies: Sequence["Policy"], out: Path) -> Path:
        """Write the agents for use without rlbench, at or beside `out`. Returns where."""
        raise NotImplementedError

    def named_episode(self, name: str) -> Episodes:
        """A batch of one episode: a scenario that is known by a name, not by a seed."""
        raise UsageError("this benchmark has no named scenarios")

    def suites(self, seeds: np.ndarray) -> dict[str, "Suite"]:
        """What `evaluate` plays, the headline first. `seeds` are the held-out episodes' own.

        Without any, it reports the score and each agent's payoff.
        """
        return {}

    def dialogue(self, agent: int) -> "Dialogue":
        """How a language model is asked for this agent's actions."""
        raise UsageError("the benchmark has no protocol for language models")

    def site(self, host: "Host") -> Any:
        """The ASGI application that `serve` offers."""
        raise UsageError("the benchmark has nothing to serve")

    @model_validator(mode="after")
    def _check_against_the_spec(self) -> Self:
        agents = self.spec.agents
        for setting, groups in {
            "thresholds": [self.thresholds],
            "exclusive": self.exclusive,
        }.items():
            for name in (name for group in groups for name in group if name not in agents):
                raise UsageError(f"{setting}: {unknown('agent', name, agents)}")
        return self
