"""Killing real processes, after which repeating the command must give the unbroken run."""

import json
import os
import random
import signal
import time
from pathlib import Path

from helpers import manifest, metrics, outcome, runs_of, start, wait_for

import rlbench


def reached(folder):
    rows = metrics(folder)
    return rows[-1]["step"] if rows else -1


def saved(folder):
    return max((int(path.name[5:20]) for path in folder.glob("checkpoints/step_*")), default=0)


def start_and_advance(arguments, folder):
    """A process that has gone past everything that the folder held."""
    before = max(reached(folder), 0)
    process = start(*arguments)
    wait_for(lambda: reached(folder) > before, process)
    return process


def kill_during_a_save(process, folder):
    while True:
        wait_for(lambda: list(folder.glob(".claim/*/step_*")), process)
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)
        if list(folder.glob(".claim/*/step_*")):
            return process.kill()
        process.send_signal(signal.SIGCONT)


def interrupt(overrides, signals, intervals, longest_delay):
    """Send each signal, kill at each checkpoint interval and during a save, and then finish."""
    (unbroken,) = rlbench.train(*overrides, exports="unbroken")
    folder = Path(rlbench.train(*overrides, dry_run=True)[0].path)
    often = ["train", *overrides, "checkpoint.every_seconds=0"]
    rng = random.Random(0)

    for number in signals:
        process = start_and_advance(["train", *overrides, "--json"], folder)
        before = reached(folder)
        process.send_signal(number)
        output, errors = process.communicate()
        assert process.returncode == 75, errors
        (run,) = json.loads(output)["runs"]
        # No periodic checkpoint was due, so the signal itself saved all that had been done.
        assert run["status"] == "partial"
        assert run["steps"] == saved(folder) >= reached(folder) >= before

    for interval in intervals:
        process = start_and_advance([*often, f"checkpoint.every_seconds={interval}"], folder)
        time.sleep(rng.uniform(0, longest_delay))
        process.kill()
        process.communicate()
        assert process.returncode == -signal.SIGKILL

    process = start_and_advance(often, folder)
    kill_during_a_save(process, folder)
    process.communicate()
    assert rlbench.status(folder)[0].status == "partial"

    last = saved(folder)
    (run,) = runs_of("train", *overrides)
    assert 0 < run["resumed_from_step"] == last == run["steps"] - run["steps_trained_now"]
    assert run["policy_sha256"] == unbroken.policy_sha256
    assert outcome(folder) == outcome(unbroken.path)
    assert len(manifest(folder)["attempts"]) == len(signals) + len(intervals) + 2
    assert manifest(folder)["resume"] == "exact"
    assert [path.name for path in (folder / "checkpoints").iterdir()] == ["final.safetensors"]
