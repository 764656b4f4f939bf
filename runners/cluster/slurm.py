"""Slurm's own commands."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...errors import RlbenchError, UsageError

_USUAL_ARRAY_LIMIT = 1000


class SlurmError(RlbenchError):
    """One of Slurm's commands is missing, or has refused."""


@dataclass(frozen=True)
class QueuedTask:
    job: str
    index: int
    script: Path


def require_sbatch() -> None:
    if not shutil.which("sbatch"):
        raise UsageError(
            "sbatch is not on the PATH. Submit from a login node of a Slurm cluster, "
            "or add --dry-run to see the script."
        )


def sbatch(script: Path, options: Sequence[str]) -> str:
    """Queue a script, and return the id of its job."""
    answer = _call("sbatch", "--parsable", *options, str(script))
    # A site's wrapper may print more, and a federation adds the name of the cluster.
    if not (found := re.search(r"^(\d+)(;.*)?$", answer, re.MULTILINE)):
        raise SlurmError(f"sbatch gave no job id, but: {answer.strip()!r:.200}")
    return found[1]


def queue() -> list[QueuedTask]:
    """This user's array tasks that are waiting or running."""
    answer = _call("squeue", "--me", "--all", "--array", "--noheader", "--format=%F %K %o")
    lines = re.findall(r"^(\d+) (\d+) (.+)$", answer, re.MULTILINE)
    return [QueuedTask(job, int(index), Path(script)) for job, index, script in lines]


def array_limit() -> int:
    """The most tasks in one array."""
    try:
        config = _call("scontrol", "show", "config")
    except SlurmError:
        return _USUAL_ARRAY_LIMIT  # A dry run needs no cluster, and sbatch speaks for itself.
    limits = re.findall(r"(?:MaxArraySize *= *|max_array_tasks=)([1-9]\d*)", config)
    return min(map(int, limits), default=_USUAL_ARRAY_LIMIT)


def own_job() -> str | None:
    """The job that this process runs in."""
    # One task's plain id is also the whole array's, so a task goes by its index.
    if "SLURM_ARRAY_TASK_ID" in os.environ and "SLURM_ARRAY_JOB_ID" in os.environ:
        return f"{os.environ['SLURM_ARRAY_JOB_ID']}_{os.environ['SLURM_ARRAY_TASK_ID']}"
    return os.environ.get("SLURM_JOB_ID")


def describe(kind: str, name: str) -> dict[str, str]:
    """The one-word fields of a job or a partition. Times are seconds since the epoch."""
    fields = re.findall(r"(?<!\S)(\w+)=(\S*)", _call("scontrol", "show", kind, name))
    return dict(reversed(fields))  # Paths and comments come later, and may look like fields.


def requeue(job: str) -> None:
    _call("scontrol", "requeue", job)


def _call(*command: str) -> str:
    # A user's defaults for squeue could hide jobs.
    environment = {key: text for key, text in os.environ.items() if not key.startswith("SQUEUE_")}
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="surrogateescape",
            env=environment | {"SLURM_TIME_FORMAT": "%s"},
        )
    except OSError as error:
        raise SlurmError(f"cannot run {command[0]}: {error.strerror}") from None
    if done.returncode:
        raise SlurmError(f"{command[0]} failed: {(done.stderr or done.stdout).strip()}")
    return done.stdout
