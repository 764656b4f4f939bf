"""Time whole commands on campaigns of 500 and 5,000 finished runs. Linux only.

The runs are real, with tiny budgets. `scale.py FOLDER` keeps them there for the next time.
"""

import argparse
import tempfile
from pathlib import Path

from timing import RLBENCH, timed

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
                seconds, megabytes, _ = timed(*RLBENCH, *arguments)
                print(f"{size:,} runs, {label}: {seconds:.1f} s, {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
