"""Playing held-out episodes, always on the objective."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypedDict

import numpy as np

from ..envs.contract import Benchmark, Episodes, Step
from .learners.contract import Policy
from .learners.uniform import UniformPolicy
from .seeds import Purpose, episode_seeds, stream

_BATCH = 512


class Scores(TypedDict):
    score: float
    payoffs: dict[str, float]
    """Each agent's mean payoff when all play together."""


def assess(
    benchmark: Benchmark,
    policies: Sequence[Policy],
    purpose: Purpose,
    count: int,
    *,
    eval_seed: int,
    seed: int,
) -> Scores:
    """Score `policies` on episodes that are the same for every run with this `eval_seed`.

    Sampled actions vary with the run's `seed`, so that intervals across seeds cover their luck.
    """
    seeds = episode_seeds(stream(eval_seed, purpose), count, purpose)

    def mean_payoffs(profile: Sequence[Policy]) -> list[float]:
        rng = stream(eval_seed, purpose, 0, seed)
        return play(benchmark, profile, seeds, rng).mean(axis=0).tolist()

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
    benchmark: Benchmark,
    policies: Sequence[Policy],
    seeds: np.ndarray,
    rng: np.random.Generator,
    watch: Callable[[np.ndarray, Step], None] | None = None,
) -> np.ndarray:
    """(episodes, N): each agent's undiscounted payoff in the episode of each seed.

    `watch` gets every step with the numbers of its episodes, which then run to their end.
    """
    payoffs, seats = np.zeros((len(seeds), len(policies))), dict(enumerate(policies))
    for first in range(0, len(seeds), _BATCH):
        live = np.arange(first, min(first + _BATCH, len(seeds)))
        episodes = benchmark.episodes(seeds[live], cut_short=watch is None)
        memories = {seat: policy.blank_memory(len(live)) for seat, policy in seats.items()}
        while len(live):
            step = episodes.step(joint_actions(episodes, seats, memories, rng))
            payoffs[live] += step.reward
            if watch:
                watch(live, step)
            if step.ended.any():
                going = np.flatnonzero(~step.ended)
                live, memories = live[going], {seat: memories[seat][going] for seat in seats}
                if len(live):
                    episodes.keep(going)
    return payoffs


def joint_actions(
    episodes: Episodes,
    policies: Mapping[int, Policy],
    memories: Mapping[int, np.ndarray],
    rng: np.random.Generator,
) -> np.ndarray:
    """What the given seats do next. Their memories are brought up to date in place."""
    actions = episodes.spec.blank_actions(len(episodes.acting))
    for agent, policy in policies.items():
        if (rows := episodes.deciding(agent)) is not None:
            obs, mask, memory = episodes.observe(agent), episodes.legal(agent), memories[agent]
            actions[rows, agent], memory[rows] = policy.act(
                obs[rows], mask[rows], memory[rows], rng
            )
    return actions
