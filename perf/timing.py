"""Timing whole processes. Linux only."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import NamedTuple

RLBENCH = (sys.executable, "-m", "rlbench")
# These variables pin OpenBLAS to older instructions, so neither side gets them.
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith("OPENBLAS_")}
ENVIRONMENT.pop("PYTHONDONTWRITEBYTECODE", None)


class Timed(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def timed(*line: object, **variables: str) -> Timed:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, line)), env=ENVIRONMENT | variables, stdout=output, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        errors.seek(0)
        if status:
            raise SystemExit(f"failed: {' '.join(map(str, line))}\n{errors.read()}")
        return Timed(seconds, usage.ru_maxrss / 1024, output.read())


@contextlib.contextmanager
def on_cores(count: int) -> Iterator[None]:
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)
