"""Which folders the tasks of earlier submissions were given, and which of those are in the queue.

A task list is written beside its script before that is queued, and Slurm knows each job's script.
So there is no moment at which a job is queued and not on record.
"""

import functools
import json
import uuid
from datetime import datetime
from pathlib import Path

from ..store.files import write_atomically, write_json
from . import slurm
from .script import Array, Scripts

SUBMISSIONS = "submissions"

Queued = dict[tuple[str, Path], str]
"""The id of the task, such as `12_3`, that will do a stage for a folder."""


def new_folder(exports: Path) -> Path:
    return exports / SUBMISSIONS / f"{datetime.now():%Y-%m-%d_%H%M%S}_{uuid.uuid4().hex[:6]}"


def record(array: Array, scripts: Scripts, script: Path, text: str) -> None:
    # Slurm before 23.02 fails a job without a word if the folder of its log is missing.
    (scripts.folder / "logs").mkdir(parents=True, exist_ok=True)
    tasks = [[str(path.relative_to(scripts.exports)) for path in task] for task in array.tasks]
    write_json(script.with_suffix(".json"), {"stage": array.stage, "tasks": tasks})
    write_atomically(script, text.encode(errors="surrogateescape"))


def in_queue(exports: Path) -> Queued:
    home = exports / SUBMISSIONS
    if not home.is_dir():
        return {}

    @functools.cache
    def listed(script: Path) -> dict | None:
        # Its name is unique, so the results root may have been reached by another path.
        path = home / script.parent.name / f"{script.stem}.json"
        return json.loads(path.read_bytes()) if path.is_file() else None

    return {
        (array["stage"], exports / name): f"{task.job}_{task.index}"
        for task in slurm.queue()
        if (array := listed(task.script)) and task.index < len(array["tasks"])
        for name in array["tasks"][task.index]
    }
