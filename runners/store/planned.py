"""Runs that have a folder before they start, so that `status` and `resume` know of them."""

import contextlib
from pathlib import Path

from .claim import ClaimedError, claim
from .manifest import Manifest
from .run import holds_a_run
from .writer import write_manifest


def record_planned(folder: Path, manifest: Manifest) -> None:
    """Any trouble is left for the run's own attempt to meet and report."""
    if holds_a_run(folder):
        return
    with contextlib.suppress(ClaimedError, OSError), claim(folder) as held:
        if not holds_a_run(folder):  # Another process may have been quicker.
            write_manifest(held, manifest.model_copy(update={"status": "planned"}))
