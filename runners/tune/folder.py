"""A study's folder. It records each trial's point; how the trial went is in its runs."""

import json
import shutil
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...errors import DamagedRunError, UsageError
from ..store.files import is_intact, seal, sync_folder, write_json
from .space import Point

FORMAT_VERSION = 1
_TRIAL = "trial.json"


@dataclass(frozen=True)
class StudyFolder:
    path: Path

    @property
    def runs(self) -> Path:
        """Hidden, so that a command given the results root does not take trials for results."""
        return self.path / ".runs"

    @property
    def winner(self) -> Path:
        """Placed so that the study's folder serves as a `--config-dir`."""
        return self.path / "experiment" / "best.yaml"

    def create(self, description: dict[str, Any]) -> None:
        try:
            if not (file := self.path / "study.json").exists():
                write_json(file, {"format_version": FORMAT_VERSION} | description)
        except (PermissionError, NotADirectoryError, FileExistsError) as error:
            raise UsageError(f"cannot write the study in {self.path}: {error.strerror}") from None

    def point(self, number: int) -> Point | None:
        file = self._trial(number) / _TRIAL
        try:
            record = json.loads(file.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except ValueError:
            record = None
        if not is_intact(record):
            raise DamagedRunError(f"{file} is damaged. Remove its folder to draw the trial again.")
        return record["settings"]

    def record(self, number: int, point: Point) -> Point:
        """The point that stands: of several workers' the first, and with no lock.

        Renaming a folder is atomic, and fails where one with contents is in the way.
        """
        folder = self._trial(number)
        draft = folder.with_name(f".{uuid.uuid4().hex}.tmp")
        try:
            write_json(draft / _TRIAL, seal({"number": number, "settings": point}))
            draft.rename(folder)
        except OSError:
            if (first := self.point(number)) is None:
                raise
            return first
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        sync_folder(folder.parent)
        return point

    def _trial(self, number: int) -> Path:
        return self.path / "trials" / f"{number:04}"
