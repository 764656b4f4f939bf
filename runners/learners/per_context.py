"""A specialist for each of a benchmark's contexts, trained together and played as one agent."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...envs.contract import Algorithm, Benchmark, Learner, Policy, State
from ...errors import UsageError
from . import grpo, ippo, sb3


class PerContext(Algorithm):
    """Put it before any algorithm for one agent among a class's bases. They share the budget."""

    def check(self, benchmark: Benchmark) -> None:
        if not (parts := benchmark.by_context()):
            raise UsageError("it needs a benchmark with contexts and one agent")
        super().check(next(iter(parts.values())))

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        parts, start = benchmark.by_context(), super().learner  # type: ignore[safe-super]
        share = -(-steps // len(parts))
        streams = dict(zip(parts, rng.spawn(len(parts)), strict=True))
        return Team(benchmark, {name: start(parts[name], share, streams[name]) for name in parts})

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Policy:
        load = super().load_policy  # type: ignore[safe-super]
        if "specialists" not in state:  # A learner loads its own one this way.
            return load(benchmark, agent, state)
        own = state["specialists"]
        return Switch(benchmark, {name: load(benchmark, agent, own[name]) for name in own})

    def export(self, benchmark: Benchmark, states: Sequence[State], out: Path) -> Path:
        raise UsageError("several specialists make one agent only in the benchmark's format")


class Team(Learner):
    def __init__(self, benchmark: Benchmark, members: dict[str, Learner]) -> None:
        self._benchmark, self._members = benchmark, members

    @property
    def steps(self) -> int:  # type: ignore[override]
        return sum(member.steps for member in self._members.values())

    def update(self) -> dict[str, float]:
        """The one that is furthest behind takes a turn."""
        name = min(self._members, key=lambda name: self._members[name].steps)
        return {f"{name}.{key}": value for key, value in self._members[name].update().items()}

    def policies(self) -> Sequence[Policy]:
        each = {name: member.policies()[0] for name, member in self._members.items()}
        return [Switch(self._benchmark, each)]

    def state(self) -> State:
        states = {name: member.state() for name, member in self._members.items()}
        learned = {name: state.pop("learned") for name, state in states.items()}
        return {"learned": learned, "members": states}

    def restore(self, state: State) -> None:
        for name, member in self._members.items():
            member.restore(state["members"][name] | {"learned": state["learned"][name]})

    def inherit(self, learned: Any) -> None:
        """A context that the parent did not have starts afresh."""
        for name in self._members.keys() & learned.keys():
            self._members[name].inherit(learned[name])


class Switch(Policy):
    """Each episode is played by the specialist of the most similar context."""

    def __init__(self, benchmark: Benchmark, members: dict[str, Policy]) -> None:
        self._benchmark, self._members = benchmark, members
        self._any = next(iter(members.values()))
        self.greedy = self._any.greedy

    def blank_memory(self, size: int) -> np.ndarray:
        return self._any.blank_memory(size)

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        names, memory = list(self._members), memory.copy()
        contexts = np.array([self._benchmark.context_of(row, names) for row in obs])
        actions = self._benchmark.spec.blank_actions(len(obs))[:, 0]
        for name in np.unique(contexts):
            rows = contexts == name
            actions[rows], memory[rows] = self._members[name].act(
                obs[rows], mask[rows], memory[rows], rng
            )
        return actions, memory

    def specialists(self) -> Mapping[str, Policy]:
        return self._members

    def state(self) -> State:
        return {"specialists": {name: member.state() for name, member in self._members.items()}}


class PPO(PerContext, ippo.PPO):
    pass


class GRPO(PerContext, grpo.GRPO):
    pass


class SB3PPO(PerContext, sb3.PPO):
    pass
