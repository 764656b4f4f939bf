"""Time whole commands on campaigns of 500 and 5,000 finished runs. Linux only.

The runs are real, with tiny budgets. `scale.py FOLDER` keeps them there for the next time.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZES = (500, 5000)
CONFIGURATIONS = 10
SWEEP = (
    "benchmark=stag_hunt,tictactoe",
    "benchmark.horizon=9",
    "algorithm=q_learning",
    "algorithm.lr=0.02,0.05,0.1,0.2,0.5",
    "algorithm.envs=16",
    "algorithm.rollout_length=10",
    "steps=480",
    "evaluation.points=3",
    "evaluation.validation_episodes=8",
    "evaluation.test_episodes=16",
)


def measure(*arguments: str) -> str:
    """What a whole rlbench command takes."""
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "rlbench", *arguments], stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if status:
            output.seek(0)
            raise SystemExit(output.read().decode()[-2000:])
    cpu = usage.ru_utime + usage.ru_stime
    return f"{seconds:.1f} s ({cpu:.1f} s of CPU), {usage.ru_maxrss / 1024:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for size in options.sizes:
            exports = str((options.folder or Path(scratch)) / f"scale{size}")
            seeds = f"seed=range({size // CONFIGURATIONS})"
            train = "train", *SWEEP, seeds, "--exports", exports
            for label, arguments in {
                "training": train,
                "repeating the sweep": train,
                "status": ("status", exports),
                "compare": ("compare", exports, "--out", f"{scratch}/report{size}"),
            }.items():
                print(f"{size:,} runs, {label}: {measure(*arguments)}", flush=True)


if __name__ == "__main__":
    main()
