"""What a cluster's nodes are like: shared caches, read-only folders and a share of the CPUs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import joblib
import pytest
from helpers import RLBENCH, ROOT, SMALL, flip_a_bit, outcome, train_one

from rlbench.disk_cache import cache_root
from rlbench.runners.cores import job_count

TYPES = ("int32", "int64", "float32", "float64")
DOUBLING = """
import os, sys, time
import numpy as np
from rlbench.kernels import kernel

def double(values):
    return values[1] * 2

double.__module__ = "rlbench.kernels"
double = kernel(double)

def wait_for_rivals(event, arguments):
    # All have then found the cache empty, and all save at once.
    if event == "os.rename" and str(arguments[1]).startswith(os.environ["RLBENCH_CACHE"]):
        open(f"ready/{os.getpid()}", "w").close()
        deadline = time.monotonic() + 120
        while len(os.listdir("ready")) < 4 and time.monotonic() < deadline:
            time.sleep(0.001)

sys.addaudithook(wait_for_rivals)
for name in sys.argv[1:]:
    assert double(np.array([1, 21], name)) == 42
print(sum(double._cache_hits.values()))
"""


@pytest.mark.slow
def test_cold_starts_that_compile_different_signatures_share_one_cache(tmp_path):
    Path("ready").mkdir()
    variables = os.environ | {"RLBENCH_CACHE": str(tmp_path / "cache")}

    def start(*types):
        line = sys.executable, "-c", DOUBLING, *types
        return subprocess.Popen(line, env=variables, stdout=subprocess.PIPE, text=True)

    def hits(process):
        return int(process.communicate()[0])

    assert [hits(process) for process in [start(name) for name in TYPES]] == [0] * 4
    assert hits(start(*TYPES)) == 4
    flip_a_bit(next(Path("cache").glob("kernels/*/*")))
    assert hits(start(*TYPES)) == 3


@pytest.mark.slow
def test_a_read_only_install_home_and_cache_serve_a_whole_job(tmp_path):
    if (
        not shutil.which("unshare")
        or subprocess.run(["unshare", "-m", "true"], capture_output=True).returncode
    ):
        pytest.skip("read-only mounts need root")
    usual = train_one(*SMALL, exports="usual")  # This also fills the cache.
    home = tmp_path / "home"
    home.mkdir()
    variables = {
        name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "MPL"))
    } | {"HOME": str(home), "RLBENCH_CACHE": str(cache_root())}
    script = f"""
        for folder; do mount --bind "$folder" "$folder"; mount -o remount,bind,ro "$folder"; done
        if touch "$HOME/file" 2>/dev/null; then exit 9; fi
        "$0" train {" ".join(SMALL)} seed=0,1 --jobs 2
        "$0" verify nashconv exports
        "$0" compare exports --out report
    """
    places = ROOT, sys.prefix, home, cache_root()
    line = ["unshare", "-m", "sh", "-ec", script, RLBENCH, *places]
    done = subprocess.run(line, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    assert outcome(Path("exports") / usual.relative_to(tmp_path / "usual")) == outcome(usual)
    assert Path("report/report.html").is_file()


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, 16),
        ({"CPUS_ON_NODE": "6"}, 6),
        ({"CPUS_ON_NODE": "6", "CPUS_PER_TASK": "3"}, 3),
        ({"CPUS_ON_NODE": "6", "STEP_NUM_TASKS": "6"}, 1),
        ({"CPUS_PER_TASK": "64"}, 16),
        ({"CPUS_PER_TASK": ""}, 16),
    ],
)
def test_the_default_job_count_stays_within_a_slurm_allocation(variables, expected, monkeypatch):
    monkeypatch.setattr(joblib, "cpu_count", lambda: 16)
    monkeypatch.setattr(os, "environ", {f"SLURM_{name}": text for name, text in variables.items()})
    assert job_count(None) == expected
    assert job_count(40) == 40
