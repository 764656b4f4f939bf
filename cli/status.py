"""`rlbench status`."""

import collections
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from .. import api
from .options import ConfigDirs, Exports, Json, Paths, Tag
from .output import number, print_json, print_table, say, short

if TYPE_CHECKING:
    from ..runners.store.status import RunStatus


def status(
    paths: Paths = None,
    tag: Tag = None,
    exports: Exports = api.EXPORTS,
    config_dir: ConfigDirs = None,
    as_json: Json = False,
) -> None:
    """Show where each run stands.

    \b
    Example:
      rlbench status exports/classic_2
    """
    runs = api.status(*paths or (), tag=tag, exports=exports)
    if as_json:
        print_json({"runs": runs})
    elif runs:
        print_runs(runs)
        for run in runs:
            if run.error:
                print(f"{short(run.path)}: {run.error}")
    else:
        say(
            f"No runs are tagged {tag!r}."
            if tag
            else "No runs yet. Try: rlbench train experiment=quickstart"
        )


def print_runs(runs: Sequence["RunStatus"], **more: Callable[[Any], str]) -> None:
    """`more` gives further columns. Empty ones are left out."""
    columns = {
        "run": [short(run.path) for run in runs],
        "status": [str(run.status) for run in runs],
        "steps": [_steps(run) for run in runs],
        "score": [number(run.score) for run in runs],
        "forfeited": [str(run.forfeited or "") for run in runs],
        **{heading: [cell(run) for run in runs] for heading, cell in more.items()},
        "tags": [", ".join(run.tags) for run in runs],
        "departures": ["; ".join(run.departures) for run in runs],
    }
    shown = {heading: cells for heading, cells in columns.items() if any(cells)}
    print_table(list(shown), zip(*shown.values(), strict=True))
    counts = collections.Counter(run.status for run in runs)
    print(", ".join(f"{count} {status}" for status, count in counts.items()))


def _steps(run: "RunStatus") -> str:
    return f"{run.steps:,}" if run.status == "complete" else f"{run.steps:,} of {run.budget:,}"
