"""Turning signals into a request to save and stop."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from types import FrameType
from typing import Any

from ...errors import StoppedError

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGUSR1, signal.SIGUSR2, signal.SIGHUP)


class Stop:
    """Set `requested`, from any thread, and every run saves after its current update."""

    def __init__(self) -> None:
        self.requested = False
        self.received: int | None = None
        self._at_once = False

    @contextlib.contextmanager
    def at_once(self) -> Iterator[None]:
        """Around work that has nothing to save, which a signal may simply abandon."""
        self._at_once = True
        try:
            self._abandon_if_requested()
            yield
        finally:
            self._at_once = False

    def _abandon_if_requested(self) -> None:
        if self._at_once and self.requested:
            raise StoppedError

    def catch_signals(self) -> dict[int, Any]:
        """Returns the handlers that were replaced."""
        if threading.current_thread() is not threading.main_thread():
            return {}  # Python delivers signals only to the main thread.
        return {
            number: signal.signal(number, self._on_signal)
            for number in STOP_SIGNALS
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN  # nohup
        }

    @contextlib.contextmanager
    def catching_signals(self) -> Iterator[None]:
        """`catch_signals`, until the block ends."""
        replaced = self.catch_signals()
        try:
            yield
        finally:
            for number, handler in replaced.items():
                signal.signal(number, handler or signal.SIG_DFL)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        if number == self.received == signal.SIGINT:
            raise KeyboardInterrupt  # A second Ctrl-C does not wait.
        self.requested, self.received = True, number
        self._abandon_if_requested()
