"""Making runs, and seeing where they stand."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from .arguments import (
    EXPORTS,
    Place,
    Places,
    catalogue_of,
    folders_of,
    runs_under,
    stoppable,
)

if TYPE_CHECKING:
    from ..runners.launch.events import Listener, TrainResult
    from ..runners.launch.signals import Stop
    from ..runners.store.status import RunStatus


def train(
    *overrides: str,
    exports: Place = EXPORTS,
    config_dir: Places = (),
    jobs: int | None = None,
    dry_run: bool = False,
    listener: Listener | None = None,
    stop: Stop | None = None,
    **settings: Any,
) -> list[TrainResult]:
    """Train a sweep, going on from whatever is already there.

    Settings are overrides as on the command line, or keywords, where a list or range sweeps.
    A run that fails does not raise: it is logged, and its result has the status `failed`.
    """
    from ..runners.config.overrides import keyword_axes, parse_overrides
    from ..runners.config.sweep import plan_sweep
    from ..runners.launch.launcher import launch

    files = catalogue_of(config_dir)
    axes = parse_overrides(overrides) | keyword_axes(settings)
    plans = plan_sweep(axes, files, Path(exports).expanduser())
    with stoppable(stop) as stop:
        return launch(plans, files, jobs=jobs, dry_run=dry_run, stop=stop, listener=listener)


def resume(
    *paths: Place,
    tag: str | None = None,
    config_dir: Places = (),
    jobs: int | None = None,
    dry_run: bool = False,
    listener: Listener | None = None,
    stop: Stop | None = None,
) -> list[TrainResult]:
    """Finish the runs at or below `paths`, from their stored settings."""
    from ..runners.launch.launcher import relaunch

    folders, files = runs_under(paths, tag), catalogue_of(config_dir)
    with stoppable(stop) as stop:
        return relaunch(folders, files, jobs=jobs, dry_run=dry_run, stop=stop, listener=listener)


def status(*paths: Place, tag: str | None = None, exports: Place = EXPORTS) -> list[RunStatus]:
    """Where each run at or below `paths`, by default `exports`, stands."""
    from ..runners.store.run import find_runs
    from ..runners.store.status import status_of

    if not paths and not Path(exports).expanduser().exists():
        return []
    return [status_of(folder) for folder in find_runs(folders_of(paths or [exports]), tag)]
