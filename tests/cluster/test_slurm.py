"""Against real Slurm."""

import json
import os
from pathlib import Path

import pytest
from helpers import FEW_EPISODES, RLBENCH, ROOT, SMALL, TOYS, command, manifest, outcome
from slurm_site import paced_sweep, running_cluster, until, until_training

import rlbench

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("slurm")) as cluster:
        yield cluster


@pytest.fixture
def slurm(site, monkeypatch):
    folders = site.bin, Path(RLBENCH).parent, os.environ["PATH"]
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, folders)))
    yield site
    print(site.logs())
    site.clear()


def test_awkward_text_and_edited_files_change_nothing_that_is_queued(slurm, monkeypatch):
    home = Path("""it's 100%j "my" $HOME #1 & é""").absolute()
    sweep = (
        *paced_sweep(home / "my conf"),
        "benchmark.formulas.player_0=!collision U goal_reached",
    )
    sweep += "seed=0,1", "tag=$(a) 'b'", "verify.satisfaction=true"
    monkeypatch.chdir(home)
    monkeypatch.setenv("SBATCH_TIMELIMIT", "5")
    Path("my conf/launcher").mkdir()
    Path("my conf/launcher/site.yaml").write_text(
        "time: 12:00:00\nmemory: 100MB\nruns_per_task: 2\noptions:\n  - --hold --comment='a \\ b#c'"
        "\n"
        'setup:\n  - here=a/b.c\n  - echo "${here%%/*} ${#here} $here" > set-up\n'
    )
    local = rlbench.train(*sweep, config_dir="my conf", exports="local", jobs=1)
    output = command("submit", *sweep, "launcher=site", "--config-dir", "my conf", "--json").stdout
    (job,) = json.loads(output)["jobs"]
    assert [run.status for run in rlbench.status(tag="$(a) 'b'")] == ["planned"] * 2
    assert slurm.field(job["id"], "TimeLimit") == "12:00:00"

    # The script's own lines say what the command line said.
    monkeypatch.delenv("SBATCH_TIMELIMIT")
    by_hand = slurm("sbatch", "--parsable", job["path"]).strip()
    shown = slurm("scontrol", "show", "job", by_hand)
    for line in ("TimeLimit=12:00:00", "MinMemoryNode=100M", "Comment=a \\ b#c", '"my" $HOME #1'):
        assert line in shown
    slurm("scancel", by_hand)

    Path("my conf/algorithm/paced.yaml").write_text("lr: [")
    slurm("scontrol", "release", job["id"])
    slurm.drain()
    runs = rlbench.status()
    assert [outcome(run.path) for run in runs] == [outcome(run.path) for run in local]
    assert all(Path(run.path, "reports/satisfaction.json").exists() for run in runs)
    assert Path("set-up").read_text() == "a 5 a/b.c\n"
    assert "complete" in (Path(job["path"]).parent / f"logs/train_{job['id']}_0.log").read_text()


def test_a_large_sweep_is_split_and_nothing_is_queued_twice(slurm):
    (done,) = rlbench.train(*SMALL)
    closed = {"partition": "closed", "max_running": 2, "compare": True}
    first = rlbench.submit(*SMALL, seed=range(10), launcher=closed)
    ids = [job.id for job in first.jobs]
    assert [(job.stage, job.tasks, job.after) for job in first.jobs] == [
        ("train", 4, []),
        ("train", 4, ids[:1]),
        ("train", 1, ids[:2]),
        ("compare", 1, ids[:3]),
    ]
    assert [run.path for run in first.runs if not run.task] == [done.path]
    assert set(slurm.queue()) == {run.task for run in first.runs[1:]} | {f"{ids[3]}_0"}

    again = rlbench.submit(*SMALL, seed=range(10), launcher=closed)
    assert not again.jobs
    assert [run.task for run in again.runs] == [run.task for run in first.runs]

    slurm("scancel", first.runs[6].task)
    more = rlbench.submit(*SMALL, seed=range(11), launcher=closed)
    assert [run.seed for run in more.runs if run.submitted_now] == [6, 10]
    assert set(more.jobs[-1].after) >= {*ids[:3], more.jobs[0].id}


def test_a_refusal_by_slurm_is_explained_and_loses_nothing(slurm):
    done = command("submit", *SMALL, "launcher.partition=nowhere", code=1)
    assert "invalid partition" in done.stderr.lower()
    assert "repeat the command" in done.stderr
    assert "scancel" in command("submit", *SMALL, "launcher.partition=closed").stdout
    assert len(slurm.queue()) == 1


