"""Real processes are killed, and repeating the command must give the unbroken run."""

import json
import os
import random
import signal
import time
from pathlib import Path

import pytest
from helpers import (
    ALGORITHMS,
    FEW_EPISODES,
    manifest,
    metrics,
    outcome,
    runs_of,
    start,
    wait_for,
)

import rlbench

# Every algorithm that trains is tested. One that needs other settings to take many short
# updates on these benchmarks gets them here.
SETTINGS = {
    "ippo": [
        "steps=25_000",
        "algorithm.envs=16",
        "algorithm.rollout_length=5",
        "algorithm.epochs=1",
    ],
    "q_learning": ["steps=400_000", "algorithm.envs=16", "algorithm.rollout_length=25"],
}
LEARNERS = [name for name in ALGORITHMS if name != "random"]
CATCHABLE = [signal.SIGTERM, signal.SIGINT, signal.SIGUSR1, signal.SIGUSR2]
LONG = ("benchmark=classic_2", "algorithm=q_learning", "steps=3_000_000", *FEW_EPISODES)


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
        wait_for(lambda: list(folder.glob("checkpoints/.*.tmp")), process)
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)
        if list(folder.glob("checkpoints/.*.tmp")):
            return process.kill()
        process.send_signal(signal.SIGCONT)


# The first has chance and automata; the second leaves decisions open between rollouts.
@pytest.mark.parametrize("benchmark", ["classic_2", "tictactoe"])
@pytest.mark.parametrize("algorithm", LEARNERS)
def test_a_run_ends_bit_identical_however_it_is_interrupted(algorithm, benchmark):
    overrides = [f"benchmark={benchmark}", f"algorithm={algorithm}", *SETTINGS.get(algorithm, [])]
    overrides += [*FEW_EPISODES, "evaluation.points=200"]
    (unbroken,) = rlbench.train(*overrides, exports="unbroken")
    folder = Path(rlbench.train(*overrides, dry_run=True)[0].path)
    often = ["train", *overrides, "checkpoint.every_seconds=0"]
    rng = random.Random(0)

    for number in CATCHABLE:
        process = start_and_advance(["train", *overrides, "--json"], folder)
        before = reached(folder)
        process.send_signal(number)
        output, errors = process.communicate()
        assert process.returncode == 75, errors
        (run,) = json.loads(output)["runs"]
        # No periodic checkpoint was due, so the signal itself saved all that had been done.
        assert run["status"] == "partial"
        assert run["steps"] == saved(folder) >= reached(folder) >= before

    for interval in (0, 0, 0.05):
        process = start_and_advance([*often, f"checkpoint.every_seconds={interval}"], folder)
        time.sleep(rng.uniform(0, 0.15))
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
    assert (len(manifest(folder)["attempts"]), manifest(folder)["resume"]) == (9, "exact")
    assert [path.name for path in (folder / "checkpoints").iterdir()] == ["final.safetensors"]


@pytest.mark.parametrize("how", ["terminate the launcher", "ctrl-c", "kill the launcher"])
def test_workers_save_and_stop_with_their_launcher(how):
    folders = [Path(run.path) for run in rlbench.train(*LONG, seed=range(3), dry_run=True)]
    process = start("train", *LONG, "seed=0,1,2", "--jobs", 2, start_new_session=True)
    wait_for(lambda: min(map(reached, folders[:2])) > 0, process)
    assert [run.status for run in rlbench.status()] == ["running"] * 2
    if how == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    else:
        process.send_signal(signal.SIGKILL if how.startswith("kill") else signal.SIGTERM)
    _, errors = process.communicate()
    assert process.returncode == (-signal.SIGKILL if how.startswith("kill") else 75)
    assert "Traceback" not in errors
    assert [run.status for run in rlbench.status()] == ["partial"] * 2
    assert all(saved(folder) >= reached(folder) > 0 for folder in folders[:2])


def test_two_copies_of_a_command_give_one_writer():
    folder = Path(rlbench.train(*LONG, dry_run=True)[0].path)
    first = start_and_advance(["train", *LONG], folder)
    first.send_signal(signal.SIGSTOP)
    try:
        (second,) = runs_of("train", *LONG, code=75)
    finally:
        first.send_signal(signal.SIGCONT)
    first.communicate()
    assert (second["status"], second["steps_trained_now"], first.returncode) == ("running", 0, 0)
    assert len(manifest(folder)["attempts"]) == 1


def test_ctrl_c_in_python_saves_and_then_interrupts():
    from rlbench.runners.launch.events import Listener

    class Interrupter(Listener):
        def progress(self, path, step, score):
            if step:
                signal.raise_signal(signal.SIGINT)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            rlbench.train(*LONG, listener=Interrupter())
    finally:
        assert signal.signal(signal.SIGINT, handler) is signal.default_int_handler
    assert [(run.status, run.steps) for run in rlbench.status()] == [("partial", 4096)]
