"""Reading a search, refusing a bad one, and drawing its trials."""

import importlib.util
import re
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT

import rlbench
from rlbench import UsageError

CONF = Path(__file__).with_name("conf")
TOY = "benchmark=lever", "algorithm=guess"


def planned(*overrides, config_dir=(), **settings):
    folders = [CONF, *config_dir]
    return rlbench.tune(*overrides, config_dir=folders, dry_run=True, **{"jobs": 1} | settings)


def points(study):
    return [trial.settings for trial in study.trials]


def experiment(text):
    Path("mine/experiment").mkdir(parents=True, exist_ok=True)
    groups = "defaults:\n  - override /benchmark: lever\n  - override /algorithm: guess\n"
    Path("mine/experiment/mine.yaml").write_bytes(
        (groups + text).replace("\n", "\r\n").encode("utf-8-sig")
    )
    return {"experiment": "mine", "config_dir": ["mine"]}


def test_each_kind_of_range_is_drawn_from_as_it_says():
    study = planned(
        *TOY,
        "algorithm.x=log(1e-6,1)",
        "algorithm.parts=integers(1,3)",
        "algorithm.size=log_integers(10,100000)",
        "algorithm.hidden=[4],[4,4]",
        "tune.sampler=random",
        "tune.trials=100",
    )
    drawn = {key[10:]: [point[key] for point in points(study)] for key in study.space}
    assert len(drawn["x"]) == 100
    # The geometric midpoints, where a linear draw would leave 0.1% and 1% below.
    assert 0.35 < np.mean(np.array(drawn["x"]) < 1e-3) < 0.65
    assert 0.35 < np.mean(np.array(drawn["size"]) < 1000) < 0.65
    assert all(1e-6 <= x <= 1 and x == float(f"{x:.4g}") for x in drawn["x"])
    assert set(drawn["parts"]) == {1, 2, 3}
    assert set(map(tuple, drawn["hidden"])) == {(4,), (4, 4)}
    assert not Path("exports").exists()


def test_a_file_the_command_and_keywords_describe_the_same_study():
    file = experiment(
        "hydra: {sweeper: {params: {seed: range(5), algorithm.quick: 'true,false'}}}\n"
        "tune:\n  seeds: 2\n  space:\n    algorithm.x: Linear( 0 , 1.0 )\n"
        "    algorithm:\n      hidden: [[4], [4, 4]]\n"
    )
    words = "algorithm.hidden=choice([4],[4,4])", "algorithm.quick=true,false", "tune.seeds=2"
    keywords = {"algorithm.x": "linear(0,1)", "algorithm.hidden": [(4,), (4, 4)]}
    studies = (
        planned(**file),
        planned(*TOY, "algorithm.x=linear(0,1e0)", *words),
        planned(*TOY, "algorithm.quick=true,false", tune={"seeds": 2}, **keywords),
    )
    assert studies[0] == studies[1] == studies[2]
    assert studies[0].seeds == [100_000, 100_001]
    assert list(planned("algorithm.x=0.5", **file).space) == ["algorithm.hidden", "algorithm.quick"]


def test_what_makes_another_study():
    search = *TOY, "algorithm.x=linear(0,1)", "tune.trials=2"
    study = planned(*search)
    for same in ("tune.trials=3", "tag=mine", "checkpoint.every_seconds=1", "tune.parallel=20"):
        assert planned(*search, same).path == study.path
    others = "algorithm.x=linear(0,0.9)", "steps=3", "algorithm.size=5", "tune.seeds=2"
    paths = {planned(*search, other).path for other in (*others, "tune.sampler_seed=1")}
    assert len(paths - {study.path}) == 5
    assert points(planned(*search, "tune.sampler_seed=1")) != points(study)


def test_a_small_space_is_tried_whole_and_once():
    space = "algorithm.parts=integers(1,4)", "algorithm.size=range(4,10)"
    study = planned(*TOY, *space, "tune.sampler=random")
    assert study.budget == len({trial.fingerprint for trial in study.trials}) == 24


