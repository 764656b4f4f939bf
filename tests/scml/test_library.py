import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import benchmark, outcome, runs_of, seeds, train_one, train_partly

import rlbench
from rlbench.disk_cache import cache_root
from rlbench.envs.agents.play import play
from rlbench.envs.agents.uniform import UniformPolicy
from rlbench.envs.scml.agent.managers import OBSERVATIONS
from rlbench.envs.scml.baselines import Rule
from rlbench.envs.scml.hosted import Hosted
from rlbench.envs.scml.library import client
from rlbench.errors import RlbenchError

SMALL = {"days": 4, "factories": [2, 4], "simulator": "library"}
TINY = (
    *("benchmark=scml_oneshot", "benchmark.days=4", "benchmark.factories=[2,4]"),
    *("evaluation.points=1", "evaluation.validation_episodes=1", "evaluation.test_episodes=1"),
)
STOCK = {"observation_manager": "stock", "action_manager": "stock"}
OWN = {"observation_manager": "scml_plugins:Needs", "action_manager": "scml_plugins:AcceptOrQuit"}


def small(name="scml_oneshot", **settings):
    return benchmark(name, **SMALL | settings)


def scores(game, policy, chosen):
    return play(game.hosting([policy]), [policy], chosen, np.random.default_rng(0))[:, 0].tolist()


@pytest.mark.filterwarnings("error::UserWarning:gymnasium")
@pytest.mark.parametrize("settings", [{}, STOCK, OWN], ids=["default", "stock", "own"])
def test_every_kind_of_manager_passes_gymnasiums_checker(settings):
    check_env(rlbench.make("scml_oneshot", **SMALL, **settings), skip_render_check=True)


def test_worlds_side_by_side_do_not_disturb_each_other():
    game = small()
    alone = [scores(game, Rule(game.spec), seeds(3)[[row]])[0] for row in range(3)]
    assert scores(game, Rule(game.spec), seeds(3)) == alone


def test_a_policy_is_asked_only_when_it_counts_and_until_the_last_day():
    game = small(contexts="supplier", factories=[12, 12], days=4)
    episodes, seen, total = game.episodes(seeds(1)), [], 0
    while episodes.acting.any():
        seen.append(dict(zip(OBSERVATIONS, (obs := episodes.observe(0))[0], strict=True)))
        total += episodes.step(Rule(game.spec).act(obs, None, None, None)[0][:, None]).reward
    assert all(it["need"] > 0 and it["offered"] > 0 and not it["opening"] for it in seen)
    assert {it["day"] for it in seen} == {0, 0.25, 0.5, 0.75} and seen[0]["partners"] == 12
    assert total == pytest.approx(episodes.scores(0)[0][4, 0])


@pytest.mark.parametrize("context", ["supplier", "middle", "consumer"])
def test_the_standard_game_is_played_from_every_level(context):
    game = small("scml_std", contexts=context, factories=[3, 3], opponents="random_std")
    episodes, rng, booked = game.episodes(seeds(1)), np.random.default_rng(0), []
    while episodes.acting.any():
        booked.append(episodes.observe(0)[0, game.spec.obs_names.index("booked")])
        action = rng.uniform(-1, 1, game.spec.blank_actions(1).shape)
        action[..., -4:] = 1, 0.3, 1, -1  # Any price, a little stock, and all later days.
        episodes.step(action)
    assert max(booked) > 0 and episodes.worlds[0].turn.errors == 0


def test_a_users_reward_is_learned_from_and_never_scored():
    game = small(contexts="supplier", reward_function="scml_plugins:Acceptances", **OWN)
    episodes, steps, total = game.episodes(seeds(1), reward="shaped"), 0, 0
    while episodes.acting.any():
        steps, total = steps + 1, total + episodes.step(np.ones((1, 1), int)).reward[0, 0]
    assert total == 10 * steps > 0
    assert game.scored_on.reward_function is None


def test_a_fault_in_a_manager_stops_the_run_and_one_in_a_rival_is_counted():
    with pytest.raises(RlbenchError, match=r"KeyError: 'no such column'.*scml_plugins\.py"):
        small(observation_manager="scml_plugins:Broken").episodes(seeds(1))
    with pytest.raises(rlbench.UsageError, match="not a subclass of scml's OneShotAgent"):
        scores(small(), Hosted("scml_plugins:Needs"), seeds(1))
    league = small(contexts="supplier", days=12).suites(seeds(1))["league"]
    metrics = league.measure([Hosted("scml_plugins:Crashing")], np.random.default_rng(0)).metrics
    assert metrics["agent_errors"].samples[0] > 0 and metrics["score"].samples[0] < 0.8


