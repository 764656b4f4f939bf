"""Warm starts: a network that plays like a given policy, whatever kind that policy is."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...envs.agents.play import play
from ...envs.contract import Benchmark, Episodes, Policy, State
from ...envs.seeds import Purpose, episode_seeds
from ..learners.actors.policy import Actor
from ..learners.neural.inputs import inputs_of
from ..learners.neural.minibatch import Minibatch
from ..learners.neural.mlp import passes
from ..learners.neural.parameters import Parameters
from ..rows import RowIndex

_DECISIONS = 10_000
_EPISODES_AT_ONCE, _MOST_ROUNDS = 16, 200
_DESCENTS, _BATCH, _RATE = 300, 512, 5e-3
_ENTROPY_WEIGHT = 0.2
"""A perfect copy of a greedy policy would never try anything else."""
_WARM_STD = 0.1
"""A Gaussian that explored as widely as a cold one would soon forget the copy."""


class _Recorded(Policy):
    def __init__(self, policy: Policy, obs_size: int) -> None:
        self._policy, self.one_at_a_time = policy, policy.one_at_a_time
        self.seen = RowIndex(obs_size, np.float32)
        self.decisions: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []

    def blank_memory(self, size: int) -> np.ndarray:
        return self._policy.blank_memory(size)

    def look_at(self, episodes: Episodes, agent: int) -> None:
        self._policy.look_at(episodes, agent)

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        actions, memory = self._policy.act(obs, mask, memory, rng)
        self.decisions.append((self.seen.add(obs), mask, actions))
        return actions, memory

    def state(self) -> State:
        return self._policy.state()


def imitate(
    actor: Actor,
    benchmark: Benchmark,
    policies: Sequence[Policy],
    agent: int,
    rng: np.random.Generator,
) -> None:
    """Fit `actor`, in place, to what `agent` does when everyone keeps to `policies`."""
    teacher = _Recorded(policies[agent], benchmark.spec.obs_sizes[agent])
    profile = [*policies[:agent], teacher, *policies[agent + 1 :]]
    for _ in range(_MOST_ROUNDS):
        play(benchmark, profile, episode_seeds(rng, _EPISODES_AT_ONCE, Purpose.TRAINING), rng)
        if sum(len(obs) for obs, _, _ in teacher.decisions) >= _DECISIONS:
            break
    if not teacher.decisions:
        return
    obs, mask, action = map(np.concatenate, zip(*teacher.decisions, strict=True))
    if actor.scaler:
        actor.scaler.follow_inputs(teacher.seen.rows, [actor.layers])
    observations, draw = inputs_of(actor.inputs(teacher.seen.rows)), actor.head.draw_for(action)
    network, shares = Parameters(actor.layers), np.full(_BATCH, -1 / _BATCH, np.float32)
    for _ in range(_DESCENTS):
        rows = rng.integers(len(obs), size=_BATCH)
        outputs, backward = Minibatch(passes, observations, obs[rows]).through(network.arrays)
        drawn = actor.head.likelihood(outputs, actor.log_std, mask[rows], draw[rows])
        loss = float(shares @ drawn.log_prob) - _ENTROPY_WEIGHT * drawn.entropy
        slopes, _ = drawn.slopes(shares, -_ENTROPY_WEIGHT)
        network.descend(loss, backward(slopes), _RATE, math.inf)
    for layer, fitted in zip(actor.layers, network.arrays, strict=True):
        layer[...] = fitted
    actor.log_std[:] = math.log(_WARM_STD)
