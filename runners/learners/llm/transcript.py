"""One JSON line for each reply. For a hosted model it is also the record of what is paid for."""

import contextlib
import fcntl
import json
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ....errors import DamagedRunError
from ...store.files import sync_folder

Line = dict[str, Any]


class Transcript:
    def __init__(self, path: Path) -> None:
        self._path, self._writing = path, threading.Lock()
        self._read_bytes = 0
        if path.is_symlink():
            raise DamagedRunError(f"{path} is a link, and a transcript is not written through one")
        path.parent.mkdir(exist_ok=True)
        path.touch()
        sync_folder(path.parent)
        sync_folder(path.parent.parent)

    def clear(self) -> None:
        self._path.write_bytes(b"")

    def add(self, *lines: Line) -> None:
        """On disk when it returns. Any thread may call it."""
        with self._writing, self._path.open("ab") as file:
            file.write("".join(json.dumps(line) + "\n" for line in lines).encode())
            file.flush()
            os.fsync(file.fileno())

    @contextlib.contextmanager
    def held(self) -> Iterator[list[Line]]:
        """The lines added since last time. Other processes wait, and then find ours."""
        with self._path.open("r+b") as file:
            with contextlib.suppress(OSError):  # Some shared file systems refuse locks.
                fcntl.flock(file, fcntl.LOCK_EX)
            file.seek(self._read_bytes)
            *whole, torn = file.read().split(b"\n")
            self._read_bytes = file.tell() - len(torn)
            if torn:
                file.truncate(self._read_bytes)
            try:
                lines = [json.loads(line) for line in whole]
            except ValueError:
                raise DamagedRunError(
                    f"{self._path} has a line that is not JSON. Remove it to make its call again."
                ) from None
            yield lines
