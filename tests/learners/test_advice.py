"""Advice in process, and the figures by which it is judged."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import benchmark, manifest, metrics, outcome, train_one, train_partly
from scipy import stats
from sites import QUICK, assert_same_table, learner_of
from typer.testing import CliRunner

import rlbench
from rlbench.cli.app import app
from rlbench.envs.agents.uniform import UniformPolicy
from rlbench.envs.contract import Step
from rlbench.envs.tictactoe import TicTacToeBot
from rlbench.runners.advice import AdvisedQLearning
from rlbench.runners.exact.enumeration import table_of
from rlbench.runners.exact.score import exact_score
from rlbench.runners.learners.ledger import Ledger
from rlbench.runners.learners.q_learning import QLearning
from rlbench.runners.learners.q_learning.table import QTable
from rlbench.runners.rows import digest

BOT = "benchmark=tictactoe_bot"
ADVISEE = ("algorithm=advised_q", "steps=400", *QUICK)
SHORT = ("experiment=advice", "evaluation.points=50", "evaluation.test_episodes=4")


def teacher(*overrides):
    return train_one(BOT, "algorithm=q_learning", "steps=50_000", *QUICK[2:], *overrides)


def figures(run):
    return {name: found["value"] for name, found in manifest(run)["result"]["figures"].items()}


def test_confidence_by_hand():
    obs, mask = np.eye(4, dtype=np.float32), np.array([[True, True, False]] * 4)
    values = np.array([[-1, 0.5, 1], [-0.2, 0, 0], [0, 0, 0]])
    updated = np.array([[1, 1, 1], [1, 0, 0], [0, 1, 0]], bool)
    action, confidence = QTable(digest(obs[:3]), values, updated).advise(obs, mask)
    np.testing.assert_equal(confidence, [0.75, np.nan, 0.5, np.nan])
    assert action[[0, 2]].tolist() == [1, 1]
    assert QTable(digest(obs[:1]), np.full((1, 3), 2.0)).advise(obs, mask)[1][0] == 0


def test_totals_by_hand():
    ledger = Ledger(envs=1, agents=1, gamma=0.5, limit=101)
    for rewards in [[0, 0, 1]] * 99 + [[-1], [2, 2], [50]]:
        for left, reward in reversed(list(enumerate(reversed(rewards)))):
            ledger.decided(np.ones((1, 1), bool))
            ledger.paid(Step(np.array([[reward]]), None, None, np.array([left == 0]), None))
    found = {name: figure.value for name, figure in ledger.figures().items()}
    discounted = 99 * 0.25 - 1 + 3
    expected = {"episodes": 101, "total_reward": 102, "discounted_reward": discounted}
    assert found == expected | {"jumpstart": 0.98}


def test_the_exact_score_against_random_play():
    game = benchmark("tictactoe")
    players = [UniformPolicy(game.spec.action_space)] * 2
    assert exact_score(game, table_of(game), players) == pytest.approx(0, abs=1e-12)
    run = train_one(
        "benchmark=tictactoe", "algorithm=q_learning", "algorithm.threshold=2", steps=10**5
    )
    assert figures(run)["exact_value"] == pytest.approx(manifest(run)["result"]["score"], abs=0.03)


def test_without_a_budget_it_is_the_solo_learner():
    small = {"envs": 2, "rollout_length": 4}
    advisee = AdvisedQLearning(budget=0, advisor_steps=50, **small)
    learners = (learner_of(one, TicTacToeBot(), 20) for one in (advisee, QLearning(**small)))
    assert_same_table(*learners)


def test_each_advisor_is_charged_and_only_confident_advice_is_taken():
    good, blind = teacher(), teacher("benchmark.role=O")
    common = (BOT, *ADVISEE, "algorithm.budget=101")
    alone = figures(train_one(*common, f"algorithm.advisors={good}"))
    assert alone["advice_asked"] == 101 and alone["advice_accepted"] > 90
    both = figures(train_one(*common, f"algorithm.advisors=[{blind},{good}]"))
    assert both["advice_asked"] == 101 and 45 < both["advice_accepted"] <= 50
    fussy = figures(train_one(*common, f"algorithm.advisors={good}", "algorithm.confidence=0.99"))
    assert 0 < fussy["advice_accepted"] < 50


def test_the_fingerprint_has_the_advisors_policy_and_not_its_path():
    first, other = teacher(), teacher("seed=1")
    shutil.copytree(first, "moved")
    runs = [train_one(BOT, *ADVISEE, f"algorithm.advisors={at}") for at in (first, "moved", other)]
    assert runs[0] == runs[1] != runs[2]
    policy = manifest(first)["artifacts"]["policy.safetensors"]["sha256"]
    assert policy in json.dumps(manifest(runs[0])["identity"])
    partial = train_partly(BOT, *ADVISEE, f"algorithm.advisors={first}", "seed=2")
    shutil.rmtree(first), shutil.copytree(other, first)
    assert rlbench.load_policy(runs[0])
    assert "another policy" in rlbench.resume(partial)[0].error


@pytest.mark.slow
def test_advisors_that_learn_get_better_and_resume_exactly():
    novice = train_one(BOT, "algorithm=q_learning", "steps=8", *QUICK)
    common = (BOT, *ADVISEE, "steps=1600", "algorithm.budget=4000", "algorithm.episodes=9999")
    common += (f"algorithm.advisors={novice}", "algorithm.advisor_steps=8")
    learning = train_one(*common, "algorithm.advisors_learn=true")
    assert (
        figures(learning)["advice_accepted"] > 10 + figures(train_one(*common))["advice_accepted"]
    )
    broken = train_partly(*common, "algorithm.advisors_learn=true", updates=9, exports="other")
    rlbench.resume(broken)
    assert (outcome(broken), figures(broken)) == (outcome(learning), figures(learning))


@pytest.mark.parametrize(
    ("name", "algorithm"),
    [
        ("tictactoe", "advised_q"),
        ("stag_hunt", "advised_q"),
        pytest.param("stag_hunt", "advised_deep_q", marks=pytest.mark.slow),
    ],
)
def test_advice_is_followed_in_other_games(name, algorithm):
    game = (f"benchmark={name}", *["benchmark.horizon=2"] * (name == "stag_hunt"), *QUICK[2:])
    advisor = train_one(*game, "algorithm=q_learning", steps=200_000)
    common = (*game, f"algorithm={algorithm}", "algorithm.episodes=200")
    common += ("algorithm.envs=8", f"algorithm.advisors={advisor}", "algorithm.confidence=0")
    advised, solo = (figures(train_one(*common, f"algorithm.budget={n}")) for n in (10**6, 0))
    assert advised["advice_accepted"] > 0.9 * advised["advice_asked"] > 0
    if name == "stag_hunt":  # The other game's payoffs add up to zero.
        assert advised["total_reward"] == 200 > solo["total_reward"] + 30


def test_advisors_that_do_not_fit_are_refused():
    other = train_one("benchmark=stag_hunt", "algorithm=random", *QUICK[2:])
    train_one("benchmark=stag_hunt", "algorithm=random", "seed=1", *QUICK[2:])
    for setting, cause in [
        (f"advisors={other}", "other agents, observations or actions"),
        (f"advisors={other.parent}", "holds 2 runs"),
        ("advisors=nowhere", "not a folder"),
        ("advisors=3", "expected text"),
        ("advisor_urls=nowhere", "expected a URL"),
    ]:
        with pytest.raises(rlbench.UsageError, match=cause):
            rlbench.train(BOT, *ADVISEE, f"algorithm.{setting}")


def test_the_experiment_halves_the_episodes_and_compare_pairs_its_seeds():
    runs = rlbench.train(*SHORT, "algorithm.episodes=1500", seed=range(3), jobs=1)
    found = {(run.algorithm, run.seed): figures(run.path) for run in runs}
    (table,) = rlbench.compare(dry_run=True).tables
    rows = {row.algorithm: row.figures for row in table.rows}
    advised, solo = (rows[name]["episodes_to_threshold"] for name in ("advised_q", "q_learning"))
    assert not advised.censored and advised.estimate.value <= solo.estimate.value / 2
    first = next(row for row in metrics(runs[0].path) if row["exact_value"] >= 0.8)
    assert found["advised_q", 0]["episodes_to_threshold"] == first["episodes"]
    (report,) = rlbench.verify("nashconv", runs[0].path)
    assert found["advised_q", 0]["exact_value"] == pytest.approx(report.agents["player_0"].value)

    early = [[found[name, seed]["jumpstart"] for seed in range(3)] for name in rows]
    expected = stats.ttest_rel(*(early if next(iter(rows)) == "advised_q" else early[::-1]))
    (gain,) = table.gains
    assert gain.figures["jumpstart"].estimate.interval == pytest.approx(
        expected.confidence_interval()
    )


def test_runs_that_never_reach_the_threshold_are_marked_and_kept():
    rlbench.train(*SHORT, "algorithm.episodes=250", seed=[1, 2], jobs=1)
    done = CliRunner().invoke(app, ["compare", "--out", "paper"])
    (table,) = json.loads(Path("paper/report.json").read_text())["tables"]
    (solo,) = (row for row in table["rows"] if row["algorithm"] == "q_learning")
    assert solo["figures"]["episodes_to_threshold"]["censored"] == 2
    for text in (done.stdout, Path("paper/report.html").read_text()):
        assert "= 250" in text and "[250, 250] (2 of 2 not reached)" in text
        assert "advice accepted" in text and "advised_q minus q_learning" in text
