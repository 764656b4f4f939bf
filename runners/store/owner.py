"""Who holds a claim, and what can be proved about whether that process still lives."""

import os
import platform
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from ...errors import UsageError

LEASE = "RLBENCH_LEASE_SECONDS"
_LEASE_SECONDS = 30.0


class Owner(BaseModel, frozen=True):
    """With its defaults it stands for an owner of whom nothing is known."""

    host: str = "an unknown host"
    pid: int = 0
    pid_space: str | None = None
    """Equal for processes that see the same pids, which a host's name does not ensure."""
    born: str | None = None
    """When the process started, which tells it from a later one with its pid."""
    job: str | None = None
    restarts: int = 0
    lease_seconds: float = _LEASE_SECONDS

    @classmethod
    def this_process(cls) -> Self:
        job = os.environ.get("SLURM_JOB_ID")
        return cls(
            host=platform.node(),
            pid=os.getpid(),
            pid_space=_pid_space(),
            born=_birth(os.getpid()),
            job=job and f"{os.environ.get('SLURM_CLUSTER_NAME')} {job}",
            restarts=int(os.environ.get("SLURM_RESTART_COUNT") or 0),
            lease_seconds=_lease_seconds(),
        )

    def is_alive(self) -> bool | None:
        """None where this process cannot tell."""
        own = self.this_process()
        if self.job and self.job == own.job and self.restarts < own.restarts:
            return False  # Slurm ended that start of the job before it made this one.
        if (self.host, self.pid_space) != (own.host, own.pid_space) or not self.pid_space:
            return None
        try:
            os.kill(self.pid, 0)
        except ProcessLookupError:
            return False
        except PermissionError:
            pass  # Another user's, which /proc may hide as well.
        born = _birth(self.pid)
        return born == self.born if born else None

    def __str__(self) -> str:
        return f"process {self.pid} on {self.host}"


def _pid_space() -> str | None:
    if platform.system() != "Linux":
        return platform.system()  # Containers that share a host's name are a thing of Linux.
    try:
        if Path("/proc/self").readlink().name != str(os.getpid()):
            return None  # This /proc shows the processes of another namespace.
        boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
        spaces = (Path("/proc/self/ns", name) for name in ("pid", "time"))
        return " ".join([boot, *(str(path.readlink()) for path in spaces if path.exists())])
    except OSError:
        return None


def _birth(pid: int) -> str | None:
    """In clock ticks since boot. A dead process that nobody has waited for has none to match."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    except OSError:
        return None
    return "dead" if fields[0] in (b"Z", b"X") else fields[19].decode()


def _lease_seconds() -> float:
    text = os.environ.get(LEASE) or str(_LEASE_SECONDS)
    try:
        if 1 <= float(text) <= 86_400:
            return float(text)
    except ValueError:
        pass
    raise UsageError(f"{LEASE} must be a number from 1 to 86400, not {text!r}")
