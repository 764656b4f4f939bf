"""A run's metric rows as TensorBoard events."""

import io
import time
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from .claim import Claim

TENSORBOARD = "tensorboard"


def event_files(run_folder: Path) -> list[Path]:
    return list((run_folder / TENSORBOARD).glob("events.out.tfevents.*"))


def remove_events(held: Claim) -> None:
    for path in event_files(held.folder):
        held.remove(path)


class TensorBoardLog:
    """One file, written anew by each attempt from the rows that were kept: no step repeats."""

    def __init__(self, held: Claim, rows: Sequence[dict[str, Any]], seconds: Sequence[float]):
        from tensorboard.compat.proto.event_pb2 import Event, SessionLog

        now = time.time()
        self._held, self._began = held, now - max(seconds, default=0.0)
        # The start of a session makes a TensorBoard that is open forget what it has read.
        opening = _records(
            Event(wall_time=self._began, file_version="brain.Event:2"),
            Event(wall_time=self._began, session_log=SessionLog(status=SessionLog.START)),
        )
        earlier = b"".join(self._row(*pair) for pair in zip(rows, seconds, strict=True))
        for path in event_files(held.folder):  # A reader whose file vanishes reads no further.
            held.write(f"{TENSORBOARD}/{path.name}", b"")
        # Readers go on only to a name that sorts later.
        name = f"events.out.tfevents.{now:.6f}.{uuid.uuid4().hex[:8]}"
        self._file = held.start_log(f"{TENSORBOARD}/{name}", opening + earlier)

    def add(self, row: dict[str, Any], seconds: float) -> None:
        self._held.append(self._file, self._row(row, seconds))

    def close(self) -> None:
        self._file.close()

    def _row(self, row: dict[str, Any], seconds: float) -> bytes:
        from tensorboard.compat.proto.event_pb2 import Event

        event = Event(wall_time=self._began + seconds, step=row["step"])
        for tag, value in _scalars(row):
            if tag != "step":
                event.summary.value.add(tag=tag, simple_value=value)
        return _records(event)


def _scalars(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, float]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _scalars(value, f"{prefix}{name}/")
        elif isinstance(value, int | float):
            yield f"{prefix}{name}", float(value)


def _records(*events: Any) -> bytes:
    from tensorboard.summary.writer.record_writer import RecordWriter

    data = io.BytesIO()
    for event in events:
        RecordWriter(data).write(event.SerializeToString())
    return data.getvalue()
