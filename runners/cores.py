"""How much work may run at once."""

import os

from ..errors import UsageError


def job_count(jobs: int | None) -> int:
    """By default, the cores that this process may use, which on a cluster are not all."""
    if jobs is None:
        return (
            len(os.sched_getaffinity(0))
            if hasattr(os, "sched_getaffinity")
            else os.cpu_count() or 1
        )
    if jobs < 1:
        raise UsageError(f"jobs must be at least 1, not {jobs}")
    return jobs
