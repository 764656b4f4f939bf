"""`compare`: from run folders to report.json and report.html."""

import base64
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import jinja2

from ...errors import DamagedRunError, UsageError
from ..store.files import json_sha256, write_atomically, write_json
from .curves import MAX_CURVES, figures
from .estimates import CONFIDENCE
from .gather import LeftOut, describe, gather
from .tables import Table, build_tables


@dataclass(frozen=True)
class Comparison:
    runs: list[dict[str, Any]]
    tables: list[Table]
    left_out: list[LeftOut]
    confidence: float = CONFIDENCE
    report: str | None = None
    """The path of report.html. report.json is beside it."""


def compare_runs(
    folders: Sequence[Path], *, out: Path | None, exports: Path, dry_run: bool
) -> Comparison:
    """Without `out`, each set of runs gets a folder of its own, so no report replaces another."""
    runs, left_out = gather(folders)
    if not runs:
        kind = DamagedRunError if any(run.damaged for run in left_out) else UsageError
        reasons = "".join(f"\n  {run.path}: {run.reason}" for run in left_out)
        raise kind(f"there is no finished run to compare:{reasons}")
    comparison = Comparison([describe(run) for run in runs], build_tables(runs), left_out)
    if dry_run:
        return comparison
    name = json_sha256(sorted((run.manifest.fingerprint, run.manifest.seed) for run in runs))
    folder = (out or exports / "comparisons" / name[:12]).absolute()
    comparison = replace(comparison, report=str(folder / "report.html"))
    try:
        write_json(folder / "report.json", asdict(comparison))
        write_atomically(folder / "report.html", _page(comparison).encode())
    except OSError as error:
        raise UsageError(f"cannot write the report to {folder}: {error.strerror}") from None
    return comparison


def _page(comparison: Comparison) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    return environment.get_template("report.html.jinja").render(
        comparison=comparison,
        figures=figures,
        base64=lambda image: base64.b64encode(image).decode(),
        max_curves=MAX_CURVES,
    )
