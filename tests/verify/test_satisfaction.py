import math
from pathlib import Path

import pytest
from helpers import FEW_EPISODES, SMALL, command, manifest, runs_of, snapshot, train_one

import rlbench
from rlbench.runners.verify.satisfaction import certify

UNIFORM = ("benchmark=classic_2", "algorithm=random")
HARES = (
    *SMALL,
    "algorithm.reward=shaped",
    "algorithm.gamma=0",
    "algorithm.epsilon_end=1",
    "algorithm.lr=0.01",
)


def test_exact_satisfaction_agrees_with_backward_induction():
    train_one(*UNIFORM)
    (report,) = runs_of("verify", "satisfaction")
    guard, intruder = report["agents"].values()
    values = [agent.value for agent in rlbench.verify("nashconv")[0].agents.values()]
    assert [guard["probability"], intruder["probability"]] == pytest.approx(values, abs=1e-12)
    assert guard["interval"] == guard["joint_interval"] == [guard["probability"]] * 2
    assert (guard["certified"], intruder["certified"], report["certified"]) == (True, False, False)
    assert report["margin"] == pytest.approx(0.4355 - 0.75, abs=1e-4)
    assert (set(report["outcomes"]), report["exclusive_violations"]) == ({"00", "01", "10"}, 0)


def test_sampled_intervals_and_the_risk_shared_among_runs():
    rlbench.train(*UNIFORM, seed=range(5), jobs=1)
    first, *_ = rlbench.verify("satisfaction", method="sampled", jobs=1)
    guard = first.agents["player_0"]
    assert guard.interval[0] < 0.5330 < guard.interval[1]
    assert guard.interval[1] - guard.probability == pytest.approx(0.0429, abs=1e-4)
    assert guard.joint_interval[1] - guard.probability == pytest.approx(0.0468, abs=1e-4)
    assert math.isclose(sum(first.outcomes.values()), 1)
    narrowly = {"player_0": guard.probability - 0.05, "player_1": "<0.9"}
    first, *_ = rlbench.verify("satisfaction", method="sampled", thresholds=narrowly, jobs=1)
    assert (first.certified, first.campaign_certified) == (True, False)


@pytest.mark.parametrize(
    ("threshold", "margin", "certified"),
    [
        (">=0.25", 0, True),
        (">0.25", 0, False),
        ("<=0.5", 0, True),
        ("<0.75", 0.25, True),
        (">=0.5", -0.25, False),
    ],
)
def test_comparators(threshold, margin, certified):
    assert certify(threshold, (0.25, 0.5)) == (margin, certified)


def test_a_broken_exclusive_group_is_reported():
    train_one(
        "benchmark=stag_hunt", "algorithm=random", "benchmark.exclusive=[[player_0,player_1]]"
    )
    assert rlbench.verify("satisfaction")[0].exclusive_violations == pytest.approx(1 / 11)
    assert "exclusive group" in command("verify", "satisfaction").stdout


def test_a_finished_run_takes_on_new_thresholds():
    (before,) = rlbench.train(*UNIFORM, "verify.satisfaction=true")
    (after,) = rlbench.train(
        *UNIFORM, "verify.satisfaction=true", "benchmark.thresholds.player_1=0.4"
    )
    assert (before.path, before.certified, after.certified) == (after.path, False, True)
    assert rlbench.compare(dry_run=True).tables[0].rows[0].certified == 1


def test_a_benchmark_without_formulas_is_refused_before_training():
    with pytest.raises(rlbench.UsageError, match="no formulas"):
        rlbench.train("benchmark=tictactoe", "algorithm=random", "verify.satisfaction=true")
    assert not Path("exports").exists()


def test_runs_without_formulas_are_named_and_the_others_still_verified():
    train_one("benchmark=tictactoe", "algorithm=random")
    with pytest.raises(rlbench.UsageError, match="no formulas"):
        rlbench.verify("satisfaction")
    train_one(*UNIFORM)
    verified, skipped = runs_of("verify", "satisfaction", code=4)
    assert (verified["method"], skipped["method"]) == ("exact", None)
    assert "no formulas" in skipped["error"]


def test_an_equilibrium_where_all_fail_is_diagnosed_in_the_terminal_and_the_report():
    train_one(*HARES, "steps=100_000")
    for text in (command("verify", "nashconv").stdout, Path(rlbench.compare().report).read_text()):
        assert "NashConv is low, but so is the satisfaction of player_0 and player_1" in text
        assert "both_stag 0%, both_hare 100%, unmirrored 0%" in text
        assert "player_1: F (both_stag" in text


@pytest.mark.parametrize(
    ("overrides", "finding"),
    [
        (["benchmark=stag_hunt", "benchmark.horizon=1"], "which needs at least 2 steps"),
        (["benchmark=classic_2", "benchmark.horizon=3"], "the horizon may be too short"),
        (
            ["benchmark=stag_hunt", "benchmark.formulas.player_1=both_stag & both_hare"],
            "do not allow",
        ),
    ],
)
def test_a_formula_out_of_reach_is_diagnosed(overrides, finding):
    train_one(*overrides, "algorithm=random")
    assert finding in rlbench.verify("satisfaction")[0].diagnosis.findings[-1]


def test_auto_resume_trains_one_child_and_keeps_the_parent():
    task = "benchmark=classic_2", "algorithm=q_learning", "steps=65_536", *FEW_EPISODES
    alone = snapshot(train_one(*task))
    parent, child = runs_of("train", *task, "verify.auto_resume=true")
    assert alone.items() <= snapshot(parent["path"]).items()
    assert manifest(child["path"])["parent"]["path"] == parent["path"]
    assert child["nashconv"] == rlbench.verify("nashconv", child["path"])[0].nashconv > 0.05
    assert child["auto_resume"] == {
        "parent": parent["path"],
        "nashconv_before": parent["nashconv"],
        "nashconv_after": child["nashconv"],
        "extra_steps": 16_384,
        "converged": False,
    }
    again = rlbench.train(*task, "verify.auto_resume=true")
    assert [(run.path, run.steps_trained_now) for run in again] == [
        (parent["path"], 0),
        (child["path"], 0),
    ]
    assert all(report.intact for report in rlbench.verify("integrity"))
    assert len(rlbench.train(*task, "verify.auto_resume=true", "verify.tolerance=2")) == 1
