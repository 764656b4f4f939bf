"""`verify integrity`: whether every file of a run is still what the run wrote."""

import contextlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from ...errors import DamagedRunError
from ..cores import job_count
from ..store.checkpoints import Checkpoints, describe
from ..store.run import REPORTS, Run


@dataclass(frozen=True, kw_only=True)
class Rerun:
    """What came of training a run again."""

    reproduced: bool | None = None
    """Whether the policy and its test score came out the same. None if there is an `error`."""
    policy_matches: bool | None = None
    policy_sha256: str | None = None
    stored_policy_sha256: str | None = None
    score: float | None = None
    stored_score: float | None = None
    differences: list[str] = field(default_factory=list)
    """In hardware, versions, code or data, whether or not they changed the result."""
    error: str | None = None
    failed: bool = False


@dataclass(frozen=True, kw_only=True)
class IntegrityReport:
    path: str
    benchmark: str | None = None
    algorithm: str | None = None
    seed: int | None = None
    intact: bool
    problems: list[str]
    rerun: Rerun | None = None


def verify_integrity(folders: Sequence[Path], *, jobs: int | None = None) -> list[IntegrityReport]:
    with ThreadPoolExecutor(job_count(jobs)) as threads:
        return list(threads.map(_check, folders))


def _check(folder: Path) -> IntegrityReport:
    try:
        run = Run.open(folder)
    except DamagedRunError as error:
        return IntegrityReport(path=str(folder), intact=False, problems=[str(error)])
    problems = list(_problems(run))
    return IntegrityReport(**run.label(), intact=not problems, problems=problems)


def _problems(run: Run) -> Iterator[str]:
    manifest = run.manifest
    if run.path.name.startswith("seed_") and run.path.name != f"seed_{manifest.seed}":
        yield f"the folder holds the run of seed {manifest.seed}"
    for name in manifest.artifacts:
        try:
            run.artifact(name)
        except DamagedRunError as error:
            yield str(error)
    checkpoints = Checkpoints(run.path, manifest.fingerprint, manifest.seed)
    for path in checkpoints.newest_first():
        with contextlib.suppress(FileNotFoundError):  # A running writer drops old ones.
            if not checkpoints.read(path):
                yield f"the checkpoint {describe(path)} is damaged"
    for path in sorted((run.path / REPORTS).glob("*.json")):
        try:
            if (report := run.report(path.stem)) and not run.is_about_this_run(report):
                yield f"{REPORTS}/{path.name} is about another policy"
        except DamagedRunError as error:
            yield str(error)
