"""Configurations side by side on the same episodes, with paired differences.

The intervals cover the luck of the episodes for the policies at hand. The luck of training is
`compare`'s matter.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..compare.labels import grouped, labels, method_of, settings_of
from ..store.files import json_sha256
from ..store.manifest import Manifest
from .reports import SuiteReport
from .resampling import Figure, figure

_MOST_FOR_ALL_PAIRS = 20

Resampled = dict[str, np.ndarray]


class Entrant(NamedTuple):
    """One run on one suite."""

    manifest: Manifest
    benchmark: str
    conditions: dict[str, Any]
    """The benchmark's identity, and the seed of the episodes."""
    suite: str
    report: SuiteReport
    scores: np.ndarray
    """From `resample`."""
    lower_is_better: bool
    paired: Resampled
    """The same for the other metrics whose differences are wanted."""


@dataclass(frozen=True)
class Standing:
    """One configuration, across its seeds."""

    label: str
    seeds: list[int]
    forfeited: int
    """A configuration with any forfeited episode is not ranked, and is paired with none."""
    departures: list[str]
    """From the benchmark's published protocol."""
    score: Figure
    """The mean of the seeds' scores."""
    median_score: float | None
    metrics: dict[str, float | None]
    """The mean over the seeds of each other metric."""


@dataclass(frozen=True)
class Difference:
    first: str
    second: str
    score: Figure
    """The first's minus the second's."""
    metrics: dict[str, Figure]
    """The same for any other metrics that the benchmark pairs."""


@dataclass(frozen=True)
class Ranking:
    label: str
    suite: str
    episodes: int
    note: str
    lower_is_better: bool
    standings: list[Standing]
    """The best first."""
    differences: list[Difference]
    """Of all pairs; among over twenty configurations, of the best with each."""


def rank(entrants: Sequence[Entrant]) -> list[Ranking]:
    groups = grouped(entrants, lambda e: json_sha256([e.conditions, e.suite, e.report.episodes]))
    names = labels(
        [
            (first.benchmark, settings_of(own["benchmark"]) | {"eval_seed": own["eval_seed"]})
            for first, *_ in groups
            for own in [first.conditions]
        ]
    )
    return [_ranking(name, group) for name, group in zip(names, groups, strict=True)]


def _ranking(label: str, entrants: list[Entrant]) -> Ranking:
    # A copy of a run is not another seed.
    distinct = {(entrant.manifest.family, entrant.manifest.seed): entrant for entrant in entrants}
    groups = grouped(list(distinct.values()), lambda entrant: entrant.manifest.family)
    names = labels([(first.manifest.algorithm, method_of(first.manifest)) for first, *_ in groups])
    found = [_standing(name, group) for name, group in zip(names, groups, strict=True)]
    first = entrants[0]
    sign = 1 if first.lower_is_better else -1
    found.sort(key=lambda pair: (pair[0].forfeited > 0, sign * (pair[0].score.mean or 0)))
    ranked = [(standing.label, scores) for standing, scores in found if not standing.forfeited]
    pairs = itertools.combinations(ranked, 2)
    if len(ranked) > _MOST_FOR_ALL_PAIRS:
        pairs = itertools.islice(pairs, len(ranked) - 1)  # type: ignore[assignment]
    return Ranking(
        label=label,
        suite=first.suite,
        episodes=first.report.episodes,
        note=first.report.note,
        lower_is_better=first.lower_is_better,
        standings=[standing for standing, _ in found],
        differences=[_difference(a, b, x, y) for (a, x), (b, y) in pairs],
    )


def _difference(first: str, second: str, ours: Resampled, theirs: Resampled) -> Difference:
    gaps = {name: figure(ours[name] - theirs[name]) for name in ours}
    return Difference(first, second, gaps.pop("score"), gaps)


def _standing(label: str, seeds: list[Entrant]) -> tuple[Standing, Resampled]:
    forfeited = sum(entrant.report.forfeited for entrant in seeds)
    # Seeds that finished different episodes have no resamples in common.
    each = np.array([e.scores[:1] if forfeited and len(seeds) > 1 else e.scores for e in seeds])
    scores = each.mean(axis=0)

    def across(name: str) -> float | None:
        values = [e.report.metrics[name].mean for e in seeds]
        return None if None in values else float(np.mean(np.array(values)))

    standing = Standing(
        label=label,
        seeds=sorted(entrant.manifest.seed for entrant in seeds),
        forfeited=forfeited,
        departures=result.departures if (result := seeds[0].manifest.result) else [],
        score=figure(scores),
        median_score=figure(np.median(each[:, :1], axis=0)).mean,
        metrics={name: across(name) for name in seeds[0].report.metrics if name != "score"},
    )
    names = () if forfeited else seeds[0].paired
    paired = {name: np.mean([e.paired[name] for e in seeds], axis=0) for name in names}
    return standing, paired | {"score": scores}
