"""Playing held-out episodes, always on the objective."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np

from ..envs.contract import Benchmark
from .learners.contract import Policy
from .learners.uniform import UniformPolicy
from .seeds import Purpose, episode_seeds, stream

_BATCH = 512


class Scores(TypedDict):
    score: float
    payoffs: dict[str, float]
    """Each agent's mean payoff when all play together."""


def assess(
    benchmark: Benchmark, policies: Sequence[Policy], purpose: Purpose, eval_seed: int, count: int
) -> Scores:
    """Score `policies` on episodes that are the same for every run with this `eval_seed`."""
    seeds = episode_seeds(stream(eval_seed, purpose), count, purpose)

    def mean_payoffs(profile: Sequence[Policy]) -> list[float]:
        return play(benchmark, profile, seeds, stream(eval_seed, purpose, 0)).mean(axis=0).tolist()

    scored = together = mean_payoffs(policies)
    if benchmark.scoring == "against_random":
        others = [UniformPolicy(benchmark.spec.action_space)] * len(policies)
        scored = [
            mean_payoffs([*others[:agent], policy, *others[agent + 1 :]])[agent]
            for agent, policy in enumerate(policies)
        ]
    payoffs = dict(zip(benchmark.spec.agents, together, strict=True))
    return Scores(score=sum(scored) / len(scored), payoffs=payoffs)


def play(
    benchmark: Benchmark, policies: Sequence[Policy], seeds: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """(episodes, N): each agent's undiscounted payoff in the episode of each seed."""
    payoffs = np.zeros((len(seeds), len(policies)))
    for first in range(0, len(seeds), _BATCH):
        live = np.arange(first, min(first + _BATCH, len(seeds)))
        episodes = benchmark.episodes(seeds[live], cut_short=True)
        memories = [policy.blank_memory(len(live)) for policy in policies]
        while len(live):
            actions = episodes.spec.blank_actions(len(live))
            for agent, (policy, memory) in enumerate(zip(policies, memories, strict=True)):
                if (rows := episodes.deciding(agent)) is not None:
                    obs, mask = episodes.observe(agent)[rows], episodes.legal(agent)[rows]
                    actions[rows, agent], memory[rows] = policy.act(obs, mask, memory[rows], rng)
            step = episodes.step(actions)
            payoffs[live] += step.reward
            if step.ended.any():
                going = np.flatnonzero(~step.ended)
                live, memories = live[going], [memory[going] for memory in memories]
                if len(live):
                    episodes.keep(going)
    return payoffs
