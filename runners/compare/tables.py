"""Runs grouped into tables of like things, with a row for each configuration."""

import collections
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..store.files import json_sha256
from ..store.findings import across_seeds
from ..store.finished import Finished, LeftOut
from . import checks
from .aggregates import Aggregates, Improvement, aggregate, bootstrap_caveat, improvements
from .curves import Curve, learning_curves
from .estimates import Estimate, mean_of
from .labels import file_names, grouped, labels, method_of, settings_of
from .notes import SEEDS_LEFT_OUT, Notes, listed
from .transfer import Gain, Summary, gains, summarise


@dataclass(frozen=True)
class Row:
    """One configuration, across its seeds."""

    label: str
    algorithm: str
    family: str
    """The configuration's fingerprint, which the children of its seeds also share."""
    settings: dict[str, Any]
    seeds: list[int]
    left_out: int
    """How many more seeds it has that are unfinished, damaged or forfeited."""
    steps: int
    play: str
    scores: list[float]
    """In the order of `seeds`."""
    score: Aggregates
    payoffs: dict[str, Estimate]
    nashconv: Estimate | None
    """None unless every seed has been verified, so that it covers the same runs as the rest."""
    nashconv_is_lower_bound: bool
    certified: int | None
    """How many seeds are, if all have been checked against the same `thresholds`."""
    thresholds: dict[str, str]
    evaluations: list[checks.Evaluated]
    shaped: bool
    """Whether it learned from the handcrafted reward."""
    departures: list[str]
    diagnosis: list[str]
    curves: dict[str, Curve]
    figures: dict[str, Summary]


@dataclass(frozen=True)
class Table:
    """Configurations that were scored under the same rules on the same episodes."""

    label: str
    name: str
    """What the names of its files start with."""
    benchmark: str
    rules: dict[str, Any]
    eval_seed: int
    test_episodes: int
    payoff: str
    score_meaning: str
    lower_is_better: bool
    formulas: dict[str, str]
    rows: list[Row]
    """The best mean first."""
    improvements: list[Improvement]
    gains: list[Gain]
    notes: list[str]


def build_tables(
    runs: Sequence[Finished], left_out: Sequence[LeftOut], *, percentile: bool
) -> list[Table]:
    families = grouped(runs, lambda run: run.manifest.family)
    missing = _missing_seeds(runs, left_out)
    groups = grouped(families, lambda family: json_sha256(_conditions(family[0])))
    names = labels([(run.manifest.benchmark, _conditions(run)) for (run, *_), *_ in groups])
    tables = [
        _table(label, name, group, missing, percentile)
        for label, name, group in zip(names, file_names(names), groups, strict=True)
    ]
    present = {run.manifest.family for run in runs}
    rowless = collections.defaultdict(set)
    for run in left_out:
        if run.algorithm and run.family not in present:
            rowless[run.benchmark].add(run.algorithm)
    for table in tables:
        if algorithms := sorted(rowless[table.benchmark]):
            table.notes.append(
                f"Configurations of {listed(algorithms)} have no usable run, and so no row."
            )
    return tables


def _table(
    label: str,
    name: str,
    families: list[list[Finished]],
    missing: collections.Counter[str],
    percentile: bool,
) -> Table:
    first = families[0][0]
    benchmark, cost = first.manifest.config["benchmark"], first.result.cost
    names = labels([(run.manifest.algorithm, method_of(run.manifest)) for run, *_ in families])
    groups, sign = dict(zip(names, families, strict=True)), -1 if cost else 1
    rows = [
        _row(it, runs, missing[runs[0].manifest.family], percentile) for it, runs in groups.items()
    ]
    rows.sort(key=lambda row: (-sign * np.mean(row.scores), row.label))
    against = "against random play" if benchmark["scoring"] == "against_random" else "together"
    meaning = f"the agents' mean {cost or first.result.payoff} {against}"
    if len(first.result.payoffs) == 1:
        meaning = f"the mean {cost or first.result.payoff}"
    return Table(
        label=label,
        name=name,
        benchmark=first.manifest.benchmark,
        rules=settings_of(first.result.arena),
        **_episodes(first),
        payoff=first.result.payoff,
        score_meaning=meaning + "; lower is better" * bool(cost),
        lower_is_better=bool(cost),
        formulas=benchmark.get("formulas", {}),
        rows=rows,
        improvements=improvements(
            {row.label: [sign * np.array(row.scores)] for row in rows}, percentile=percentile
        ),
        gains=gains(groups),
        notes=_notes(rows, groups, percentile),
    )


