"""What a benchmark's site may ask of the program that serves it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np

from .policy import Policy


class Rival(NamedTuple):
    """Something to measure a visitor against."""

    key: str
    """Fit for a URL. A baseline's is its name."""
    kind: Literal["named", "baseline", "found"]
    """A run that the command names, a baseline, or a run under the results root."""
    label: str
    description: str
    config: Mapping[str, Any]
    """Its settings, under `benchmark` and `algorithm`."""
    path: Path | None = None


class Player(NamedTuple):
    policies: Sequence[Policy]
    rng: np.random.Generator
    """In the same state each time, so that sampled play repeats."""


class Host(ABC):
    """Any thread may call it. What cannot be done raises `RlbenchError`."""

    name: str
    """The benchmark's."""
    folder: Path
    """For the site's own files. The same settings get the same folder, which may not exist yet."""
    notes: list[str]
    """A site may add lines here, which are shown to whoever started it."""

    @abstractmethod
    def do_without_rivals(self) -> None:
        """Say that the site will ask for none, so that none is looked for."""

    @abstractmethod
    def rivals(self) -> list[Rival]:
        """Those on offer now, the named ones first."""

    @abstractmethod
    def player(self, rival: Rival) -> Player: ...

    @abstractmethod
    def save_run(self, name: str, *, benchmark: dict[str, Any], algorithm: dict[str, Any]) -> Path:
        """Make the run of the baseline `name` with these settings changed, unless it exists.

        Settings are taken as they are, so they may hold a visitor's text.
        """
