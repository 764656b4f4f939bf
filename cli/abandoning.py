"""Signals, for commands that have nothing to save."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Iterator
from typing import Any

import typer

from ..errors import ExitCode, StoppedError
from ..runners.launch.signals import Stop
from .output import results_only, say


@contextlib.contextmanager
def abandoned_on_a_signal() -> Iterator[None]:
    """`results_only`, around work that a signal ends at once with `TRY_AGAIN`."""
    stop, usual = Stop(), sys.unraisablehook

    def insist(ignored: Any) -> None:
        # Python drops what a finaliser or a callback from C raises, and compiling runs many.
        if ignored.exc_type is StoppedError:
            threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGTERM)).start()
        else:
            usual(ignored)

    sys.unraisablehook = insist
    stop.catch_signals()
    try:
        with results_only(), stop.at_once():
            yield
    except BaseException:
        # A library may have wrapped the interruption, or lost a worker to the same signal.
        if not stop.requested:
            raise
        exit_stopped()


def exit_stopped() -> None:
    say("Stopped by a signal. Repeat the command to finish.", "yellow")
    raise typer.Exit(ExitCode.TRY_AGAIN)
