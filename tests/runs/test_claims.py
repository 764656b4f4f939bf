"""One writer for each run, among real processes on what look like several hosts."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import FEW_EPISODES, RLBENCH, SMALL, manifest, outcome, snapshot, train_one, wait_for
from interrupting import saved

import rlbench
from rlbench.runners.store.claim import ClaimedError, ClaimLostError, claim, is_claimed
from rlbench.runners.store.owner import LEASE

RUN = Path("run")
OTHER_HOST = ["unshare", "-u", "sh", "-c", 'hostname elsewhere && exec "$@"', "-"]
CONTAINER = ["unshare", "--pid", "--mount-proc", "--kill-child"]
"""The host's name, with pids of its own."""
OPENING = """
import os, signal, sys, time
from pathlib import Path
from rlbench.runners.store.claim import ClaimedError, claim
"""
HOLD = """
with claim(Path("run")):
    print("held", flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def spawn(tmp_path, monkeypatch):
    """Starts processes in which `flock` does nothing, or raises if `FLOCK` says so."""
    Path("site").mkdir()
    Path("site/sitecustomize.py").write_text(
        "import fcntl, os\n"
        "def flock(*_):\n"
        "    if os.environ.get('FLOCK') == 'raises':\n"
        "        raise OSError(38, 'Function not implemented')\n"
        "fcntl.flock = flock\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    monkeypatch.delenv("SLURM_JOB_ID", raising=False)
    with contextlib.ExitStack() as started:

        def spawn(*line, on=(), lease=600, **variables):
            if on and (
                not shutil.which("unshare")
                or subprocess.run([*on, "true"], capture_output=True).returncode
            ):
                pytest.skip("making another host needs root")
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            variables = os.environ | {LEASE: str(lease)} | variables
            process = subprocess.Popen([*on, *line], env=variables, text=True, **pipes)
            started.enter_context(process)
            started.callback(process.kill)
            return process

        yield spawn


def python(code):
    return sys.executable, "-c", OPENING + code


def holder(spawn, **options):
    process = spawn(*python(HOLD), **options)
    assert process.stdout.readline() == "held\n", process.communicate()
    return process


def record():
    (path,) = RUN.glob(".claim/*/owner.json")
    return path


def freeze(process):
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)


def take_without_waiting():
    with claim(RUN, should_stop=lambda: True):
        assert is_claimed(RUN)
    assert list(RUN.iterdir()) == []


def test_an_owner_on_this_host_keeps_its_claim_even_frozen_and_loses_it_by_dying(spawn):
    process = holder(spawn, lease=1)
    freeze(process)
    with pytest.raises(ClaimedError, match=f"process {process.pid} on"), claim(RUN):
        pass
    process.kill()
    os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)  # Its pid is still taken.
    assert not is_claimed(RUN)
    take_without_waiting()


def test_a_pid_that_was_used_again_holds_no_claim(spawn):
    process = holder(spawn)
    process.kill()
    process.wait()
    record().write_text(json.dumps(json.loads(record().read_text()) | {"pid": os.getpid()}))
    take_without_waiting()


@pytest.mark.parametrize("place", [OTHER_HOST, CONTAINER], ids=["host", "container"])
def test_a_live_owner_elsewhere_keeps_its_claim_whatever_the_clocks_say(spawn, place):
    process = holder(spawn, on=place, lease=10)
    path = record()
    os.utime(path, (0, 0))
    with pytest.raises(ClaimedError, match="another process is writing"), claim(RUN):
        pass
    assert record() == path
    assert is_claimed(RUN)
    process.communicate()
    take_without_waiting()


def test_a_dead_owner_elsewhere_loses_its_claim_after_its_lease_whatever_the_clocks_say(spawn):
    process = holder(spawn, on=OTHER_HOST, lease=1)
    process.kill()
    process.wait()
    os.utime(record(), (2**32, 2**32))
    with pytest.raises(ClaimedError, match="on elsewhere"):
        take_without_waiting()
    with claim(RUN):
        assert json.loads(record().read_text())["pid"] == os.getpid()


def test_a_requeued_job_gets_back_its_own_claims_at_once_and_no_others(spawn, monkeypatch):
    holder(spawn, on=OTHER_HOST, SLURM_JOB_ID="7", SLURM_RESTART_COUNT="0").kill()
    for job, restarts in [("8", "1"), ("7", "0"), ("7", "1")]:
        with pytest.raises(ClaimedError, match="on elsewhere"):
            take_without_waiting()
        monkeypatch.setenv("SLURM_JOB_ID", job)
        monkeypatch.setenv("SLURM_RESTART_COUNT", restarts)
    take_without_waiting()


@pytest.mark.parametrize("flock", ["does nothing", "raises"])
def test_rivals_that_die_holding_the_claim_never_hold_it_together(spawn, flock):
    count = """
