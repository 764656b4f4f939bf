"""What the checks on policies share: opening runs, choosing exact or sampled, saving reports."""

import collections
import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

import joblib
import numpy as np
from pydantic import TypeAdapter
from threadpoolctl import threadpool_limits

from ...envs.contract import Benchmark, MemorylessPolicy, Policy, manner
from ...envs.seeds import Purpose, episode_seeds, stream
from ...errors import DamagedRunError, UsageError
from ..config.catalogue import Catalogue
from ..config.configuration import Configuration, StoredConfigurations
from ..cores import job_count
from ..exact.enumeration import GameTable, table_of
from ..policies import load_policies
from ..store.files import json_sha256
from ..store.run import BEST_POLICY, POLICY, Run


@dataclass(frozen=True, kw_only=True)
class Report:
    path: str
    benchmark: str | None = None
    algorithm: str | None = None
    seed: int | None = None
    fingerprint: str | None = None
    method: str | None = None
    """None if the run was not verified."""
    policy: Literal["last", "best"] | None = None
    policy_sha256: str | None = None
    play: Literal["greedy", "sampled"] | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    """Why the run was not verified, or why its report could not be saved."""
    damaged: bool = False


Kind = TypeVar("Kind", bound=Report)


@dataclass(frozen=True)
class Subject:
    """A profile to verify."""

    benchmark: Benchmark
    policies: list[Policy]
    table: GameTable | None
    """The enumerated game, if the check is to be exact."""
    eval_seed: int
    policy_sha256: str

    @property
    def memoryless(self) -> list[MemorylessPolicy]:
        return [policy for policy in self.policies if isinstance(policy, MemorylessPolicy)]

    def stream(self, use: str) -> np.random.Generator:
        """Each policy has its own, so a child is never retested on what faulted its parent."""
        branch = zlib.crc32(use.encode()), int(self.policy_sha256, 16)
        return stream(self.eval_seed, Purpose.VERIFICATION, *branch)

    def fresh_episodes(self, use: str, count: int) -> tuple[np.ndarray, np.random.Generator]:
        rng = self.stream(use)
        return episode_seeds(rng, count, Purpose.VERIFICATION), rng


@dataclass(frozen=True)
class Check(Generic[Kind]):
    name: str
    kind: type[Kind]
    admit: Callable[[Benchmark], None]
    """Raises `UsageError` for a benchmark that the check does not apply to."""
    measure: Callable[[Subject], dict[str, Any]]
    """The report's own fields."""
    settings: dict[str, Any]
    """What decides the result, with `method`: `auto`, `exact`, or anything else for neither."""


def check_runs(
    check: Check[Kind],
    folders: Sequence[Path],
    catalogue: Catalogue,
    *,
    best: bool = False,
    jobs: int | None = None,
    dry_run: bool = False,
    reuse: bool = False,
) -> list[Kind]:
    """One report for each folder, in order, each also saved in its run.

    With `reuse`, a saved report on the same policy with the same settings is taken as it is.
    """
    jobs = job_count(jobs)
    reports: dict[Path, Kind] = {}
    by_game: dict[str, list[tuple[Run, Benchmark]]] = collections.defaultdict(list)
    stored, refusals = StoredConfigurations(catalogue), []
    for folder in folders:
        reports[folder] = check.kind(path=str(folder))
        try:
            run = Run.open(folder)
            reports[folder] = check.kind(**run.label())
            if run.manifest.status != "complete":
                reports[folder] = replace(reports[folder], error="not finished")
            elif reuse and (saved := _saved(check, run, best)):
                reports[folder] = saved
            else:
                game = json_sha256(run.manifest.identity["benchmark"])
                benchmark = _configuration(run, stored).benchmark
                if reason := _refusal(check, benchmark):
                    reports[folder] = replace(reports[folder], error=reason)
                    refusals.append(f"cannot verify {folder}: {reason}")
                else:
                    by_game[game].append((run, benchmark))
        except DamagedRunError as error:
            reports[folder] = _damaged(reports[folder], error)
    if refusals and len(refusals) == len(folders):
        raise UsageError(refusals[0])

    for runs in () if dry_run else by_game.values():
        table = _table(check, *runs[0])
        # Exact work shares one table and releases the GIL; sampled work does neither.
        parallel = joblib.Parallel(min(jobs, len(runs)), prefer="threads" if table else "processes")
        with threadpool_limits(1):
            found = parallel(
                joblib.delayed(_check)(check, run, catalogue, table, best) for run, _ in runs
            )
        reports |= {run.path: report for (run, _), report in zip(runs, found, strict=True)}
    return list(reports.values())


def _refusal(check: Check, benchmark: Benchmark) -> str | None:
    try:
        check.admit(benchmark)
    except UsageError as error:
        return str(error)
    return None


def _configuration(run: Run, stored: StoredConfigurations) -> Configuration:
    try:
        configuration = stored.of(run.manifest)
        configuration.require_unchanged(run.manifest.identity, "benchmark")
    except UsageError as error:
        raise UsageError(f"cannot verify {run.path}: {error}") from None
    return configuration


def _table(check: Check, run: Run, benchmark: Benchmark) -> GameTable | None:
    try:
        return table_of(benchmark) if check.settings["method"] in ("auto", "exact") else None
    except UsageError as error:
        if check.settings["method"] == "exact":
            raise UsageError(f"cannot verify {run.path} exactly: {error}") from None
        return None


def _check(
    check: Check[Kind], run: Run, catalogue: Catalogue, table: GameTable | None, best: bool
) -> Kind:
    # Its own, since this may be another thread or process.
    configuration = _configuration(run, StoredConfigurations(catalogue))
    artifact = BEST_POLICY if best else POLICY
    try:
        policies = list(load_policies(run, artifact, configuration).values())
    except DamagedRunError as error:
        return _damaged(check.kind(**run.label()), error)
    policy_sha256, eval_seed = (
        run.manifest.artifacts[artifact].sha256,
        configuration.settings.eval_seed,
    )
    subject = Subject(configuration.benchmark, policies, table, eval_seed, policy_sha256)
    if len(subject.memoryless) < len(policies):
        if check.settings["method"] == "exact":
            raise UsageError(f"cannot verify {run.path} exactly: its policies have memory")
        subject = replace(subject, table=None)
    with threadpool_limits(1):
        measured = check.measure(subject)
    report = check.kind(
        **run.label(),
        **measured,
        fingerprint=run.manifest.fingerprint,
        policy="best" if best else "last",
        policy_sha256=policy_sha256,
        play=manner(policies),
        settings=_settings(check, run),
    )
    try:
        stored = {key: value for key, value in asdict(report).items() if key != "path"}
        run.write_report(_file_name(check, best), stored)
    except OSError as error:
        return replace(report, error=f"the report was not saved: {error.strerror}")
    return report


def _saved(check: Check[Kind], run: Run, best: bool) -> Kind | None:
    saved = run.report(_file_name(check, best))
    if saved and run.is_about_this_run(saved) and saved["settings"] == _settings(check, run):
        return TypeAdapter(check.kind).validate_python(saved | run.label())
    return None


def _settings(check: Check, run: Run) -> dict[str, Any]:
    stored = run.manifest.config["benchmark"]
    return check.settings | {"benchmark": {key: stored[key] for key in Benchmark.unfingerprinted}}


def _file_name(check: Check, best: bool) -> str:
    return f"{check.name}_best" if best else check.name


def _damaged(report: Kind, error: DamagedRunError) -> Kind:
    return replace(report, error=f"damaged: {error}", damaged=True)
