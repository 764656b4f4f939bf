import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    FEW_EPISODES,
    SMALL,
    TOYS,
    beer_reference,
    benchmark,
    command,
    flip_a_bit,
    manifest,
    runs_of,
    train_one,
    train_partly,
)
from PIL import Image
from scipy import stats

import rlbench
from rlbench.envs.beer import chain, measures
from rlbench.envs.beer.published import named_conditions, scenarios
from rlbench.envs.beer.suites import informed_rule
from rlbench.envs.contract.suites import Metric, ratio_of_sums
from rlbench.runners.evaluate.resampling import figure, resample

FIRST = "4bcc33b98dd6ffda"


def beer_run(algorithm, *overrides):
    return train_one("benchmark=beer", f"algorithm={algorithm}", *FEW_EPISODES, *overrides)


def test_intervals_agree_with_scipys_paired_bootstrap():
    samples = np.random.default_rng(0).gamma(2, size=(2, 16)).cumsum(axis=0)
    found = figure(resample(Metric(samples, ratio_of_sums), np.ones(16, bool)))
    theirs = stats.bootstrap(
        samples,
        lambda a, b, axis: a.sum(axis) / b.sum(axis),
        paired=True,
        method="percentile",
        n_resamples=100_000,
        rng=1,
    )
    assert found.mean == samples[0].sum() / samples[1].sum()
    assert found.interval == pytest.approx(theirs.confidence_interval, abs=0.002)


def test_undefined_and_forfeited_episodes_are_left_out():
    metric = Metric(np.array([1, np.nan, 3, 100]))
    assert figure(resample(metric, np.arange(4) < 3)).mean == 2
    assert figure(resample(metric, np.arange(4) < 2)).interval is None
    assert figure(resample(metric, np.arange(4) == 1)).mean is None


def test_fill_rate_and_bullwhip_by_hand():
    ledger = np.zeros((1, 4, chain.ENTRIES), int)
    ledger[..., chain.INCOMING] = [4, 8, 4, 8]
    ledger[..., chain.BACKLOG] = [0, 3, 6, 0]  # Of the 24 units, 3 and then all 4 had to wait.
    ledger[..., chain.ORDER] = [0, 12, 0, 12]
    for metric, expected in (
        (measures.fill_rate(ledger), 17 / 24),
        (measures.bullwhip_ratio(ledger), 9),
    ):
        assert metric.statistic(metric.samples) == expected


def test_regret_and_recovery_by_hand():
    regret = np.full((2, 36), 2.0)
    regret[0, 14:19] = [20, 20, 20, 8, -1]  # Weeks 18 to 20 are the first to average 3 or less.
    regret[1, 18:] = 3.1
    found = measures.adaptation(regret + 5, np.full((2, 36), 5), np.array([15, 19]))
    samples = {name: metric.samples.tolist() for name, metric in found.items()}
    assert samples["regret_before"] == [2, 2]
    assert samples["charge_after"] == pytest.approx([16.5, 8.1])
    assert samples["positive_regret"] == pytest.approx([68 + 17 * 2, 18 * 3.1])
    assert samples["recovery_time"] == pytest.approx([4, np.nan], nan_ok=True)
    assert samples["recovered"] == [1, 0]
    calm = measures.adaptation(np.arange(1.0, 37)[None], np.zeros((1, 36)), np.zeros(1, int))
    assert (calm["regret_early"].samples, calm["regret_late"].samples) == (6.5, 30.5)


def test_the_informed_rule_costs_what_the_reference_says():
    for shift, cases in beer_reference()["shift_suites"].items():
        game = benchmark(f"beer_{shift}")
        costs, _ = informed_rule(game, named_conditions(game, list(scenarios(game))))
        assert costs.tolist() == [case["informed_rule_cost"] for case in cases]


@pytest.mark.slow
def test_the_published_scores_through_the_command():
    for algorithm in ("adaptive_base_stock", "forecast_rule"):
        beer_run(algorithm)
    found = json.loads(command("evaluate", "exports", "--json", "--jobs", 1).stdout)
    adaptive, forecast = found["runs"]
    assert (adaptive["episodes"], adaptive["suites"]["fresh"]["episodes"]) == (16, 64)
    means = {name: metric["mean"] for name, metric in adaptive["metrics"].items()}
    assert means["cost"] == 802.53125
    assert means["score"] == pytest.approx(69.58, abs=0.005)
    assert forecast["metrics"]["score"]["mean"] == pytest.approx(92.6, abs=0.05)
    assert 450 < means["lower_bound"] <= 461 and 459.1 <= means["hindsight_cost"] <= 465
    assert means["gap_to_hindsight"] == pytest.approx(means["cost"] - means["hindsight_cost"])
    fresh = adaptive["suites"]["fresh"]["metrics"]["cost"]["mean"]
    assert fresh == -manifest(adaptive["path"])["result"]["score"]
    (pair,) = found["rankings"][0]["differences"]
    assert (pair["first"], pair["second"]) == ("forecast_rule", "adaptive_base_stock")
    assert 15 < pair["score"]["interval"][0] < pair["score"]["mean"] == pytest.approx(23, abs=0.05)

    sweep = "benchmark=beer_demand_shift,beer_unknown_lead_time"
    shown = command("evaluate", adaptive["path"], sweep, "--suite", "fresh", "--jobs", 1).stdout
    assert "recovery_time" in shown and "regret_late" in shown