for turn in range(1, 31):
    while True:
        try:
            with claim(Path("run")):
                before = Path("count").read_text()
                time.sleep(0.001)
                Path("count").write_text(before + "x")
                if turn == 30:
                    os._exit(0)
            break
        except ClaimedError:
            time.sleep(0.001)
"""
    Path("count").touch()
    for rival in [spawn(*python(count), FLOCK=flock) for _ in range(3)]:
        assert rival.communicate(timeout=120)[1] == ""
    assert len(Path("count").read_text()) == 90


def test_a_writer_frozen_just_before_its_rename_changes_nothing_once_it_wakes(spawn):
    write = """
def freeze(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith("file"):
        os.kill(os.getpid(), signal.SIGSTOP)
sys.addaudithook(freeze)
with claim(Path("run")) as held:
    held.write("file", b"stale")
"""
    process = spawn(*python(write), on=OTHER_HOST, lease=1)
    os.waitpid(process.pid, os.WUNTRACED)
    with claim(RUN) as held:
        held.write("file", b"fresh")
        process.send_signal(signal.SIGCONT)
        assert "lost its claim" in process.communicate()[1]
        held.require()
    assert (RUN / "file").read_bytes() == b"fresh"


def test_a_lost_claim_allows_no_kind_of_change():
    with claim(RUN) as held, held.start_log("log", b"a") as log:
        shutil.rmtree(RUN / ".claim")
        for change in (
            lambda: held.append(log, b"b"),
            lambda: held.write("log", b"c"),
            lambda: held.remove(RUN / "log"),
            lambda: held.rename(RUN / "log", RUN / "other"),
        ):
            with pytest.raises(ClaimLostError):
                change()
    assert snapshot(RUN) == {RUN / "log": b"a"}


def test_a_bad_lease_is_refused_before_any_work(monkeypatch):
    monkeypatch.setenv(LEASE, "soon")
    with pytest.raises(rlbench.UsageError, match=LEASE):
        rlbench.train(*SMALL)
    assert not Path("exports").exists()


@pytest.mark.slow
def test_a_run_frozen_on_another_host_is_finished_here_and_its_old_writer_stops(spawn, caplog):
    task = "benchmark=stag_hunt", "algorithm=q_learning", "steps=2_000_000", *FEW_EPISODES
    unbroken = train_one(*task, exports="unbroken")
    folder = Path(rlbench.train(*task, dry_run=True)[0].path)
    line = RLBENCH, "train", *task, "checkpoint.every_seconds=0", "--json"
    process = spawn(*line, on=OTHER_HOST, lease=1, FLOCK="raises")
    wait_for(lambda: saved(folder), process)
    freeze(process)
    (result,) = rlbench.train(*task)
    assert "a sign of life from process" in caplog.text
    assert result.resumed_from_step > 0
    assert outcome(folder) == outcome(unbroken)
    assert manifest(folder)["attempts"][0]["host"] == "elsewhere"

    before = snapshot(folder)
    process.send_signal(signal.SIGCONT)
    output, errors = process.communicate()
    assert process.returncode == 75, errors
    assert "lost its claim" in json.loads(output)["runs"][0]["error"]
    assert snapshot(folder) == before


def test_a_sweep_passes_over_a_run_that_lives_on_another_host(spawn):
    held, _ = (Path(run.path) for run in rlbench.train(*SMALL, seed=[0, 1], dry_run=True))
    held.mkdir(parents=True)
    RUN.symlink_to(held)
    holder(spawn, on=OTHER_HOST, lease=10)
    results = rlbench.train(*SMALL, seed=[0, 1], jobs=1)
    assert [result.status for result in results] == ["running", "complete"]
    assert "on elsewhere" in results[0].error
