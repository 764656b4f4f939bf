"""Playing training episodes, all at once, for the replies to learn from."""

from typing import NamedTuple

import numpy as np

from ....envs.contract import FORFEIT, Episodes, Policy
from .credit import decision_advantages, episode_advantages
from .decoding import Decoder, Reply
from .recipe import Recipe
from .settings import Sampling


class Decision(NamedTuple):
    """The replies to one prompt, each with its advantage."""

    replies: list[Reply]
    advantages: list[float]


class Rollout(NamedTuple):
    decisions: list[Decision]
    steps: int
    """Forfeited episodes count in full, so that a budget is a fixed number of updates."""
    figures: dict[str, float]


def grouped_by_episode(
    settings: Recipe, decoder: Decoder, episodes: Episodes, rng: np.random.Generator
) -> Rollout:
    """Play each of `episodes` `group_size` times."""
    sampling = Sampling(settings.rollout_temperature, settings.rollout_top_p)
    episodes.keep(np.arange(settings.groups).repeat(settings.group_size))
    shape = len(episodes.acting), episodes.spec.horizon or 0
    rewards, invalid = np.zeros(shape), np.zeros(shape, np.bool_)
    replies = {}
    for step in range(shape[1]):
        if not len(live := np.flatnonzero(~invalid.any(axis=1))):
            break
        actions = episodes.spec.blank_actions(shape[0])
        drawn = decoder.draw(episodes.observe(0)[live], sampling, rng)
        for row, reply in zip(live, drawn, strict=True):
            replies[row, step], invalid[row, step] = reply, reply.action == FORFEIT
            actions[row] = max(reply.action, 0)
        rewards[:, step] = episodes.step(actions).reward[:, 0]
    grouped = settings.groups, settings.group_size, -1
    advantages = episode_advantages(
        rewards.reshape(grouped), invalid.reshape(grouped), settings.window
    ).reshape(shape)
    decisions = [Decision([reply], [advantages[place]]) for place, reply in replies.items()]
    forfeited = invalid.any(axis=1)
    figures = {"forfeited": forfeited.sum()}
    if not forfeited.all():
        figures["return"] = rewards[~forfeited].sum(axis=1).mean()
    return Rollout(decisions, rewards.size, figures)


def grouped_by_decision(
    settings: Recipe, decoder: Decoder, episodes: Episodes, rng: np.random.Generator
) -> Rollout:
    """Draw `group_size` replies to each prompt, and go on with the first."""
    sampling = Sampling(settings.rollout_temperature, settings.rollout_top_p)
    size, steps = settings.group_size, episodes.spec.horizon or 0
    actions = np.zeros((settings.groups, size, steps), np.int64)
    states, replies, total = [], [], 0.0
    for step in range(steps):
        states.append(episodes.state())
        replies.append(decoder.draw(episodes.observe(0).repeat(size, axis=0), sampling, rng))
        actions[..., step] = np.reshape([reply.action for reply in replies[-1]], (-1, size))
        total += episodes.step(actions[:, :1, step].copy()).reward.mean()
    advantages = decision_advantages(episodes, states, actions, settings.window)
    decisions = [
        Decision(drawn[group * size : (group + 1) * size], advantages[group, :, step].tolist())
        for step, drawn in enumerate(replies)
        for group in range(settings.groups)
    ]
    return Rollout(decisions, len(decisions), {"return": total})


def demonstrated(
    teacher: Policy, noise: float, decoder: Decoder, episodes: Episodes, rng: np.random.Generator
) -> Rollout:
    """The teacher's actions, on episodes that it plays with errors (DART; Laskey et al., 2017)."""
    spec, memory = episodes.spec, teacher.blank_memory(len(episodes.acting))
    decisions = []
    for _ in range(spec.horizon or 0):
        obs = episodes.observe(0)
        actions, memory = teacher.act(obs, episodes.legal(0), memory, rng)
        lessons = map(decoder.demonstration, obs, actions.tolist())
        decisions += [Decision([reply], [1.0]) for reply in lessons]
        played = rng.normal(actions, noise).round().clip(0, spec.action_count - 1)
        episodes.step(played.astype(np.int64)[:, None])
    return Rollout(decisions, len(decisions), {})
