"""Writing a run folder, in an order that leaves it usable wherever the writer is killed."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from . import tensors
from .checkpoints import Checkpoints
from .files import TEMPORARY, sha256, write_atomically
from .manifest import Artifact, Attempt, Manifest, Result, Timings
from .provenance import differences
from .run import BEST_POLICY, CHECKPOINTS, CONFIG, FINAL_STATE, METRICS, POLICY


class RunWriter:
    """One attempt at a run. The caller holds the folder's claim."""

    def __init__(
        self, folder: Path, manifest: Manifest, attempt: Attempt, notice: Callable[[str], None]
    ) -> None:
        self.manifest = manifest
        self.folder, self._attempt, self._tell = folder, attempt, notice
        self._checkpoints = Checkpoints(folder, manifest.fingerprint, manifest.seed)

    def begin(self, *, exact: bool = True, restarts: bool = False) -> dict[str, Any] | None:
        """Record the attempt, and return the checkpoint to go on from, if there is one."""
        manifest, folder = self.manifest, self.folder
        for leftover in [*folder.glob(TEMPORARY), *(folder / CHECKPOINTS).glob(TEMPORARY)]:
            leftover.unlink()
        checkpoint = self._checkpoints.load(self._notice)
        manifest.steps = self._attempt.from_step = checkpoint["step"] if checkpoint else 0
        if restarts:
            manifest.resume = "restarts"
        elif not exact:
            manifest.resume = "continues"
        elif not manifest.steps:
            manifest.resume = "exact"
        elif manifest.attempts and (changes := differences(manifest.attempts[-1], self._attempt)):
            manifest.resume = "continues"
            self._notice(f"may not end bit-identical to an unbroken run: {'; '.join(changes)}")
        manifest.status, manifest.error = "partial", None
        manifest.attempts.append(self._attempt)
        manifest.write(folder)
        write_atomically(folder / CONFIG, self._config)
        # Rows past the checkpoint are dropped, because they will be written again.
        write_atomically(folder / METRICS, _lines(checkpoint["rows"] if checkpoint else []))
        return checkpoint

    def log(self, row: dict[str, Any]) -> None:
        with (self.folder / METRICS).open("ab") as file:
            file.write(_lines([row]))

    def checkpoint(
        self, step: int, rows: list[dict[str, Any]], timings: Timings, state: dict[str, Any]
    ) -> None:
        common = {"step": step, "rows": rows, "timings": timings.model_dump()}
        self._checkpoints.save(step, common | state)
        self.manifest.steps, self.manifest.timings = step, timings
        self.manifest.write(self.folder)

    def finish(
        self,
        step: int,
        rows: list[dict[str, Any]],
        timings: Timings,
        result: Result,
        *,
        policy: Any,
        best_policy: Any,
        learned: Any,
        files: dict[str, bytes],
    ) -> None:
        contents = {
            CONFIG: self._config,
            METRICS: _lines(rows),
            POLICY: tensors.encode(policy),
            BEST_POLICY: tensors.encode(best_policy),
            FINAL_STATE: tensors.encode({"learned": learned}),
            **files,
        }
        for name, data in contents.items():
            write_atomically(self.folder / name, data)
        artifacts = {
            name: Artifact(sha256=sha256(data), size=len(data)) for name, data in contents.items()
        }
        finished = self.manifest.model_copy(
            update={
                "status": "complete",
                "steps": step,
                "timings": timings,
                "result": result,
                "artifacts": artifacts,
            }
        )
        finished.write(self.folder)
        self.manifest = finished
        self._checkpoints.drop()

    def fail(self, cause: str, traceback: str | None) -> None:
        self.manifest.status, self.manifest.error = "failed", cause
        self._attempt.traceback = traceback
        self.manifest.write(self.folder)

    def _notice(self, text: str) -> None:
        self._attempt.notes.append(text)
        self._tell(text)

    @cached_property
    def _config(self) -> bytes:
        config = self.manifest.config | {"seed": self.manifest.seed}
        return yaml.safe_dump(config, sort_keys=False, allow_unicode=True).encode()


def _lines(rows: Sequence[dict[str, Any]]) -> bytes:
    return "".join(json.dumps(row, allow_nan=False) + "\n" for row in rows).encode()
