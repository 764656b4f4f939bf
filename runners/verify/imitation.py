"""Warm starts: a network that plays like a given policy, whatever kind that policy is."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from ...envs.agents.contract import Policy, State
from ...envs.agents.play import play
from ...envs.contract import Benchmark
from ...envs.seeds import Purpose, episode_seeds
from ..learners.ippo.losses import entropy, log_probabilities
from ..learners.observations import Observations
from ..learners.parameters import Parameters, training
from ..rows import RowIndex

_DECISIONS = 10_000
_EPISODES_AT_ONCE, _MOST_ROUNDS = 16, 200
_DESCENTS, _BATCH, _RATE = 300, 512, 5e-3
_ENTROPY_WEIGHT = 0.2
"""A perfect copy of a greedy policy would never try anything else."""


class _Recorded(Policy):
    def __init__(self, policy: Policy, obs_size: int) -> None:
        self._policy = policy
        self.seen = RowIndex(obs_size, np.float32)
        self.decisions: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []

    def blank_memory(self, size: int) -> np.ndarray:
        return self._policy.blank_memory(size)

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        actions, memory = self._policy.act(obs, mask, memory, rng)
        self.decisions.append((self.seen.add(obs), mask, actions))
        return actions, memory

    def state(self) -> State:
        return self._policy.state()


@training()
def imitate(
    layers: Sequence[np.ndarray],
    benchmark: Benchmark,
    policies: Sequence[Policy],
    agent: int,
    rng: np.random.Generator,
) -> None:
    """Fit `layers`, in place, to what `agent` does when everyone keeps to `policies`."""
    teacher = _Recorded(policies[agent], benchmark.spec.obs_sizes[agent])
    profile = [*policies[:agent], teacher, *policies[agent + 1 :]]
    for _ in range(_MOST_ROUNDS):
        play(benchmark, profile, episode_seeds(rng, _EPISODES_AT_ONCE, Purpose.TRAINING), rng)
        if sum(len(obs) for obs, _, _ in teacher.decisions) >= _DECISIONS:
            break
    if not teacher.decisions:
        return
    obs, mask, action = map(np.concatenate, zip(*teacher.decisions, strict=True))
    observations = Observations(teacher.seen.rows)
    network = Parameters(layers)
    for _ in range(_DESCENTS):
        batch = rng.integers(len(obs), size=_BATCH)
        (logits,) = observations.outputs([network.tensors], obs[batch])
        log_probs = log_probabilities(logits, torch.tensor(mask[batch].T))
        taken = log_probs.gather(0, torch.tensor(action[batch])[None])
        network.descend(-taken.mean() - _ENTROPY_WEIGHT * entropy(log_probs), _RATE, math.inf)
    for layer, fitted in zip(layers, network.arrays, strict=True):
        layer[...] = fitted
