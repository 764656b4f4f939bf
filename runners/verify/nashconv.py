"""`verify nashconv`: the sum over agents of what each could gain by deviating alone.

It is zero exactly at a Nash equilibrium, which may still be one where everybody fails, so each
agent's value is reported beside its gain. Payoffs are always those of the objective.
"""

import collections
import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Literal

import numpy as np
from threadpoolctl import threadpool_limits

from ...envs.benchmark import GameBenchmark
from ...errors import DamagedRunError, UsageError
from ..config.catalogue import Catalogue
from ..config.configuration import Configuration
from ..cores import job_count
from ..learners.contract import MemorylessPolicy
from ..policies import load_policies
from ..store.files import json_sha256
from ..store.run import BEST_POLICY, POLICY, Run
from .best_response import solve
from .enumeration import GameTable, enumerate_game

_ROUNDING = 1e-9
"""Gains below this share of the values are floating-point noise."""


@dataclass(frozen=True)
class AgentGain:
    value: float
    best_response_value: float
    gain: float


@dataclass(frozen=True, kw_only=True)
class NashConvReport:
    path: str
    benchmark: str | None = None
    algorithm: str | None = None
    seed: int | None = None
    method: Literal["exact"] | None = None
    nashconv: float | None = None
    interval: tuple[float, float] | None = None
    agents: dict[str, AgentGain] = field(default_factory=dict)
    policy: Literal["last", "best"] | None = None
    policy_sha256: str | None = None
    play: Literal["greedy", "sampled"] | None = None
    passed: bool | None = None
    """Whether it is within `max_nashconv`, if that was given."""
    error: str | None = None
    """Why the run was not verified, or why its report could not be saved."""
    damaged: bool = False


def verify_nashconv(
    folders: Sequence[Path],
    catalogue: Catalogue,
    *,
    best: bool = False,
    max_nashconv: float | None = None,
    jobs: int | None = None,
    dry_run: bool = False,
) -> list[NashConvReport]:
    """One report for each folder, in order. Each is also saved in its run."""
    if max_nashconv is not None and not 0 <= max_nashconv < math.inf:
        raise UsageError(f"the limit on NashConv must be 0 or more, not {max_nashconv}")
    jobs = job_count(jobs)
    reports: dict[Path, NashConvReport] = {}
    by_game: dict[str, list[tuple[Run, Configuration]]] = collections.defaultdict(list)
    for folder in folders:
        try:
            run = Run.open(folder)
        except DamagedRunError as error:
            reports[folder] = _damaged(NashConvReport(path=str(folder)), error)
            continue
        reports[folder] = NashConvReport(**run.label())
        if run.manifest.status == "complete":
            game = json_sha256(run.manifest.identity["benchmark"])
            by_game[game].append((run, _solvable_configuration(run, catalogue)))
        else:
            reports[folder] = replace(reports[folder], error="not finished")

    with threadpool_limits(1), ThreadPoolExecutor(jobs) as threads:
        for runs in () if dry_run else by_game.values():
            benchmark = runs[0][1].benchmark
            assert isinstance(benchmark, GameBenchmark)
            try:
                table = enumerate_game(benchmark.game)
            except UsageError as error:
                raise UsageError(f"cannot verify {runs[0][0].path}: {error}") from None
            solving = [threads.submit(_verify, *pair, table, best, max_nashconv) for pair in runs]
            try:
                for (run, _), future in zip(runs, solving, strict=True):
                    reports[run.path] = future.result()
            finally:
                for future in solving:
                    future.cancel()
    return list(reports.values())


def _solvable_configuration(run: Run, catalogue: Catalogue) -> Configuration:
    try:
        configuration = Configuration.stored_in(run.manifest, catalogue)
        configuration.require_unchanged(run.manifest.identity, "benchmark")
        if not isinstance(configuration.benchmark, GameBenchmark):
            raise UsageError("exact solving needs a benchmark that is written as Rules")
    except UsageError as error:
        raise UsageError(f"cannot verify {run.path}: {error}") from None
    return configuration


def _verify(
    run: Run, configuration: Configuration, table: GameTable, best: bool, limit: float | None
) -> NashConvReport:
    report, artifact = NashConvReport(**run.label()), BEST_POLICY if best else POLICY
    try:
        policies = load_policies(run, artifact, configuration)
    except DamagedRunError as error:
        return _damaged(report, error)
    memoryless = [policy for policy in policies.values() if isinstance(policy, MemorylessPolicy)]
    if len(memoryless) < len(policies):
        raise UsageError(f"cannot verify {run.path}: exact solving needs memoryless policies")

    values, best_values = solve(table, memoryless)
    gains = best_values - values
    gains[gains < _ROUNDING * np.maximum(1, np.abs(values))] = 0.0
    nashconv = float(gains.sum())
    rows = np.column_stack([values, best_values, gains]).tolist()
    report = replace(
        report,
        method="exact",
        nashconv=nashconv,
        interval=(nashconv, nashconv),
        agents={agent: AgentGain(*row) for agent, row in zip(policies, rows, strict=True)},
        policy="best" if best else "last",
        policy_sha256=run.manifest.artifacts[artifact].sha256,
        play="greedy" if all(policy.greedy for policy in memoryless) else "sampled",
    )
    stored = {key: value for key, value in asdict(report).items() if key not in _PASSING_FIELDS}
    try:
        run.write_report(
            "nashconv_best" if best else "nashconv",
            stored | {"fingerprint": run.manifest.fingerprint},
        )
    except OSError as error:
        report = replace(report, error=f"the report was not saved: {error.strerror}")
    return replace(report, passed=None if limit is None else nashconv <= limit)


_PASSING_FIELDS = ("path", "passed", "error", "damaged")


def _damaged(report: NashConvReport, error: DamagedRunError) -> NashConvReport:
    return replace(report, error=f"damaged: {error}", damaged=True)
