"""Reading the runs to compare, and saying why any is left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...errors import DamagedRunError
from ..store.manifest import Manifest, Result
from ..store.run import POLICY, Run
from ..verify.findings import Diagnosis


class Scored(Result):
    """The result of a run that forfeited nothing."""

    score: float


@dataclass(frozen=True)
class Finished:
    path: Path
    manifest: Manifest
    result: Scored
    metrics: list[dict[str, Any]]
    nashconv: dict[str, Any]
    satisfaction: dict[str, Any]
    """The saved reports on the last policy; empty where there is none."""

    @property
    def diagnosis(self) -> Diagnosis | None:
        found = [report["diagnosis"] for report in (self.nashconv, self.satisfaction) if report]
        findings = [text for diagnosis in found for text in diagnosis["findings"]]
        return Diagnosis(**found[0] | {"findings": findings}) if found else None


@dataclass(frozen=True)
class LeftOut:
    path: str
    reason: str
    damaged: bool = False


def gather(folders: Sequence[Path]) -> tuple[list[Finished], list[LeftOut]]:
    finished: dict[tuple[str, int], Finished] = {}
    left_out = []
    for folder in folders:
        try:
            run = Run.open(folder)
            manifest = run.manifest
            if manifest.result is None:
                left_out.append(LeftOut(str(folder), f"not finished ({manifest.status})"))
            elif count := manifest.result.forfeited:
                played = manifest.config["evaluation"]["test_episodes"]
                reason = f"not ranked: invalid replies ended {count} of {played} test episodes"
                left_out.append(LeftOut(str(folder), reason))
            elif twin := finished.get((manifest.family, manifest.seed)):
                left_out.append(LeftOut(str(folder), f"same configuration and seed as {twin.path}"))
            else:
                run.check()
                reports = _report(run, "nashconv"), _report(run, "satisfaction")
                result = Scored(**manifest.result.model_dump())
                finished[manifest.family, manifest.seed] = Finished(
                    folder, manifest, result, _scored_rows(run, result), *reports
                )
        except DamagedRunError as error:
            left_out.append(LeftOut(str(folder), f"damaged: {error}", damaged=True))
    return list(finished.values()), left_out


def describe(run: Finished) -> dict[str, Any]:
    manifest, attempt = run.manifest, run.manifest.attempts[-1]
    return {
        "path": str(run.path),
        **manifest.model_dump(include={"benchmark", "algorithm", "seed", "fingerprint", "steps"}),
        "policy_sha256": manifest.artifacts[POLICY].sha256,
        "score": run.result.score,
        "payoffs": run.result.payoffs,
        "departures": run.result.departures,
        **run.result.model_dump(include={"figures"}),
        "nashconv": run.nashconv.get("nashconv"),
        "nashconv_method": run.nashconv.get("method"),
        "certified": run.satisfaction.get("certified"),
        "seconds": manifest.timings.seconds,
        **attempt.model_dump(include={"cpu", "versions", "git_commit"}),
    }


def _scored_rows(run: Run, result: Scored) -> list[dict[str, Any]]:
    """The validations that have a score. If all were forfeited, the test stands in for them."""
    rows, test = run.metrics(), result.model_dump(include={"score", "payoffs"})
    return [row for row in rows if row["score"] is not None] or [rows[-1] | test]


def _report(run: Run, name: str) -> dict[str, Any]:
    report = run.report(name)
    return report if report and run.is_about_this_run(report) else {}
