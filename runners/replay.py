"""`replay`: one test episode of a finished run, as a GIF."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from ..envs.agents.contract import Policy, manner
from ..envs.agents.play import joint_actions
from ..envs.contract import Episodes
from ..envs.seeds import Purpose, episode_seeds, stream
from ..errors import UsageError
from .config.catalogue import Catalogue
from .config.configuration import Configuration
from .frames import Framer
from .policies import load_policies
from .store.files import write_atomically
from .store.run import BEST_POLICY, POLICY, REPORTS, Run

MAX_STEPS = 3000
"""Pillow holds all frames of a GIF in memory."""


@dataclass(frozen=True, kw_only=True)
class Replay:
    path: str
    benchmark: str
    algorithm: str
    seed: int
    gif: str
    episode: int
    steps: int
    play: str
    """`greedy` or `sampled`."""
    payoffs: dict[str, float]


class Moment(NamedTuple):
    picture: np.ndarray
    automata: np.ndarray
    """(N,)."""
    labels: np.ndarray
    payoffs: np.ndarray
    """(N,): what has been paid so far."""


def replay_run(
    folder: Path, catalogue: Catalogue, *, out: Path | None, episode: int, best: bool
) -> Replay:
    run = Run.open(folder)
    configuration = Configuration.playable_from(run.manifest, catalogue)
    settings, spec = configuration.settings, configuration.benchmark.spec
    count = settings.evaluation.test_episodes
    if not 0 <= episode < count:
        raise UsageError(f"the run's test episodes are numbered 0 to {count - 1}, not {episode}")
    out = out or folder / REPORTS / f"replay_{'best_' if best else ''}{episode}.gif"
    if out.suffix.lower() != ".gif" or out.is_dir():
        raise UsageError(f"the replay needs a file name that ends in .gif, not {out}")
    policies = list(load_policies(run, BEST_POLICY if best else POLICY, configuration).values())

    seeds = episode_seeds(stream(settings.eval_seed, Purpose.TEST), episode + 1, Purpose.TEST)
    episodes = configuration.benchmark.episodes(seeds[-1:])
    framer = Framer(spec, episodes.render(0))
    frames: list[Image.Image] = []
    for moment in _play(episodes, policies, stream(settings.eval_seed, Purpose.TEST, 1, episode)):
        frames.append(framer.frame(len(frames), *moment))
    steps = len(frames) - 1
    _write_gif(out, frames)
    return Replay(
        **run.label(),
        gif=str(out.absolute()),
        episode=episode,
        steps=steps,
        play=manner(policies),
        payoffs=dict(zip(spec.agents, moment.payoffs.tolist(), strict=True)),
    )


def _play(
    episodes: Episodes, policies: Sequence[Policy], rng: np.random.Generator
) -> Iterator[Moment]:
    """The start of a batch's only episode, and the moment after each of its steps."""
    spec, seats = episodes.spec, dict(enumerate(policies))
    memories = {seat: policy.blank_memory(1) for seat, policy in seats.items()}
    automata, payoffs = np.zeros((1, len(policies)), np.int32), np.zeros(len(policies))
    yield Moment(episodes.render(0), automata[0].copy(), np.zeros(0, np.bool_), payoffs)
    for _ in range(MAX_STEPS):
        step = episodes.step(joint_actions(episodes, seats, memories, rng))
        if spec.objectives:
            spec.objectives.advance(automata, step.labels)
        payoffs = payoffs + step.reward[0]
        yield Moment(episodes.render(0), automata[0].copy(), step.labels[0], payoffs)
        if step.ended[0]:
            return
    raise UsageError(f"the episode is too long to replay: it has over {MAX_STEPS:,} steps")


def _write_gif(path: Path, frames: list[Image.Image]) -> None:
    """Empties `frames`. Long episodes run faster, and the last frame stays up to be read."""
    milliseconds = int(np.clip(20_000 // len(frames), 50, 500))
    durations = [milliseconds] * (len(frames) - 1) + [3000]
    gif = io.BytesIO()
    # Pillow copies each frame, so letting go of ours as it does halves the memory.
    rest = (frames.pop(0) for _ in durations[1:])
    frames.pop(0).save(
        gif,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=durations,
        loop=0,
        optimize=False,
    )
    try:
        write_atomically(path, gif.getvalue())
    except OSError as error:
        raise UsageError(f"{path} cannot be written: {error.strerror}") from None
