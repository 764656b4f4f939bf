"""Everything that `compare` finds out, which is also the content of report.json."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...errors import DamagedRunError, UsageError
from ..store.finished import LeftOut, gather
from .estimates import CONFIDENCE
from .overall import Anchors, Overall, build_overall, check_anchors
from .provenance import Origin, describe, origins
from .tables import Table, build_tables

_REASONS_SHOWN = 10
_ORDER = operator.attrgetter("benchmark", "algorithm", "family", "seed")


@dataclass(frozen=True)
class Comparison:
    runs: list[dict[str, Any]]
    tables: list[Table]
    overall: Overall | None
    """Across benchmarks, if there are several."""
    left_out: list[LeftOut]
    origins: list[Origin]
    confidence: float = CONFIDENCE
    report: str | None = None
    """The path of report.html. The other files are beside it."""
    outdated: list[str] = field(default_factory=list)
    """Files of an earlier comparison there, which were kept because they had been edited."""


def build_comparison(folders: Sequence[Path], anchors: Anchors, *, percentile: bool) -> Comparison:
    runs, left_out = gather(folders)
    if not runs:
        kind = DamagedRunError if any(run.damaged for run in left_out) else UsageError
        reasons = "".join(f"\n  {line}" for line in reasons_for(left_out))
        raise kind(f"there is no finished run to compare:{reasons}")
    # So that nothing depends on where the runs lie, or on the order in which they were named.
    runs.sort(key=lambda run: _ORDER(run.manifest))
    tables = build_tables(runs, left_out, percentile=percentile)
    check_anchors(anchors, tables)
    places = {row.family: (table.label, row.label) for table in tables for row in table.rows}
    return Comparison(
        runs=[describe(run, *places[run.manifest.family]) for run in runs],
        tables=tables,
        overall=build_overall(tables, runs, left_out, anchors, percentile=percentile),
        left_out=left_out,
        origins=origins(runs),
    )


def reasons_for(left_out: Sequence[LeftOut]) -> list[str]:
    """A few lines, the damaged runs first."""
    first = sorted(left_out, key=lambda run: not run.damaged)[:_REASONS_SHOWN]
    more = len(left_out) - len(first)
    return [f"{run.path}: {run.reason}" for run in first] + [f"{more:,} more runs"] * bool(more)