def test_evaluate_pairs_other_managers_and_agents_and_plays_no_world_twice(monkeypatch):
    run = train_one(*TINY, "algorithm=subset_rule")
    train_one(*TINY, "algorithm=scml_agent", "algorithm.agent=greedy")
    train_one(*TINY, "algorithm=random", *(f"benchmark.{key}=stock" for key in STOCK))
    found = rlbench.evaluate(episodes=6, jobs=1)
    (ranking,) = found.rankings
    assert ranking.standings[0].label == "subset_rule" and len(ranking.differences) == 3
    gap = ranking.differences[0]
    assert gap.score.interval[0] > 0 and gap.metrics["median"].mean > 0
    assert {"truncated_mean", "score.weak_consumer", "median.strong_supplier"} < set(gap.metrics)
    assert ranking.standings[0].metrics["bankrupt"] == 0
    first = next(iter(journal(run).values()))["scores"][0]
    assert first == pytest.approx(rlbench.status(run)[0].score)

    monkeypatch.setattr(client.Connection, "request", None)
    again = rlbench.evaluate(run, episodes=6, jobs=1)
    assert again.runs[0].metrics == next(it for it in found.runs if it.path == str(run)).metrics
    assert rlbench.verify("integrity", run)[0].intact


def journal(run):
    (path,) = Path(run).glob("reports/episodes_*.json")
    return json.loads(path.read_text())["episodes"]


@pytest.mark.skipif(not importlib.util.find_spec("scml_agents"), reason="needs scml-agents")
def test_the_winners_can_be_seated_and_be_the_field():
    game = small(opponents="winners")
    assert 0.7 < scores(game, Hosted("cautious"), seeds(1))[0] < 1.5
    assert "scml-agents" in game.libraries


@pytest.mark.slow
def test_a_library_process_that_dies_is_reported_and_replaced():
    game = small()
    episodes = game.episodes(seeds(1))
    client.connection()._process.kill()
    with pytest.raises(RlbenchError, match="process ended with status -9"):
        episodes.step(game.spec.blank_actions(1))
    assert scores(game, UniformPolicy(game.spec.action_space), seeds(1))


@pytest.mark.slow
def test_training_in_the_library_resumes_exactly_and_repeats_in_another_process(tmp_path):
    run = (*TINY, "benchmark.simulator=library", "algorithm=ppo", "steps=60")
    run += ("algorithm.envs=2", "algorithm.rollout_length=6")
    train_partly(*run)
    (home := tmp_path / "home").mkdir()
    elsewhere = {"HOME": str(home), "TMPDIR": str(home), "RLBENCH_CACHE": str(cache_root())}
    environment = os.environ | elsewhere | {"PYTHONHASHSEED": "7"}
    (other,) = runs_of("train", *run, "--exports", "other", env=environment)
    assert outcome(train_one(*run)) == outcome(other["path"])
    assert [path for path in home.rglob("*") if not path.name.startswith("torchinductor")] == []


TOURNAMENT = """
import json, sys
sys.modules["rlbench"] = None
from scml.oneshot.agents import EqualDistOneShotAgent
from scml.utils import anac2024_oneshot
from my_agent import MyAgent

chosen, init = [], MyAgent.init
MyAgent.init = lambda self: (init(self), chosen.append(self.context))
results = anac2024_oneshot(
    [MyAgent, EqualDistOneShotAgent], n_configs=1, n_steps=5, n_competitors_per_world=2,
    parallelism="serial", compact=True, forced_logs_fraction=0, saved_details_level=0,
    tournament_path="tournament",
)
ours = results.scores[results.scores["agent_type"].str.contains("MyAgent")]
print(json.dumps({"contexts": chosen, "scores": ours["score"].tolist()}))
"""


@pytest.mark.slow
def test_an_exported_agent_plays_as_its_run_does_and_in_a_real_tournament(tmp_path):
    run = train_one(*TINY, "algorithm=ppo_per_context", "algorithm.envs=8", "steps=3000")
    rlbench.export(run, out="my_agent")
    packaged = train_one(*TINY, "algorithm=scml_agent", "algorithm.agent=my_agent:MyAgent")
    Path("conf/algorithm").mkdir(parents=True)
    Path("conf/algorithm/mine.yaml").write_text("agent: my_agent:MyAgent")
    rlbench.evaluate(episodes=6, jobs=1, config_dir="conf")
    for ours, theirs in zip(journal(run).values(), journal(packaged).values(), strict=True):
        assert ours["scores"] == theirs["scores"] and ours["played_by"] == ours["context"]

    (home := tmp_path / "league").mkdir()
    Path("my_agent.zip").rename(home / "team_agent.zip")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", "team_agent.zip", "."], cwd=home)
    environment = os.environ | {"HOME": str(home), "PYTHONPATH": ""}
    done = subprocess.run(
        [sys.executable, "-c", TOURNAMENT],
        cwd=home,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout.splitlines()[-1])
    assert len(result["scores"]) == len(result["contexts"]) == 2 and min(result["scores"]) > 0.7
    assert set(result["contexts"]) <= set(benchmark("scml_oneshot").contexts)


@pytest.mark.slow
def test_sb3_trains_with_the_stock_managers_and_exports():
    stock = (f"benchmark.{key}=stock" for key in STOCK)
    run = train_one(*TINY, *stock, "algorithm=sb3_ppo", "algorithm.n_steps=64", "steps=64")
    rlbench.export(run, out="stock_agent")
    sys.path.append(str(Path.cwd()))
    game = benchmark("scml_oneshot", **SMALL, **STOCK)
    policy = rlbench.load_policy(run)["player_0"]
    assert scores(game, Hosted("stock_agent:StockAgent"), seeds(2)) == scores(
        game, policy, seeds(2)
    )
    with pytest.raises(rlbench.UsageError, match="could not import 'my-agent'"):
        rlbench.export(run, out="my-agent")
