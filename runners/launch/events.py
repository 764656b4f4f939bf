"""What a launch tells whoever is watching it."""

import logging
from dataclasses import dataclass
from typing import Any

from ..store.status import RunStatus

_LOG = logging.getLogger("rlbench")


@dataclass(frozen=True, kw_only=True)
class TrainResult(RunStatus):
    resumed_from_step: int = 0
    steps_trained_now: int = 0
    config: dict[str, Any] | None = None
    """The resolved settings, in a dry run."""
    nashconv: float | None = None
    nashconv_method: str | None = None
    certified: bool | None = None
    auto_resume: dict[str, Any] | None = None
    """In a child that `verify.auto_resume` made: NashConv before and after."""


class Listener:
    """Sends what a user must not miss to the `rlbench` logger. Calls never overlap."""

    def planned(self, runs: list[TrainResult]) -> None:
        """The runs that have work left, before any of it starts."""

    def progress(self, path: str, step: int, score: float | None) -> None:
        """A run has reached `step`; `score` is its latest on the validation episodes."""

    def verifying(self, check: str, runs: int) -> None:
        """A check on finished runs begins."""

    def notice(self, path: str, text: str) -> None:
        _LOG.warning("%s: %s", path, text)

    def finished(self, result: TrainResult) -> None:
        if result.error:
            self.notice(result.path, result.error)
