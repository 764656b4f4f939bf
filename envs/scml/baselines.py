"""Unlearned play: the subset rule, and any agent that was written for the library."""

from typing import Any, ClassVar

import numpy as np
from pydantic import field_validator

from ...errors import UsageError
from ..agents.baseline import Baseline
from ..contract import Benchmark, Policy, Spec, State
from .agent.managers import subset_rule
from .game import Market
from .hosted import Hosted
from .settings import AGENTS, WINNERS, require_code


class Rule(Policy):
    greedy = True

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._columns = [spec.obs_names.index(name) for name in ("need", "opening")]

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        actions = self._spec.blank_actions(len(obs))[:, 0]
        for (need, opening), action in zip(obs[:, self._columns].tolist(), actions, strict=True):
            subset_rule(need, opening, action)
        return actions, memory

    def state(self) -> State:
        return {}


class LeagueBaseline(Baseline):
    def check(self, benchmark: Benchmark) -> None:
        if not isinstance(benchmark, Market):
            raise UsageError("it is an agent for SCML")


class SubsetRule(LeagueBaseline):
    def check(self, benchmark: Benchmark) -> None:
        super().check(benchmark)
        assert isinstance(benchmark, Market)
        if benchmark.observation_manager or benchmark.action_manager:
            raise UsageError("it plays through the default managers")

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Rule:
        return Rule(benchmark.spec)


class LibraryAgent(LeagueBaseline):
    names_code: ClassVar[tuple[str, ...]] = ("agent",)

    agent: str = "equal_dist"
    """A short name, or any `module:Class`."""

    @property
    def libraries(self) -> tuple[str, ...]:  # type: ignore[override]
        return ("scml-agents",) * (self.agent in WINNERS)

    @classmethod
    def is_code(cls, name: str) -> bool:
        return name not in AGENTS

    def registration(self) -> tuple[list[str], str]:
        return [], ""

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Hosted:
        return Hosted(self.agent)

    @field_validator("agent")
    @classmethod
    def _check_the_name(cls, name: str) -> str:
        require_code(name, tuple(AGENTS))
        return name
