"""One writer for each run folder, on any file system whose rename is atomic. It uses no lock.

A claim is the folder `.claim/<token>/`, with `owner.json` in it. A bid is made ready aside and
renamed to `.claim`, which succeeds only while that is missing or empty. Whatever the owner writes
passes through its own folder, and a claim is taken away by deleting that folder. So even a
writer that was frozen in the middle of a save finds, on waking, nothing to rename into place.
"""

import contextlib
import errno
import os
import shutil
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from pydantic import ValidationError

from ...errors import ExitCode, RlbenchError
from .files import sync_folder, write_synced
from .owner import Owner

_CLAIM = ".claim"
_OWNER = "owner.json"
_BEATS_A_LEASE = 10
_LOOK_SECONDS = 0.2


class ClaimedError(RlbenchError):
    exit_code = ExitCode.TRY_AGAIN


class ClaimLostError(ClaimedError):
    def __init__(self) -> None:
        super().__init__("this process lost its claim on the run, and has stopped writing it")


class Claim:
    """The right to change a run's files. Names are relative to the run's folder."""

    def __init__(self, folder: Path, own: Path) -> None:
        self.folder, self._own = folder, own
        self.lost = False
        """As of the last heartbeat or write."""

    def require(self) -> None:
        self.lost = self.lost or not (self._own / _OWNER).exists()
        if self.lost:
            raise ClaimLostError

    def write(self, name: str, data: bytes) -> None:
        """Whole or not at all, and safe from a power cut."""
        self.start_log(name, data).close()

    def start_log(self, name: str, data: bytes) -> BinaryIO:
        """`write`, leaving the file open. A later owner replaces it, and so sees no more of it."""
        path, staged = self.folder / name, self._own / Path(name).name
        with self._fenced(), contextlib.ExitStack() as on_failure:
            on_failure.callback(staged.unlink, missing_ok=True)
            file = on_failure.enter_context(staged.open("wb"))
            write_synced(file, data)
            path.parent.mkdir(parents=True, exist_ok=True)
            staged.replace(path)
            sync_folder(path.parent)
            on_failure.pop_all()
            return file

    def append(self, log: BinaryIO, data: bytes) -> None:
        with self._fenced():
            log.write(data)
            log.flush()

    def remove(self, path: Path) -> None:
        with self._fenced():
            path.replace(self._own / path.name).unlink()

    def rename(self, path: Path, target: Path) -> None:
        with self._fenced():
            path.replace(self._own / path.name).replace(target)

    @contextlib.contextmanager
    def _fenced(self) -> Iterator[None]:
        self.require()
        try:
            yield
        except OSError:
            self.require()
            raise

    def _beat(self, seconds: float, released: threading.Event) -> None:
        while not (released.wait(seconds) or self.lost):
            with contextlib.suppress(OSError, ClaimLostError), self._fenced():
                os.utime(self._own / _OWNER)


@contextlib.contextmanager
def claim(folder: Path, should_stop: Callable[[], bool] = lambda: False) -> Iterator[Claim]:
    """Raises `ClaimedError` if the owner lives. On another host, that takes watching to tell."""
    owner, released = Owner.this_process(), threading.Event()
    own = folder / _CLAIM / uuid.uuid4().hex
    try:
        while not _bid(own, owner):
            if holder := clear_lapsed([folder], should_stop).get(folder):
                raise ClaimedError(busy_message(holder))
        held = Claim(folder, own)
        beat = owner.lease_seconds / _BEATS_A_LEASE
        threading.Thread(target=held._beat, args=(beat, released), daemon=True).start()
        yield held
    finally:
        released.set()
        _revoke(own)


def busy_message(holder: Owner) -> str:
    return f"another process is writing this run ({holder})"


def is_claimed(folder: Path) -> bool:
    """A guess at a glance, which reads this host's clock. `claim` never relies on it."""
    if not (seen := _look(folder)):
        return False
    if seen.alive is None:
        return abs(time.time() - seen.beat / 1e9) < 2 * seen.owner.lease_seconds
    return seen.alive


def clear_lapsed(
    folders: Iterable[Path],
    should_stop: Callable[[], bool],
    waiting: Callable[[Path, Owner], None] = lambda folder, owner: None,
) -> dict[Path, Owner]:
    """Take away the claims of dead owners, and return those who still hold one.

    An owner that cannot be proved dead or alive is watched, until its heartbeat moves or has stood
    still for its lease. No two clocks are compared, and only time spent asleep counts, so a file
    server that stalls makes no lease run out.
    """
    holders: dict[Path, Owner] = {}
    watched = {folder: seen for folder in folders if (seen := _look(folder))}
    slept = 0.0
    while watched:
        for folder, first in list(watched.items()):
            seen = _look(folder)
            if seen and seen.alive is None and seen == first and not should_stop():
                if not slept:
                    waiting(folder, seen.owner)
                if slept < seen.owner.lease_seconds:
                    continue
                seen = replace(seen, alive=False)
            if seen and not (seen.alive is False and _revoke(seen.place)):
                holders[folder] = seen.owner
            del watched[folder]
        if watched:
            time.sleep(_LOOK_SECONDS)
            slept += _LOOK_SECONDS
    return holders


@dataclass(frozen=True)
class _Sighting:
    place: Path
    owner: Owner
    beat: int
    alive: bool | None


def _look(folder: Path) -> _Sighting | None:
    try:
        place = next((folder / _CLAIM).iterdir())
    except (FileNotFoundError, NotADirectoryError, StopIteration):
        return None
    try:
        # Opening makes NFS ask the server, where a plain stat may answer from its cache.
        with (place / _OWNER).open("rb") as file:
            beat, record = os.fstat(file.fileno()).st_mtime_ns, file.read()
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.ENOTDIR, errno.ESTALE):
            raise
        return _Sighting(place, Owner(), 0, alive=False)  # It was being revoked.
    try:
        owner = Owner.model_validate_json(record)
    except ValidationError:
        owner = Owner()  # A power cut can leave the file empty.
    return _Sighting(place, owner, beat, owner.is_alive())


def _bid(own: Path, owner: Owner) -> bool:
    bid = own.parent.with_name(f"{_CLAIM}.{own.name}")
    try:
        (bid / own.name).mkdir(parents=True)
        (bid / own.name / _OWNER).write_text(owner.model_dump_json())
        bid.rename(own.parent)
    except OSError as error:
        shutil.rmtree(bid, ignore_errors=True)
        if own.exists():  # NFS repeats a rename whose answer was lost, and the repeat fails.
            return True
        if error.errno not in (errno.ENOTEMPTY, errno.EEXIST) or not error.filename2:
            raise
        return False
    return True


def _revoke(place: Path) -> bool:
    """Delete this one claim, and say whether it is gone. Any that came since has another token."""
    with contextlib.suppress(OSError):
        (place if place.is_file() else place / _OWNER).unlink()  # A file manager leaves strays.
    shutil.rmtree(place, ignore_errors=True)
    with contextlib.suppress(OSError):
        place.parent.rmdir()
    return not place.exists()