def test_enough_trials_are_under_way_to_fill_the_jobs():
    search = *TOY, "algorithm.x=linear(0,1)", "tune.seeds=1"
    assert len(planned(*search, jobs=8).runs) == 12
    assert len(planned(*search, jobs=20).runs) == 24
    assert len(planned(*search, "tune.parallel=8", jobs=20).runs) == 12


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("", "nothing to search"),
        ("algorithm.hiden=[4],[8]", "Did you mean 'hidden'"),
        ("step=integers(1,5)", "Did you mean 'steps'"),
        ("algorithm.x=0,1 tune.trails=3", "Did you mean 'trials'"),
        ("algorithm.x=0,1 tune.trials=0", "tune.trials: Input should be greater"),
        ("algorithm.x=0,1 tune.seeds=1,2", "tune.seeds: one search takes one value"),
        ("algorithm.x=0,1 benchmark=lever,toll", "benchmark: one search takes one value"),
        ("algorithm.x=0,1 seed=3", "tune.first_seed"),
        ("algorithm.x=0,1 eval_seed=0,1", "eval_seed: it changes how trials are scored"),
        ("evaluation.validation_episodes=integers(1,9)", "changes how trials are scored"),
        ("benchmark.horizon=integers(1,9)", "horizon: it changes how trials are scored"),
        ("algorithm.size=4,5 benchmark.horizon=${algorithm.size}", "size: it changes how trials"),
        ("checkpoint.every_seconds=1,2", "changes nothing in training"),
        ("algorithm.x=1,1.0", "changes nothing in training"),
        ("algorithm.hidden=8,8", "two or more different choices"),
        ("algorithm.size=range(1,2000)", "limit of 1,000 choices"),
        ("algorithm.x=linaer(0,1)", "Did you mean 'linear'"),
        ("algorithm.x=tag(log,interval(0.1,1))", r"write a range as one of linear\("),
        ("algorithm.x=linear(1,0)", "LOW below HIGH"),
        ("algorithm.x=linear(0,inf)", "finite bounds"),
        ("algorithm.x=linear(0)", "two numbers"),
        ("algorithm.x=log(0,1)", "LOW above 0"),
        ("algorithm.size=integers(1,2.5)", "whole numbers"),
        ("algorithm.size=linear(1,9)", "Use integers"),
        ("algorithm.x=linear(0,2) algorithm.size=4,5", "less than or equal to 1, not 2.0"),
        ("algorithm.fault=none,some", "not 'some'"),
        ("algorithm.parts=1,99 algorithm.size=4,50", "99 parts do not fit"),
    ],
)
def test_a_bad_search_is_refused_before_any_work(overrides, message):
    with pytest.raises(UsageError, match=message):
        rlbench.tune(*TOY, *overrides.split(), config_dir=CONF)
    assert not Path("exports").exists()


@pytest.mark.parametrize("entry", ["0.5", "{low: 0, high: 1}", "[]", "null"])
def test_a_files_space_holds_only_ranges_and_choices(entry):
    with pytest.raises(UsageError, match=r"algorithm\.x.* choice\("):
        planned(**experiment(f"tune:\n  space:\n    algorithm.x: {entry}\n"))


def test_a_benchmark_setting_that_only_equips_the_learner_may_be_searched():
    assert len(planned(*TOY, "benchmark.training_aid=0,1").trials) == 2


def test_the_example_is_for_tune_and_train_says_so():
    assert planned("experiment=tune_q_learning", "tune.trials=1").trials[0].fingerprint
    with pytest.raises(UsageError, match=r"`rlbench tune`.* tune=\{\}"):
        rlbench.train("experiment=tune_q_learning")
    (run,) = rlbench.train("experiment=tune_q_learning", "tune={}", dry_run=True)
    assert run.config["steps"] == 200_000


def test_without_optuna_the_install_command_is_given(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(UsageError, match=re.escape("pip install '.[tune]'")):
        planned(*TOY, "algorithm.x=0,1")


def test_the_manuals_experiment():
    page = (ROOT / "docs/tuning.md").read_text()
    Path("mine/experiment").mkdir(parents=True)
    Path("mine/experiment/mine.yaml").write_text(re.findall(r"```yaml\n(.*?)```", page, re.S)[0])
    study = planned("experiment=mine", config_dir=["mine"])
    assert (study.budget, study.space["algorithm.hidden"]) == (40, "choice([64], [64,64])")