def _row(label: str, runs: list[Finished], left_out: int, percentile: bool) -> Row:
    manifest, result = runs[0].manifest, runs[0].result
    low, high = payoffs = result.payoff_range
    possible = (high and -high, low and -low) if result.cost else payoffs
    scores = [run.result.score for run in runs]
    return Row(
        label=label,
        algorithm=manifest.algorithm,
        family=manifest.family,
        settings=method_of(manifest),
        seeds=[run.manifest.seed for run in runs],
        left_out=left_out,
        steps=max(run.manifest.steps for run in runs),  # A learner may finish early.
        play=result.play,
        scores=scores,
        score=aggregate([np.array(scores)], possible, percentile=percentile),
        payoffs={
            agent: mean_of([run.result.payoffs[agent] for run in runs], payoffs)
            for agent in result.payoffs
        },
        nashconv=checks.nashconv(runs),
        nashconv_is_lower_bound=checks.is_lower_bound(runs),
        certified=checks.certified(runs),
        thresholds=checks.thresholds(runs),
        evaluations=checks.evaluations(runs),
        shaped=manifest.config["algorithm"].get("reward") == "shaped",
        departures=list(dict.fromkeys(text for run in runs for text in run.result.departures)),
        diagnosis=across_seeds([found for run in runs if (found := run.diagnosis)]),
        curves=learning_curves(runs, possible, payoffs),
        figures=summarise(runs),
    )


def _notes(rows: Sequence[Row], groups: dict[str, list[Finished]], percentile: bool) -> list[str]:
    notes = Notes()
    for row in rows:
        for text in (*_caveats(row, percentile), *checks.caveats(groups[row.label])):
            notes.add(text, row.label)
    if len({json_sha256(row.thresholds) for row in rows if row.thresholds}) > 1:
        notes.add("The rows were certified against different thresholds.")
    if len({run.manifest.attempts[-1].cpu for runs in groups.values() for run in runs}) > 1:
        notes.add("The runs used different kinds of CPU, so their wall times are not alike.")
    return notes.sentences()


def _caveats(row: Row, percentile: bool) -> Iterator[str]:
    count = len(row.seeds)
    if row.left_out:
        yield SEEDS_LEFT_OUT
    if row.departures:
        yield f"departs from the published protocol: {'; '.join(row.departures)}."
    if count == 1:
        yield "one seed is too few for an interval."
    elif percentile and (caveat := bootstrap_caveat(count, percentile=True)):
        yield caveat
    elif len(set(row.scores)) == 1:
        yield "every seed scored the same, so the interval has no width; another seed may differ."


def _missing_seeds(
    runs: Sequence[Finished], left_out: Sequence[LeftOut]
) -> collections.Counter[str]:
    """By family. A run whose manifest is unreadable is taken to belong with its neighbours."""
    neighbours = {run.path.parent: run.manifest.family for run in runs}
    present = {(run.manifest.family, run.manifest.seed) for run in runs}
    absent = {
        (run.family, run.seed) if run.family else (neighbours.get(Path(run.path).parent), run.path)
        for run in left_out
    }
    return collections.Counter(family for family, _ in absent - present if family)


def _conditions(run: Finished) -> dict[str, Any]:
    """What must be equal for two scores to be comparable."""
    return settings_of(run.result.arena) | _episodes(run)


def _episodes(run: Finished) -> dict[str, Any]:
    identity = run.manifest.identity
    count = identity["evaluation"]["test_episodes"]
    return {"eval_seed": identity["eval_seed"], "test_episodes": count}
