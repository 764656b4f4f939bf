"""Shards, and `status` on a campaign."""

import shutil
from pathlib import Path

import pytest
from helpers import SMALL, TOYS, command, runs_of, train_one

import rlbench
from rlbench.runners.launch.events import Listener
from rlbench.runners.launch.signals import Stop

SWEEP = (*SMALL, "algorithm.lr=0.1,0.2", "seed=range(5)")


def lay_out(*overrides):
    """A sweep that is interrupted before its first run."""

    class Stopper(Listener):
        def planned(self, runs):
            stop.requested = True

    stop = Stop()
    return rlbench.train(*overrides, jobs=1, stop=stop, listener=Stopper())


def slices(function, *arguments, indices=range(3)):
    found = (function(*arguments, shard=f"{index}/3", dry_run=True) for index in indices)
    return [[run.path for run in runs] for runs in found]


def test_shards_cover_a_sweep_once_whatever_is_finished():
    everything = [run.path for run in rlbench.train(*SWEEP, dry_run=True)]
    before = slices(rlbench.train, *SWEEP)
    assert sorted(path for part in before for path in part) == sorted(everything)
    assert [len(part) for part in before] == [4, 3, 3]
    assert [run["path"] for run in runs_of("train", *SWEEP, "--shard", "1/3", "-j", 1)] == before[1]
    assert [run.path for run in rlbench.status()] == sorted(before[1])
    assert slices(rlbench.train, *SWEEP, indices=[3, 1, 2]) == before


def test_shards_of_stored_runs_stay_when_others_come_or_go():
    everything = [run.path for run in lay_out(*SWEEP)]
    before = slices(rlbench.resume, "exports")
    assert sorted(path for part in before for path in part) == sorted(everything)
    assert all(before)
    shutil.rmtree(before[0].pop(0))
    assert slices(rlbench.resume, "exports") == before


def test_a_shard_may_be_empty():
    assert "no runs" in command("train", *SMALL, "--shard", "1/2").stderr


@pytest.mark.parametrize("shard", ["4/3", "0/0", "-1/3", "/3", "1", "a/b", ""])
def test_a_bad_shard_is_refused(shard):
    with pytest.raises(rlbench.UsageError, match="I/N"):
        rlbench.train(*SMALL, shard=shard)


def test_an_interrupted_sweep_shows_and_resumes_its_never_started_runs():
    assert [run.status for run in lay_out(*SMALL, "seed=0,1")] == ["planned"] * 2
    assert "2 never started" in command("status").stdout
    assert [run.status for run in rlbench.resume("exports", jobs=1)] == ["complete"] * 2


def test_many_runs_are_summarised_by_configuration_with_their_errors():
    lay_out(*SMALL, "seed=range(50)")
    folder = train_one(*SMALL).parent.relative_to(Path.cwd())
    faulty = "benchmark=faulty", "benchmark.fault=raises", "algorithm=random"
    rlbench.train(*faulty, seed=range(3), config_dir=TOYS, jobs=1)
    _, failed, laid_out, totals, error = command("status").stdout.splitlines()
    assert failed.split()[1:] == ["-", "-", "-", "3", "-", "0%"]
    assert laid_out.split() == [str(folder), "1", "-", "-", "-", "49", "2%"]
    assert totals == "1 complete, 3 failed, 49 never started"
    assert "seed_0 and 2 more: KeyError: 'no such lever'" in error
    assert len(runs_of("status")) == command("status", "--all").stdout.count("seed_") - 3 == 53