def test_any_benchmark_repeats_its_test_score_and_saves_a_report():
    run = train_one(*SMALL)
    (found,) = runs_of("evaluate", run)
    low, high = found["metrics"]["score"]["interval"]
    assert low <= found["metrics"]["score"]["mean"] == manifest(run)["result"]["score"] <= high
    assert (found["episodes"], found["play"]) == (64, "greedy")
    saved = json.loads((run / "reports/evaluate.json").read_text())
    assert saved["policy_sha256"] == manifest(run)["artifacts"]["policy.safetensors"]["sha256"]
    assert rlbench.verify("integrity", run)[0].intact


def test_pairing_removes_the_luck_that_policies_share():
    for order in (30, 31):
        beer_run(
            "constant_order", f"algorithm.order={order}", "benchmark.seats=[wholesaler,factory]"
        )
    shutil.copytree("exports/beer", "exports/copy")
    (ranking,) = rlbench.evaluate(suite="fresh", jobs=1).rankings
    best, other = ranking.standings
    assert (best.label, best.seeds) == ("constant_order order=30", [0])
    (pair,) = ranking.differences
    assert pair.score.mean == pytest.approx(best.score.mean - other.score.mean)
    assert np.ptp(pair.score.interval) < np.ptp(best.score.interval) / 2


def test_a_variant_scores_as_a_run_made_on_it_would():
    task = "benchmark=classic_2", "algorithm=random", *FEW_EPISODES
    run = train_one(*task)
    found = rlbench.evaluate(run, "benchmark.slip=0,0.5", eval_seed=3, jobs=1)
    labels = [ranking.label for ranking in found.rankings]
    assert labels == ["classic_2 slip=0.0", "classic_2 slip=0.5"]
    made = train_one(*task, "benchmark.slip=0.5", "eval_seed=3", exports="other")
    assert found.runs[1].metrics["score"].mean == manifest(made)["result"]["score"]
    assert len(list(run.glob("reports/evaluate_*.json"))) == 2


def test_a_pinned_scenario_and_its_chart():
    run = beer_run("adaptive_base_stock")
    played = rlbench.replay(run, scenario=FIRST)
    assert (played.payoffs, played.steps) == ({"wholesaler": -553.5}, 36)
    with Image.open(played.picture) as chart:
        assert chart.format == "PNG" and len(chart.getcolors(10**5)) > 100
    seats = "benchmark.seats=[wholesaler]"
    serial = train_one(
        "benchmark=beer_serial", "algorithm=tuned_base_stock", "algorithm.episodes=1", *FEW_EPISODES
    )
    assert not rlbench.evaluate(serial, seats, dry_run=True).runs[0].error


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (["algorithm.order=3"], {}, "changes only benchmark"),
        (["benchmark=stag_hunt"], {}, "has policies for wholesaler, not player_0"),
        (["benchmark.max_order=64"], {}, r"actions Discrete\(129\), not Discrete\(65\)"),
        (["benchmark.holding=1"], {}, "Did you mean 'holding_cost'"),
        ([], {"suite": "publishd"}, "Did you mean 'published'"),
        ([], {"episodes": 10**6}, "episodes"),
    ],
)
def test_mistakes_are_refused_before_any_work(arguments, options, message):
    run = beer_run("constant_order")
    with pytest.raises(rlbench.UsageError, match=message):
        rlbench.evaluate(run, *arguments, **options)
    assert not (run / "reports").exists()


def test_unfinished_damaged_and_failing_runs_do_not_stop_the_others():
    good, bad = (
        train_one("benchmark=faulty", "algorithm=random", seed=n, config_dir=TOYS) for n in (0, 1)
    )
    train_partly(*SMALL, updates=1)
    flip_a_bit(bad / "policy.safetensors")
    found = {
        Path(run["path"]): run for run in runs_of("evaluate", "--config-dir", TOYS, "-j1", code=3)
    }
    assert found.pop(good)["metrics"]["score"]["mean"] == 3
    assert found.pop(bad)["damaged"]
    assert [run["error"] for run in found.values()] == ["not finished"]
    (failed,) = rlbench.evaluate(good, "benchmark.fault=pays_nan", config_dir=TOYS).runs
    assert failed.failed and "NaN" in failed.error
