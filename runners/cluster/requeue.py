"""Putting a stopped task back in the queue, unless it was meant to stop."""

import signal

from . import slurm

_IDLE_RESTARTS = 2
"""A task's first starts may be spent on compiling. After these, each must get something done."""


def requeue_own_job(received: int | None, *, advanced: bool) -> str | None:
    """Call once the runs are saved. Returns what was decided, or None outside a Slurm job.

    Cancelling, pre-emption and the time limit all send TERM, so Slurm is asked which it was.
    """
    if not (job := slurm.own_job()):
        return None
    fields = slurm.describe("job", job)
    preempted = _was_preempted(fields)
    warned = fields.get("JobState") == "RUNNING" and received in (signal.SIGUSR1, signal.SIGUSR2)
    if not (preempted or warned or fields.get("Reason") == "TimeLimit"):
        return f"Job {job} was cancelled, or Slurm has already requeued it."
    if not (advanced or preempted) and int(fields["Restarts"]) >= _IDLE_RESTARTS:
        return f"Job {job} made no progress, so it is not requeued. Give it more time."
    slurm.requeue(job)
    return f"Job {job} is requeued, and will go on from here."


def _was_preempted(job: dict[str, str]) -> bool:
    """A job that has ended before its grace time was over has been cancelled meanwhile."""
    if not job.get("PreemptTime", "").isdigit():
        return False
    if job["JobState"] == "RUNNING" or not job["EndTime"].isdigit():
        return True
    grace = int(slurm.describe("partition", job["Partition"]).get("GraceTime", 0))
    return int(job["EndTime"]) >= int(job["PreemptTime"]) + grace
