"""What `evaluate` reports: the competition's measures, and a policy's place between two others."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..agents.play import play_out
from ..contract import Episodes, Policy, Step
from ..contract.suites import Measured, Metric, Suite, ratio_of_sums
from .baselines import Controller, thermostat
from .community import Books, peak_share
from .episodes import HomeEpisodes
from .game import HomeGame
from .planning import foresight

_PLANNED_STEPS = 256 * 96
_NOTE = "The score is the L2 norm of a player's demand in kW."


def suites_of(game: HomeGame, seeds: np.ndarray) -> dict[str, Suite]:
    planned = seeds[: max(1, _PLANNED_STEPS // (game.horizon * game.players))]
    return {"test": Measures(game, seeds), "foresight": Gaps(game, planned)}


def measures(books: Books) -> dict[str, np.ndarray]:
    """(B, N) each, for episodes that are over."""
    steps = books.ledger[..., :-1]
    room, tank = steps["discomfort_room"].sum(axis=2), steps["discomfort_tank"].sum(axis=2)
    shares = [
        [peak_share(ledger, community) for ledger in ledgers]
        for ledgers, community in zip(books.ledger, books.community, strict=True)
    ]
    return {
        "l2_norm": np.linalg.norm(steps["demand"], axis=2),
        "contribution2peak": np.array(shares),
        "degree_hours": room + tank,
        "degree_hours_room": room,
        "degree_hours_tank": tank,
        "overrides": steps["overrides"].sum(axis=2),
        "final_charge": books.ledger["charge"][..., -1],
    }


def measured(
    game: HomeGame, seeds: np.ndarray, policies: Sequence[Policy], rng: np.random.Generator
) -> dict[str, np.ndarray]:
    """Each measure in each episode, as the mean over the players."""
    batches = []

    def keep_finished(live: np.ndarray, step: Step, episodes: Episodes) -> None:
        assert isinstance(episodes, HomeEpisodes)
        if step.ended.all():
            batches.append(measures(episodes.books))

    play_out(lambda rows: game.episodes(seeds[rows]), len(seeds), policies, rng, keep_finished)
    return {
        name: np.concatenate([batch[name] for batch in batches]).mean(axis=1) for name in batches[0]
    }


@dataclass(frozen=True)
class Measures(Suite):
    game: HomeGame
    seeds: np.ndarray

    def measure(self, policies: Sequence[Policy], rng: np.random.Generator) -> Measured:
        found = measured(self.game, self.seeds, policies, rng)
        return self._report({name: Metric(found[name]) for name in found})

    def _report(self, metrics: dict[str, Metric], note: str = _NOTE) -> Measured:
        nothing_forfeited = np.zeros(len(self.seeds), np.bool_)
        return Measured({"score": metrics["l2_norm"]} | metrics, nothing_forfeited, note)


class Gaps(Measures):
    def measure(self, policies: Sequence[Policy], rng: np.random.Generator) -> Measured:
        own = measured(self.game, self.seeds, policies, rng)
        rule = measured(self.game, self.seeds, [Controller(thermostat)] * len(policies), rng)
        plans = foresight(self.game.plain_episodes(self.seeds))
        plan, bound = plans.l2_norm.mean(axis=1), plans.bound.mean(axis=1)
        gain = rule["l2_norm"] - own["l2_norm"]
        metrics = {
            "l2_norm": Metric(own["l2_norm"]),
            "thermostat": Metric(rule["l2_norm"]),
            "plan": Metric(plan),
            "bound": Metric(bound),
            "gap_closed": Metric(np.array([gain, rule["l2_norm"] - plan]), ratio_of_sums),
            "gap_to_bound_closed": Metric(np.array([gain, rule["l2_norm"] - bound]), ratio_of_sums),
        }
        for name in ("degree_hours", "degree_hours_room", "degree_hours_tank"):
            metrics[f"extra_{name}"] = Metric(own[name] - rule[name])
        return self._report(metrics, f"{_NOTE} Gaps and extras are from the thermostat's.")