def test_stopped_tasks_come_back_and_end_as_local_runs_do_unless_cancelled(slurm):
    sweep, options = paced_sweep(Path("conf")), {"config_dir": "conf"}
    local = rlbench.train(*sweep, seed=range(3), exports="local", jobs=1, **options)
    Path("hold").touch()
    # Slurm requeues the first on pre-emption, and would cancel the others.
    rlbench.submit(*sweep, seed=0, launcher={"time": 60}, **options)
    launcher = {"time": 60, "partition": "fragile", "verify": "satisfaction", "compare": True}
    queued = rlbench.submit(*sweep, seed=range(4), launcher=launcher, **options)
    *kept, cancelled = (run.task for run in queued.runs)
    folders = [run.path for run in queued.runs]
    until_training(*folders)
    again = rlbench.submit(*sweep, seed=range(4), **options)
    assert ([run.status for run in again.runs], again.jobs) == (["running"] * 4, [])

    slurm("sbatch", "--partition=urgent", "--cpus-per-task=4", "--wrap=true")
    slurm.until_requeued(*kept, cancelled)
    saved = [run.steps for run in rlbench.status()]
    assert min(saved) > 0

    slurm.release(*kept, cancelled)
    until(lambda: all(len(manifest(folder)["attempts"]) == 2 for folder in folders))
    slurm("scancel", cancelled)
    until(lambda: cancelled not in slurm.queue())
    assert slurm.field(cancelled, "JobState") == "CANCELLED"

    # Slurm looks at the clock twice a minute. It then warns two, and finds the third out of time.
    for task, end in zip(kept, ["now+100", "now+100", "now+1"], strict=True):
        slurm("scontrol", "update", f"job={task}", f"EndTime={end}")
    slurm.until_requeued(*kept)
    assert [slurm.queue()[f"{job.id}_0"] for job in queued.jobs[1:]] == ["PENDING"] * 2

    Path("hold").unlink()
    slurm.release(*kept)
    slurm.drain()
    assert [run.status for run in rlbench.status()] == ["complete"] * 3 + ["partial"]
    for folder, unbroken, step in zip(folders, local, saved, strict=False):
        assert outcome(folder) == outcome(unbroken.path)
        assert [attempt["from_step"] for attempt in manifest(folder)["attempts"]][:2] == [0, step]
    (report,) = Path("exports").glob("comparisons/*/report.json")
    assert [run["certified"] is not None for run in json.loads(report.read_text())["runs"]] == [
        True
    ] * 3


def test_a_task_cancelled_during_its_grace_time_stays_cancelled(slurm):
    sweep = paced_sweep(Path("conf"))
    Path("hold").touch()
    (run,) = rlbench.submit(*sweep, "launcher.partition=gentle", config_dir="conf").runs
    until_training(run.path)
    slurm("sbatch", "--partition=urgent", "--cpus-per-task=4", "--wrap=true")
    until(lambda: slurm.field(run.task, "PreemptTime") != "None")
    slurm("scancel", run.task)
    until(lambda: slurm.queue().get(run.task) in (None, "PENDING"))
    assert slurm.field(run.task, "JobState") == "CANCELLED"


def test_a_task_that_gets_nowhere_is_given_up(slurm):
    sweep = paced_sweep(Path("conf"))
    Path("stall").touch()
    queued = rlbench.submit(*sweep, config_dir="conf")
    (task,) = (run.task for run in queued.runs)
    for start in range(3):
        if start:
            slurm.until_requeued(task)
            slurm.release(task)
        until(Path("stalled").exists)
        Path("stalled").unlink()
        slurm("scancel", "--batch", "--signal=USR1", task)
    slurm.drain()
    assert slurm.field(task, "Restarts") == "2"
    assert "made no progress" in slurm.logs()


def test_a_failed_task_does_not_hold_back_the_comparison(slurm):
    sweep = "benchmark=faulty", "benchmark.fault=none,raises", "algorithm=random"
    rlbench.submit(*sweep, config_dir=TOYS, launcher={"verify": "integrity", "compare": True})
    slurm.drain()
    assert sorted(run.status for run in rlbench.status()) == ["complete", "failed"]
    (report,) = Path("exports").glob("comparisons/*/report.json")
    assert len(json.loads(report.read_text())["runs"]) == 1


def test_the_hand_written_script(slurm):
    small = "algorithm=q_learning", "steps=20_000", *FEW_EPISODES
    slurm("sbatch", "--array=1,2", ROOT / "examples/slurm/sweep.sbatch", *small)
    slurm.drain()
    local = rlbench.train("benchmark=classic_2", *small, seed=[1, 2], exports="local", jobs=1)
    assert [outcome(run.path) for run in rlbench.status()] == [outcome(run.path) for run in local]
