"""`verify nashconv`: the sum over agents of what each could gain by deviating alone.

It is zero exactly at a Nash equilibrium, which may still be one where everybody fails, so each
agent's value is reported beside its gain. Payoffs are always those of the objective.

A learned figure is a lower bound: its intervals cover the gains of the deviations that were
found, and better ones may exist.
"""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from ...envs.agents.play import play
from ...envs.contract import Benchmark
from ...errors import UsageError
from ..config.catalogue import Catalogue
from ..config.schema import NashConvSettings
from ..exact.best_response import solve
from ..learners.actors.settings import require_bounds
from ..store.findings import Diagnosis
from . import bounds
from .bounds import Interval, as_interval
from .diagnosis import diagnose
from .search import find_deviator
from .subjects import Check, Report, Subject, check_runs

_ROUNDING = 1e-9
"""Exact gains below this share of the values are floating-point noise."""
_HALF_WIDTH = 0.05
"""Of a learned gain's interval, as a share of the payoff's range."""
_UNBOUNDED_EPISODES = 1000


@dataclass(frozen=True)
class AgentGain:
    value: float
    best_response_value: float
    gain: float
    interval: Interval
    variance_aware_interval: Interval | None = None
    start: str | None = None
    """Where the learned deviation began: `warm` or `cold`."""


@dataclass(frozen=True, kw_only=True)
class NashConvReport(Report):
    nashconv: float | None = None
    interval: Interval | None = None
    interval_kind: Literal["exact", "hoeffding", "approximate bootstrap"] | None = None
    variance_aware_interval: Interval | None = None
    episodes: int = 0
    agents: dict[str, AgentGain] = field(default_factory=dict)
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    passed: bool | None = None
    """Whether it is within `max_nashconv`. A lower bound can fail that, but never pass it."""


def verify_nashconv(
    folders: Sequence[Path],
    catalogue: Catalogue,
    *,
    max_nashconv: float | None = None,
    **options: Any,
) -> list[NashConvReport]:
    if max_nashconv is not None and not 0 <= max_nashconv < math.inf:
        raise UsageError(f"the limit on NashConv must be 0 or more, not {max_nashconv}")
    settings = NashConvSettings.take_from(options)
    measure = functools.partial(_measure, settings)
    check = Check("nashconv", NashConvReport, admit, measure, settings.model_dump())
    reports = check_runs(check, folders, catalogue, **options)
    return [replace(report, passed=_passes(report, max_nashconv)) for report in reports]


def admit(benchmark: Benchmark) -> None:
    require_bounds(benchmark.spec)


def _passes(report: NashConvReport, limit: float | None) -> bool | None:
    if limit is None or report.interval is None:
        return None
    if report.interval[0] > limit:
        return False
    return True if report.method == "exact" else None


def _measure(settings: NashConvSettings, subject: Subject) -> dict[str, Any]:
    gains, found = _exact(subject) if subject.table else _learned(subject, settings)
    agents = dict(zip(subject.benchmark.spec.agents, gains, strict=True))
    nashconv = sum(max(0.0, gain.gain) for gain in gains)
    diagnosis = diagnose(
        subject,
        [gain.value for gain in gains],
        nashconv=nashconv,
        unimproved=[] if subject.table else [name for name in agents if agents[name].gain <= 0],
    )
    return found | {
        "nashconv": nashconv,
        "interval": _total([gain.interval for gain in gains]),
        "variance_aware_interval": _total([gain.variance_aware_interval for gain in gains]),
        "agents": agents,
        "diagnosis": diagnosis,
    }


def _exact(subject: Subject) -> tuple[list[AgentGain], dict[str, Any]]:
    assert subject.table
    values, best = solve(subject.table, subject.memoryless)
    gains = np.where(best - values < _ROUNDING * np.maximum(1, np.abs(values)), 0, best - values)
    rows = np.column_stack([values, best, gains]).tolist()
    found = [AgentGain(value, most, gain, (gain, gain)) for value, most, gain in rows]
    return found, {"method": "exact", "interval_kind": "exact"}


def _learned(
    subject: Subject, settings: NashConvSettings
) -> tuple[list[AgentGain], dict[str, Any]]:
    benchmark, policies = subject.benchmark, subject.policies
    low, high = benchmark.spec.payoff_range
    reach = high - low  # A difference of two payoffs lies between -reach and reach.
    bounded = math.isfinite(reach)
    episodes = settings.episodes or (
        bounds.episodes_for(_HALF_WIDTH, 2, len(policies)) if bounded else _UNBOUNDED_EPISODES
    )

    def payoffs(profile: list) -> np.ndarray:
        return play(benchmark, profile, *subject.fresh_episodes("scoring", episodes))

    selection = math.ceil(episodes / 3)
    conforming = payoffs(policies)
    deviating, starts = np.empty_like(conforming), []
    for agent in range(len(policies)):
        rng = subject.stream(f"search {agent}")
        deviator, start = find_deviator(benchmark, policies, agent, settings.steps, selection, rng)
        deviating[:, agent] = payoffs([*policies[:agent], deviator, *policies[agent + 1 :]])[
            :, agent
        ]
        starts.append(start)

    differences = deviating - conforming
    if bounded:
        intervals = bounds.hoeffding(differences, 2 * reach).clip(-reach, reach)
        tighter = bounds.bernstein(differences, 2 * reach).clip(-reach, reach)
    else:
        intervals = bounds.bootstrap(differences, subject.stream("bootstrap"))
    gains = [
        AgentGain(
            value=float(conforming[:, agent].mean()),
            best_response_value=float(deviating[:, agent].mean()),
            gain=float(differences[:, agent].mean()),
            interval=as_interval(intervals[agent]),
            variance_aware_interval=as_interval(tighter[agent]) if bounded else None,
            start=start,
        )
        for agent, start in enumerate(starts)
    ]
    kind = "hoeffding" if bounded else "approximate bootstrap"
    return gains, {"method": "learned", "interval_kind": kind, "episodes": episodes}


def _total(intervals: Sequence[Interval | None]) -> Interval | None:
    known = [interval for interval in intervals if interval]
    return as_interval(np.maximum(known, 0).sum(axis=0)) if known else None
