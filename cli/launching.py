"""What `train` and `resume` share: signals, the display, the summary and the exit code."""

import contextlib
import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

import typer

from ..errors import ExitCode
from ..runners.launch.signals import Stop
from .output import print_json, results_only, say
from .status import print_runs
from .verdicts import VERDICTS, nashconv_text

if TYPE_CHECKING:
    from ..runners.launch.events import TrainResult


def carry_out(
    launch: Callable[..., list["TrainResult"]],
    *,
    dry_run: bool,
    as_json: bool,
    requeue: bool = False,
) -> None:
    stop = Stop()
    stop.catch_signals()  # For good, so that a late signal cannot change the exit code.
    _load_the_libraries()
    with results_only():
        from .progress import Display

        with contextlib.closing(Display()) as display:
            results = launch(dry_run=dry_run, stop=stop, listener=display)
    if as_json:
        print_json({"runs": results})
    elif not results:
        say("This shard has no runs.")
    else:
        if dry_run:
            _print_configs(results)
        print_runs(results, NashConv=_nashconv, certified=lambda run: VERDICTS[run.certified])
    code = _exit_code(results, dry_run)
    if stop.requested and not code:  # Verification, or a child run, may be left to do.
        code = ExitCode.TRY_AGAIN
    if requeue and stop.requested and (decision := _requeue(stop.received, display.advanced)):
        say(decision, "yellow")
    elif code == ExitCode.TRY_AGAIN:
        say("Some work is not finished. Repeat the command to go on.", "yellow")
    raise typer.Exit(code)


def _load_the_libraries() -> None:
    """Their objects stay, so the garbage collector is spared them, now and at exit."""
    gc.disable()
    from ..runners.config import sweep  # noqa: F401

    gc.freeze()
    gc.enable()


def _requeue(received: int | None, advanced: bool) -> str | None:
    from ..runners.cluster.requeue import requeue_own_job
    from ..runners.cluster.slurm import SlurmError

    try:
        return requeue_own_job(received, advanced=advanced)
    except SlurmError as error:
        return f"The runs are saved, but the job is not requeued: {error}"


def _nashconv(run: "TrainResult") -> str:
    return nashconv_text(run.nashconv, run.nashconv_method)


def _exit_code(results: list["TrainResult"], dry_run: bool) -> ExitCode:
    if any(result.damaged for result in results):
        return ExitCode.CHECK_FAILED
    statuses = {result.status for result in results} - {"complete"}
    if dry_run or not statuses:
        return ExitCode.DONE
    return ExitCode.RUN_FAILED if "failed" in statuses else ExitCode.TRY_AGAIN


def _print_configs(results: list["TrainResult"]) -> None:
    import yaml

    for (benchmark, algorithm, fingerprint), config in {
        (run.benchmark, run.algorithm, run.fingerprint): run.config for run in results if run.config
    }.items():
        print(f"# {benchmark} {algorithm} {str(fingerprint)[:12]}")
        print(yaml.safe_dump(config, sort_keys=False, allow_unicode=True))
