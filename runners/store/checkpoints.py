"""Checkpoints: one file each, named by its step and its own hash, so one rename commits it."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import tensors
from .claim import Claim
from .files import sha256
from .run import CHECKPOINTS

_NAME = re.compile(r"step_\d{15}_([0-9a-f]{64})\.safetensors")
_KEPT = 2


class Checkpoints:
    def __init__(self, run_folder: Path, fingerprint: str, seed: int) -> None:
        self._folder = run_folder / CHECKPOINTS
        self._owner = [fingerprint, seed]

    def save(self, held: Claim, step: int, state: dict[str, Any]) -> None:
        data = tensors.encode({"owner": self._owner, **state})
        held.write(f"{CHECKPOINTS}/step_{step:015}_{sha256(data)}.safetensors", data)
        for path in self.newest_first()[_KEPT:]:
            held.remove(path)

    def load(self, held: Claim, notice: Callable[[str], None]) -> dict[str, Any] | None:
        """The newest sound checkpoint. Damaged ones are set aside, and never deleted."""
        for path in self.newest_first():
            if state := self.read(path):
                return state
            held.rename(path, path.with_suffix(".damaged"))
            fallback = "the one before" if self.newest_first() else "the start"
            notice(f"checkpoint {describe(path)} is damaged; falling back to {fallback}")
        return None

    def read(self, path: Path) -> dict[str, Any] | None:
        data = path.read_bytes()
        if not path.stem.endswith(sha256(data)):
            return None
        state = tensors.decode(data)
        return state if state["owner"] == self._owner else None

    def newest_first(self) -> list[Path]:
        paths = self._folder.glob("step_*")
        return sorted((path for path in paths if _NAME.fullmatch(path.name)), reverse=True)

    def drop(self, held: Claim) -> None:
        for path in self.newest_first():
            held.remove(path)


def describe(path: Path) -> str:
    return f"at step {int(path.name.split('_')[1]):,}"
