"""Runs grouped into tables of like things, each labelled by what sets it apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from ..store.files import json_sha256
from ..verify.findings import across_seeds
from .estimates import Estimate, estimate
from .figures import Gain, Summary, gains, grid, summarise
from .gather import Finished
from .labels import grouped, labels, method_of, settings_of


@dataclass(frozen=True)
class Row:
    """One configuration, across its seeds."""

    label: str
    algorithm: str
    seeds: list[int]
    steps: int
    play: str
    score: Estimate
    payoffs: dict[str, Estimate]
    nashconv: Estimate | None
    """None unless every seed has been verified, so that it covers the same runs as the rest."""
    nashconv_is_lower_bound: bool
    certified: int | None
    """How many seeds are, if all have been checked against the same thresholds."""
    shaped: bool
    """Whether it learned from the handcrafted reward."""
    diagnosis: list[str]
    curve_steps: list[int]
    curves: dict[str, list[Estimate]]
    """`score`; and playing together, `average`, `best` and `agents.<name>`."""
    figures: dict[str, Summary]


@dataclass(frozen=True)
class Table:
    """Configurations that were scored under the same rules on the same episodes."""

    label: str
    benchmark: str
    payoff: str
    score_meaning: str
    lower_is_better: bool
    formulas: dict[str, str]
    rows: list[Row]
    notes: list[str]
    gains: list[Gain]

    @property
    def figure_lines(self) -> list[list[str]]:
        columns = {row.label: row.figures for row in self.rows}
        return grid(
            columns | {f"{g.aided} minus {g.unaided}, paired": g.figures for g in self.gains}
        )

    @property
    def headings(self) -> list[str]:
        return list(self._columns(self.rows[0]))

    @property
    def cells(self) -> list[list[str]]:
        return [list(self._columns(row).values()) for row in self.rows]

    def _columns(self, row: Row) -> dict[str, str]:
        columns = {
            "algorithm": row.label,
            "seeds": str(len(row.seeds)),
            "steps": f"{row.steps:,}",
            "play": row.play,
            "score": str(row.score),
            **{agent: str(payoff) for agent, payoff in row.payoffs.items()},
            "NashConv": ">= " * row.nashconv_is_lower_bound + str(row.nashconv)
            if row.nashconv
            else "not verified",
        }
        if any(other.certified is not None for other in self.rows):
            columns["certified"] = (
                "" if row.certified is None else f"{row.certified} of {len(row.seeds)}"
            )
        return columns


def build_tables(runs: Sequence[Finished]) -> list[Table]:
    groups = grouped(runs, lambda run: json_sha256(_conditions(run)))
    names = labels([(group[0].manifest.benchmark, _conditions(group[0])) for group in groups])
    return [_table(label, group) for label, group in zip(names, groups, strict=True)]


def _table(label: str, runs: list[Finished]) -> Table:
    groups = grouped(runs, lambda run: run.manifest.family)
    names = labels(
        [(group[0].manifest.algorithm, method_of(group[0].manifest)) for group in groups]
    )
    notes = []
    for name, group in zip(names, groups, strict=True):
        if departures := group[0].result.departures:
            notes.append(f"{name} departs from the published protocol: {'; '.join(departures)}.")
        if len(group) == 1:
            notes.append(f"{name}: one seed is too few for an interval.")
        if 0 < (verified := sum(bool(run.nashconv) for run in group)) < len(group):
            notes.append(f"{name}: NashConv needs all {len(group)} seeds verified, not {verified}.")
    if any(run.nashconv.get("method") == "learned" for run in runs):
        notes.append("A NashConv marked >= is a learned lower bound, not a proof.")
    first = runs[0]
    benchmark, cost = first.manifest.config["benchmark"], first.result.cost
    against = "against random play" if benchmark["scoring"] == "against_random" else "together"
    rows = [_row(name, group) for name, group in zip(names, groups, strict=True)]
    if any(summary.censored for row in rows for summary in row.figures.values()):
        notes.append("A run that has not reached a threshold counts with its whole length.")
    return Table(
        label=label,
        benchmark=first.manifest.benchmark,
        payoff=first.result.payoff,
        score_meaning=f"the agents' mean {cost or first.result.payoff} {against}"
        + "; lower is better" * bool(cost),
        lower_is_better=bool(cost),
        formulas=benchmark.get("formulas", {}),
        rows=sorted(rows, key=lambda row: row.score.mean * (1 if cost else -1)),
        notes=notes,
        gains=gains(dict(zip(names, groups, strict=True))),
    )


def _row(label: str, runs: list[Finished]) -> Row:
    first = max(runs, key=lambda run: run.manifest.steps)  # A learner may finish early.
    possible = first.result.payoff_range
    verified = [run.nashconv["nashconv"] for run in runs if run.nashconv]
    low, high = possible
    scores = (high and -high, low and -low) if first.result.cost else possible
    most = None if low is None or high is None else (high - low) * len(first.result.payoffs)
    steps = [row["step"] for row in first.metrics]
    curves = [_curves(run, steps) for run in runs]
    return Row(
        label=label,
        algorithm=first.manifest.algorithm,
        seeds=sorted(run.manifest.seed for run in runs),
        steps=first.manifest.steps,
        play=first.result.play,
        score=estimate([cast(float, run.result.score) for run in runs], scores),
        payoffs={
            agent: estimate([run.result.payoffs[agent] for run in runs], possible)
            for agent in first.result.payoffs
        },
        nashconv=estimate(verified, (0, most)) if len(verified) == len(runs) else None,
        nashconv_is_lower_bound=any(run.nashconv.get("method") == "learned" for run in runs),
        certified=_certified(runs),
        shaped=first.manifest.config["algorithm"].get("reward") == "shaped",
        diagnosis=across_seeds([found for run in runs if (found := run.diagnosis)]),
        curve_steps=steps,
        curves={
            name: [
                estimate(point, scores if name == "score" else possible)
                for point in np.transpose([seed[name] for seed in curves])
            ]
            for name in curves[0]
        },
        figures=summarise(runs),
    )


def _curves(run: Finished, steps: list[int]) -> dict[str, np.ndarray]:
    own = [row["step"] for row in run.metrics]
    agents = {
        f"agents.{agent}": np.interp(steps, own, [row["payoffs"][agent] for row in run.metrics])
        for agent in run.result.payoffs
    }
    return {
        "score": np.interp(steps, own, [row["score"] for row in run.metrics]),
        "average": np.mean(list(agents.values()), axis=0),
        "best": np.max(list(agents.values()), axis=0),
        **agents,
    }


def _certified(runs: list[Finished]) -> int | None:
    if any(run.satisfaction.get("certified") is None for run in runs):
        return None
    claims = {
        tuple(found["threshold"] for found in run.satisfaction["agents"].values()) for run in runs
    }
    return sum(run.satisfaction["certified"] for run in runs) if len(claims) == 1 else None


def _conditions(run: Finished) -> dict[str, Any]:
    """What must be equal for two scores to be comparable."""
    identity = run.manifest.identity
    return settings_of(run.result.arena) | {
        "eval_seed": identity["eval_seed"],
        "test_episodes": identity["evaluation"]["test_episodes"],
    }
