"""Runs in format version 1, which every later version must open and resume.

Never write `format_1/` again: a change that breaks these tests needs a migration.
"""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import manifest, metrics, train_one

import rlbench


@pytest.fixture(params=["ippo", "q_learning"])
def stored(request):
    """A finished run and a partial one."""
    shutil.copytree(Path(__file__).parent / "format_1/stag_hunt" / request.param, "stored")
    return sorted(Path("stored").glob("*/seed_*"))


def test_they_open_whole(stored):
    runs = rlbench.status("stored")
    assert [(run.status, run.steps) for run in runs] == [("complete", 20_480), ("partial", 6144)]
    assert [report.problems for report in rlbench.verify("integrity", "stored")] == [[], []]
    (compared,) = rlbench.compare("stored", dry_run=True).runs
    assert compared["score"] == manifest(stored[0])["result"]["score"]

    (again,) = rlbench.verify("nashconv", stored[0])
    assert again.nashconv == pytest.approx(compared["nashconv"], abs=1e-6)
    obs, info = rlbench.make("stag_hunt").reset(seed=0)
    policy, mask = rlbench.load_policy(stored[0])["player_0"], info["player_0"]["action_mask"]
    (action,), _ = policy.act(obs["player_0"][None], mask[None], None, np.random.default_rng(0))
    assert mask[action]


def test_the_partial_one_resumes_from_its_checkpoint(stored):
    before = metrics(stored[1])
    finished, resumed = rlbench.resume("stored", jobs=1)
    assert (finished.status, finished.steps_trained_now) == ("complete", 0)
    assert (resumed.status, resumed.resumed_from_step, resumed.steps) == ("complete", 6144, 20_480)
    assert metrics(stored[1])[: len(before)] == before
    assert resumed.score > 0.6  # Random play scores 0.1.


def test_the_finished_one_trains_further(stored):
    child = train_one(f"init_from={stored[0]}", "steps=1")
    assert metrics(child)[0]["score"] > 0.6
