"""One agent's side of a benchmark, with the other seats frozen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...envs.agents.play import joint_actions
from ...envs.contract import Benchmark, Episodes, Policy, Reward, Spec, Step


class Deviation(Benchmark):
    """A benchmark for one agent, so that any learner can look for a best response on it."""

    benchmark: Any
    policies: Any
    agent: int
    rng: Any

    @property
    def spec(self) -> Spec:
        whole, own = self.benchmark.spec, slice(self.agent, self.agent + 1)
        return replace(
            whole,
            agents=whole.agents[own],
            obs_spaces=whole.obs_spaces[own],
            objectives=None,
            automaton_columns=(),
        )

    def episodes(
        self, seeds: np.ndarray, *, reward: Reward = "objective", cut_short: bool = False
    ) -> Episodes:
        whole = self.benchmark.episodes(seeds, reward=reward, cut_short=cut_short)
        return _OneSeat(self.spec, whole, self.policies, self.agent, self.rng)


class _OneSeat(Episodes):
    def __init__(
        self,
        spec: Spec,
        whole: Episodes,
        policies: Sequence[Policy],
        agent: int,
        rng: np.random.Generator,
    ) -> None:
        self.spec, self._whole, self._agent, self._rng = spec, whole, agent, rng
        self._frozen = {seat: policy for seat, policy in enumerate(policies) if seat != agent}
        size = len(whole.acting)
        self._memories = {seat: policy.blank_memory(size) for seat, policy in self._frozen.items()}
        self.acting = self._own(whole.acting)

    def reset(self, rows: np.ndarray, seeds: np.ndarray) -> None:
        self._whole.reset(rows, seeds)
        for seat, policy in self._frozen.items():
            self._memories[seat][rows] = policy.blank_memory(len(rows))
        self.acting = self._own(self._whole.acting)

    def step(self, actions: np.ndarray) -> Step:
        joint = joint_actions(self._whole, self._frozen, self._memories, self._rng)
        joint[:, self._agent] = actions[:, 0]
        step = self._whole.step(joint)
        self.acting = self._own(self._whole.acting)
        # A payoff counts only what is paid within the time limit, so nothing follows it.
        stopped = self._own(step.terminated | step.truncated)
        return Step(
            self._own(step.reward), stopped, np.zeros_like(stopped), step.ended, step.labels
        )

    def observe(self, agent: int) -> np.ndarray:
        return self._whole.observe(self._agent)

    def legal(self, agent: int) -> np.ndarray:
        return self._whole.legal(self._agent)

    def state(self) -> dict[str, np.ndarray]:
        memories = {f"memory_{seat}": memory.copy() for seat, memory in self._memories.items()}
        return self._whole.state() | memories

    def restore(self, state: dict[str, np.ndarray]) -> None:
        rest = dict(state)
        self._memories = {seat: rest.pop(f"memory_{seat}").copy() for seat in self._frozen}
        self._whole.restore(rest)
        self.acting = self._own(self._whole.acting)

    def _own(self, by_agent: np.ndarray) -> np.ndarray:
        return by_agent[:, self._agent : self._agent + 1].copy()
