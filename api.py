"""The Python interface, which the commands also use. Each function imports only what it needs."""

from __future__ import annotations

import contextlib
import os
import signal
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from .errors import UsageError, unknown

if TYPE_CHECKING:
    from .envs.agents.contract import Policy
    from .envs.contract import Reward
    from .runners.compare.report import Comparison
    from .runners.config.catalogue import Catalogue, Entry
    from .runners.evaluate.runs import Evaluation
    from .runners.export import Export
    from .runners.launch.events import Listener, TrainResult
    from .runners.launch.signals import Stop
    from .runners.replay import Replay
    from .runners.store.status import RunStatus
    from .runners.verify.alpharank import Ranking
    from .runners.verify.integrity import IntegrityReport
    from .runners.verify.nashconv import NashConvReport
    from .runners.verify.satisfaction import SatisfactionReport

Place = str | Path
Places = Place | Sequence[Place]

EXPORTS = Path("exports")
_CHECKS = ("nashconv", "satisfaction", "alpharank", "integrity")


def make(
    name: str,
    *,
    seat: str | None = None,
    reward: Reward = "objective",
    render_mode: Literal["rgb_array"] | None = None,
    config_dir: Places = (),
    **settings: Any,
) -> Any:
    """A benchmark as an environment, with any of its settings changed.

    It is a PettingZoo environment for several agents: parallel, or AEC if they take turns.
    For one agent, or with `seat` against random play, it is a Gymnasium one.
    """
    from .envs.views.match import Match
    from .runners.config.named import load_benchmark

    benchmark = load_benchmark(name, settings, _catalogue(config_dir))
    match, spec = Match(benchmark, reward, render_mode), benchmark.spec
    if seat is not None or len(spec.agents) == 1:
        from .envs.views.gymnasium import SeatView

        return SeatView(match, spec.agents[0] if seat is None else seat)
    from .envs.views.pettingzoo import ParallelView, TurnView

    return TurnView(name, match) if spec.turn_based else ParallelView(name, match)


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
    from .runners.config.overrides import keyword_axes, parse_overrides
    from .runners.config.sweep import plan_sweep
    from .runners.launch.launcher import launch

    files = _catalogue(config_dir)
    axes = parse_overrides(overrides) | keyword_axes(settings)
    plans = plan_sweep(axes, files, Path(exports).expanduser())
    with _stoppable(stop) as stop:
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
    from .runners.launch.launcher import relaunch

    folders, files = _runs(paths, tag), _catalogue(config_dir)
    with _stoppable(stop) as stop:
        return relaunch(folders, files, jobs=jobs, dry_run=dry_run, stop=stop, listener=listener)


def status(*paths: Place, tag: str | None = None, exports: Place = EXPORTS) -> list[RunStatus]:
    """Where each run at or below `paths`, by default `exports`, stands."""
    from .runners.store.run import find_runs
    from .runners.store.status import status_of

    if not paths and not Path(exports).expanduser().exists():
        return []
    return [status_of(folder) for folder in find_runs(_folders(paths or [exports]), tag)]


@overload
def verify(check: Literal["nashconv"], *paths: Place, **options: Any) -> list[NashConvReport]: ...
@overload
def verify(
    check: Literal["satisfaction"], *paths: Place, **options: Any
) -> list[SatisfactionReport]: ...
@overload
def verify(check: Literal["integrity"], *paths: Place, **options: Any) -> list[IntegrityReport]: ...
@overload
def verify(check: Literal["alpharank"], *paths: Place, **options: Any) -> Ranking: ...
def verify(
    check: str,
    *paths: Place,
    tag: str | None = None,
    exports: Place = EXPORTS,
    config_dir: Places = (),
    **options: Any,
) -> Any:
    """Run a check on each run at or below `paths`, by default `exports`.

    `options` are those of the command, such as `max_nashconv` or `jobs`.
    """
    if check not in _CHECKS:
        raise UsageError(unknown("check", check, _CHECKS))
    folders, files = _runs(paths or [exports], tag), _catalogue(config_dir)
    if check == "nashconv":
        from .runners.verify.nashconv import verify_nashconv

        return verify_nashconv(folders, files, **options)
    if check == "satisfaction":
        from .runners.verify.satisfaction import verify_satisfaction

        return verify_satisfaction(folders, files, **options)
    if check == "alpharank":
        from .runners.verify.alpharank import verify_alpharank

        return verify_alpharank(folders, files, exports=Path(exports).expanduser(), **options)
    from .runners.verify.integrity import verify_integrity

    return verify_integrity(folders, **options)


