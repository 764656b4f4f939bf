"""`rlbench compare`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import api
from ..errors import ExitCode
from .options import ConfigDirs, DryRun, Exports, Json, Paths, Tag
from .output import print_json, print_table, say, short


def compare(
    paths: Paths = None,
    out: Annotated[
        Path | None,
        typer.Option(
            help="Where to write. Default: comparisons/ in the results root.", metavar="DIR"
        ),
    ] = None,
    tag: Tag = None,
    exports: Exports = api.EXPORTS,
    config_dir: ConfigDirs = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Tabulate algorithms across seeds, and write report.html and report.json.

    \b
    Example:
      rlbench compare exports/classic_2 --out paper/classic_2
    """
    comparison = api.compare(*paths or (), out=out, tag=tag, exports=exports, dry_run=dry_run)
    for run in comparison.left_out:
        say(f"left out {short(run.path)}: {run.reason}", "red" if run.damaged else "yellow")
    if as_json:
        print_json(comparison)
    else:
        for table in comparison.tables:
            print(f"{table.label}: the score is {table.score_meaning}")
            print_table(table.headings, table.cells)
            if lines := table.figure_lines:
                print()
                print_table(lines[0], lines[1:])
            for row in table.rows:
                if row.diagnosis:
                    print(f"Diagnosis of {row.label}", *row.diagnosis, sep="\n  ")
            print(*table.notes, "", sep="\n")
        print(f"Means across seeds, with {comparison.confidence:.0%} t intervals.")
        if comparison.report:
            print(f"Report: {comparison.report}")
    if any(run.damaged for run in comparison.left_out):
        raise typer.Exit(ExitCode.CHECK_FAILED)
