"""One writer for each run folder. The system drops the lock when its process dies."""

import contextlib
import fcntl
import time
from collections.abc import Iterator
from pathlib import Path

from ...errors import ExitCode, RlbenchError

_LOCK = ".lock"
_PATIENCE_SECONDS = 0.2
"""`is_claimed` holds the lock for an instant, and must not turn a writer away."""


class ClaimedError(RlbenchError):
    exit_code = ExitCode.TRY_AGAIN


@contextlib.contextmanager
def claim(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / _LOCK).open("ab") as lock:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not _try_lock(lock.fileno(), fcntl.LOCK_EX):
            if time.monotonic() > deadline:
                raise ClaimedError("another process is writing this run")
            time.sleep(0.01)
        yield


def is_claimed(folder: Path) -> bool:
    try:
        with (folder / _LOCK).open("rb") as lock:
            return not _try_lock(lock.fileno(), fcntl.LOCK_SH)
    except FileNotFoundError:
        return False


def _try_lock(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
