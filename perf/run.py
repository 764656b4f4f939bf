"""Measure rlbench beside its peers, alternating them on one core. Linux only; see `make perf`."""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = str(Path(__file__).with_name("cases.py"))
# These variables pin OpenBLAS to older instructions, so neither side gets them.
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith("OPENBLAS_")}


def side_by_side(repeats: int, **pythons: str) -> dict[str, dict[str, float]]:
    """The median figures of each named case, run by its own interpreter."""
    samples: dict[str, list[dict[str, float]]] = {case: [] for case in pythons}
    for _ in range(repeats):
        for case, python in pythons.items():
            output = subprocess.check_output([python, CASES, case], env=ENVIRONMENT)
            samples[case].append(json.loads(output))
    return {
        case: {key: statistics.median(run[key] for run in runs) for key in runs[0]}
        for case, runs in samples.items()
    }


def command(*arguments: str) -> tuple[float, float]:
    """The seconds and peak megabytes of a whole rlbench command."""
    began = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "rlbench", *arguments],
        env=ENVIRONMENT,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: rlbench {' '.join(arguments)}")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def time_command(label: str, repeats: int, *arguments: str) -> None:
    seconds, megabytes = zip(*(command(*arguments) for _ in range(repeats)), strict=True)
    print(f"{label}: {statistics.median(seconds):.2f} s, {max(megabytes):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", required=True, help="a Python with perf/peers.txt installed")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    ours, peers, repeats = sys.executable, options.peers, options.repeats
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    found = side_by_side(repeats, ippo=ours, sb3_ppo=peers)
    rate, peer_rate = found["ippo"]["steps/s"], found["sb3_ppo"]["steps/s"]
    print(f"IPPO on classic_2: {rate:,.0f} steps/s")
    print(f"  SB3 PPO: {peer_rate:,.0f} steps/s, ratio {rate / peer_rate:.1f}")

    found = side_by_side(
        repeats, nashconv_tictactoe=ours, openspiel_python=peers, openspiel_cpp=peers
    )
    own = found.pop("nashconv_tictactoe")
    print(f"Exact NashConv of tic-tac-toe: {own['seconds']:.4f} s, {own['nashconv']:.10f}")
    for name, peer in found.items():
        if not math.isclose(peer["nashconv"], own["nashconv"], abs_tol=1e-9):
            raise SystemExit(f"{name} disagrees: {peer['nashconv']}")
        print(f"  {name}: {peer['seconds']:.2f} s, ratio {peer['seconds'] / own['seconds']:.0f}")

    for name, speed in side_by_side(repeats, views=ours)["views"].items():
        print(f"classic_2 through {name}: {speed:,.0f} steps/s")

    for clock in ("false", "true"):
        with tempfile.TemporaryDirectory() as exports:
            task = "benchmark=classic_3", f"benchmark.clock={clock}", "algorithm=ippo"
            command("train", *task, "steps=50_000", "--exports", exports)
            label = f"verify nashconv, IPPO on classic_3, clock={clock}"
            time_command(label, repeats, "verify", "nashconv", exports)
    for arguments in (["--help"], ["list"], ["status"]):
        time_command(arguments[0], repeats, *arguments)


if __name__ == "__main__":
    main()
