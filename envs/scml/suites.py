"""What `evaluate` plays: held-out worlds of the library, with every agent in the same seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from ..agents.play import play_out
from ..contract import Policy
from ..contract.suites import Measured, Metric, Recall, Suite, mean
from .agent.contexts import most_similar
from .game import Market
from .library.episodes import LibraryEpisodes


def median(samples: np.ndarray) -> np.ndarray:
    return np.median(samples, axis=-1)


def truncated_mean(samples: np.ndarray) -> np.ndarray:
    """The league's ranking: it drops scores over 2 IQR above the upper quartile, and no others."""
    lower, upper = np.quantile(samples, [0.25, 0.75], axis=-1, keepdims=True)
    return samples.mean(axis=-1, where=samples <= upper + 2 * (upper - lower))


@dataclass(frozen=True)
class League(Suite):
    game: Market
    seeds: np.ndarray
    recall: Recall = lambda _, play: play()

    def recalling(self, recall: Recall) -> "League":
        return replace(self, recall=recall)

    def measure(self, policies: Sequence[Policy], rng: np.random.Generator) -> Measured:
        game, luck = self.game.hosting(policies), int(rng.integers(1 << 62))
        worlds = [
            self.recall(str(seed), partial(_play, game, policies, seed, luck))
            for seed in self.seeds.tolist()
        ]

        def column(name: str) -> np.ndarray:
            return np.array([world[name] for world in worlds])

        scores, contexts = column("scores"), column("context")
        score = scores.mean(axis=1)
        statistics = {"score": mean, "median": median, "truncated_mean": truncated_mean}
        metrics = {name: Metric(score, it, paired=True) for name, it in statistics.items()}
        for name in ("bankrupt", "others_bankrupt", "agent_errors"):
            metrics[name] = Metric(column(name))
        for seat, own in zip(game.seats, scores.T, strict=False):
            metrics[f"score.{seat}"] = Metric(own, paired=True)
        for name, statistic in statistics.items():
            for context in game.contexts:
                within = np.where(contexts == context, score, np.nan)
                metrics[f"{name}.{context}"] = Metric(within, statistic, paired=True)
        note = "The score is the mean of the last balance over the first."
        return Measured(metrics, np.zeros(len(worlds), np.bool_), note)


def _play(game: Market, policies: Sequence[Policy], seed: int, luck: int) -> dict[str, Any]:
    episodes, layout = game.episodes(np.array([seed], np.uint64)), game.layouts.draw(seed)
    assert isinstance(episodes, LibraryEpisodes)
    play_out(lambda _: episodes, 1, policies, np.random.default_rng([luck, seed]))
    end, specialists = episodes.worlds[0].turn, list(policies[0].specialists())
    return {
        "sizes": list(layout.sizes),
        "seats": list(layout.seats),
        "context": most_similar(layout.place, game.contexts),
        "played_by": most_similar(layout.place, specialists) if specialists else None,
        "scores": end.scores[-1].tolist(),
        "bankrupt": float(end.bankrupt[list(layout.seats)].mean()),
        "others_bankrupt": int(np.delete(end.bankrupt, layout.seats).sum()),
        "agent_errors": end.errors,
    }
