"""Ranking across benchmarks: scales, matching, and what is not pooled."""

import shutil
from dataclasses import asdict

import pytest
from campaigns import forge
from helpers import SMALL, command, train_partly

import rlbench


def overall(**options):
    return rlbench.compare(dry_run=True, **options).overall


def three_kinds():
    for name, share, reward, cost in (("good", 0.8, -100, 10), ("bad", 0.6, -300, 30)):
        forge("goal", name, [share] * 3)
        forge("stock", name, [reward, reward - 100, reward], payoff="return")
        forge("power", name, [cost, cost, cost + 5], payoff="return", cost="load")


def test_probabilities_stay_and_returns_and_costs_run_from_worst_to_best():
    three_kinds()
    comparison = rlbench.compare(dry_run=True)
    good, bad = comparison.overall.standings
    assert good.scores == {"goal": [0.8] * 3, "power": [1, 1, 0.8], "stock": [1, 2 / 3, 1]}
    assert bad.scores == {"goal": [0.6] * 3, "power": [0.2, 0.2, 0], "stock": [1 / 3, 0, 1 / 3]}
    for part in (comparison.overall, *comparison.tables):
        (chance,) = part.improvements
        assert (chance.first, chance.probability.value) == ("good", 1)


def test_a_scale_can_be_given_and_is_stated():
    three_kinds()
    assert overall(scale={"power": (50, 0)}).standings[0].scores["power"] == [0.8, 0.8, 0.7]
    output = command("compare", "--scale", "stock=-1000,0", "--dry-run").stdout
    assert ["stock", "-1000", "0", "given"] in [line.split() for line in output.splitlines()]
    assert "BENCHMARK=ZERO,ONE" in command("compare", "--scale", "stock=1", code=2).stderr
    for scale, message in (
        ({"powr": (1, 0)}, "Did you mean 'power'"),
        ({"power": (0, 50)}, "lower is better"),
        ({"goal": (1, 1)}, "two different, finite"),
        ({"goal": (0, float("inf"))}, "two different, finite"),
    ):
        with pytest.raises(rlbench.UsageError, match=message):
            overall(scale=scale)


def test_a_benchmark_where_all_tie_counts_a_half():
    forge("goal", "a", [1])
    forge("power", "a", [7], payoff="return", cost="load")
    found = overall()
    assert found.standings[0].scores["power"] == [0.5]
    assert found.standings[0].score.iqm.interval is None
    assert "a: too few seeds for a bootstrap interval" in found.notes[0]


def test_configurations_are_matched_by_the_settings_that_tell_them_apart():
    for game, steps in (("one", 3000), ("two", 9000)):
        forge(game, "ppo", [0.9] * 3, lr=0.1, steps=steps)
        forge(game, "ppo", [0.5] * 3, lr=0.2, steps=steps)
    forge("one", "ppo", [1] * 3, lr=0.3)
    forge("one", "dqn", [0.1] * 3, lr=0.1)
    forge("two", "dqn", [0.1] * 4, lr=0.7)
    found = overall()
    assert [it.label for it in found.standings] == ["ppo lr=0.1", "ppo lr=0.2", "dqn"]
    assert found.lacking == {"ppo lr=0.3": ["one"]}
    assert found.notes == [
        "ppo lr=0.3: not pooled, for lack of runs on two.",
        "ppo lr=0.1, ppo lr=0.2: pooled although benchmarks differ in its steps.",
        "dqn: pooled although benchmarks differ in its lr.",
        "dqn: the number of seeds varies; each benchmark still weighs the same.",
    ]


def test_nothing_is_pooled_without_a_configuration_on_every_benchmark():
    forge("one", "a", [1])
    forge("two", "b", [1])
    comparison = rlbench.compare()
    assert not comparison.overall.standings
    assert "No configuration has runs on all 2 benchmarks" in comparison.overall.notes[0]


def test_other_episodes_of_one_game_are_not_another_benchmark():
    forge("one", "a", [1, 1, 1])
    forge("one", "a", [0], eval_seed=1)
    assert overall() is None
    forge("two", "a", [1, 1, 1])
    train_partly(*SMALL)
    assert [it.table for it in overall().scales] == ["one eval_seed=0", "two"]
    assert overall().notes == [
        "one eval_seed=1: not pooled, being one eval_seed=0 on other episodes.",
        "stag_hunt: not pooled, having no usable run.",
    ]


def test_children_are_matched_across_benchmarks():
    rlbench.train(*SMALL, "benchmark.horizon=5,6", jobs=1)
    rlbench.train(init_from="exports", jobs=1)
    labels = sorted(it.label for it in overall().standings)
    assert labels == ["q_learning init_from=none", "q_learning init_from=parent"]


def test_results_do_not_depend_on_the_paths_or_their_order():
    folders = [
        folder
        for game in ("one", "two")
        for name, scores in (("a", [0.1, 0.7, 0.4, 0.35]), ("b", [0.3, 0.2, 0.9]))
        for folder in forge(game, name, scores)
    ]
    moved = [shutil.copytree(it, f"moved/{99 - n}/{it.name}") for n, it in enumerate(folders)]
    first, second = (asdict(rlbench.compare(*it, dry_run=True)) for it in (folders, moved[::-1]))
    assert (first["tables"], first["overall"]) == (second["tables"], second["overall"])