def evaluate(
    *arguments: Place,
    episodes: int | None = None,
    suite: str | None = None,
    best: bool = False,
    tag: str | None = None,
    exports: Place = EXPORTS,
    config_dir: Places = (),
    jobs: int | None = None,
    dry_run: bool = False,
    **settings: Any,
) -> Evaluation:
    """Play the runs at or below the folders in `arguments`, by default `exports`, on held-out
    episodes. Overrides, as `key=value` strings or keywords, make another variant of the benchmark.
    """
    from .runners.config.overrides import is_override, keyword_axes, parse_overrides
    from .runners.evaluate.runs import Request, evaluate_runs

    overrides = [str(word) for word in arguments if is_override(word)]
    paths = [word for word in arguments if not is_override(word)]
    return evaluate_runs(
        _runs(paths or [exports], tag),
        parse_overrides(overrides) | keyword_axes(settings),
        Request.parse({"episodes": episodes, "suite": suite, "best": best}),
        _catalogue(config_dir),
        jobs=jobs,
        dry_run=dry_run,
    )


def compare(
    *paths: Place,
    out: Place | None = None,
    tag: str | None = None,
    exports: Place = EXPORTS,
    dry_run: bool = False,
) -> Comparison:
    """Tabulate the runs at or below `paths`, by default `exports`, and write the report."""
    from .runners.compare.report import compare_runs

    return compare_runs(
        _runs(paths or [exports], tag),
        out=Path(out).expanduser() if out else None,
        exports=Path(exports).expanduser(),
        dry_run=dry_run,
    )


def load_policy(run: Place, *, best: bool = False, config_dir: Places = ()) -> dict[str, Policy]:
    """Each agent's last policy in a finished run, or the one that was best on validation."""
    from .runners.config.configuration import Configuration
    from .runners.policies import load_policies
    from .runners.store.run import BEST_POLICY, POLICY, Run

    opened = Run.open(_one_run(run))
    configuration = Configuration.stored_in(opened.manifest, _catalogue(config_dir))
    return load_policies(opened, BEST_POLICY if best else POLICY, configuration)


def replay(
    run: Place,
    *,
    out: Place | None = None,
    episode: int = 0,
    scenario: str | None = None,
    best: bool = False,
    config_dir: Places = (),
) -> Replay:
    """Draw a test episode of a finished run, or a named scenario, by default into its reports."""
    from .runners.replay import replay_run

    target = Path(out).expanduser() if out else None
    files = _catalogue(config_dir)
    return replay_run(
        _one_run(run), files, out=target, episode=episode, scenario=scenario, best=best
    )


def export(
    run: Place,
    *,
    out: Place | None = None,
    best: bool = False,
    model_only: bool = False,
    config_dir: Places = (),
) -> Export:
    """Write a finished run's policy in a format that needs no rlbench."""
    from .runners.export import export_run

    target = Path(out).expanduser() if out else None
    files = _catalogue(config_dir)
    return export_run(_one_run(run), files, out=target, best=best, model_only=model_only)


def serve(
    name: str, *arguments: str, exports: Place = EXPORTS, config_dir: Places = (), **options: Any
) -> None:
    """Serve a benchmark over HTTP until a signal arrives. `options` are those of the command."""
    from .runners.serve import serve

    serve(name, arguments, _catalogue(config_dir), Path(exports).expanduser(), **options)


def catalogue(config_dir: Places = ()) -> list[Entry]:
    """The benchmarks, algorithms and experiments on offer."""
    return _catalogue(config_dir).entries()


def _catalogue(config_dir: Places) -> Catalogue:
    from .runners.config.catalogue import Catalogue

    return Catalogue(_folders([config_dir] if isinstance(config_dir, str | Path) else config_dir))


def _folders(paths: Sequence[Place]) -> list[Path]:
    for path in paths:
        if not isinstance(path, str | os.PathLike):
            raise UsageError(f"give each folder as a string or a Path of its own, not {path!r:.80}")
    return [Path(path).expanduser() for path in paths]


def _runs(paths: Sequence[Place], tag: str | None) -> list[Path]:
    from .runners.store.run import require_runs

    return require_runs(_folders(paths), tag)


def _one_run(path: Place) -> Path:
    folders = _runs([path], None)
    if len(folders) > 1:
        raise UsageError(f"{path} holds {len(folders)} runs; name one, such as {folders[0]}")
    return folders[0]


@contextlib.contextmanager
def _stoppable(stop: Stop | None) -> Iterator[Stop]:
    """Unless the caller has its own `Stop`, save on a signal and then let it take its course."""
    from .runners.launch.signals import Stop

    if stop:
        yield stop
        return
    stop = Stop()
    with stop.catching_signals():
        yield stop
    if stop.received:
        signal.raise_signal(stop.received)
