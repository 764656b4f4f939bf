import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from helpers import benchmark, manifest, seeds, train_one
from PIL import Image
from scipy import optimize

import rlbench
from rlbench.envs.agents.uniform import UniformPolicy
from rlbench.envs.home_energy import controls, physics
from rlbench.envs.home_energy.baselines import RecedingHorizon, Thermostat
from rlbench.envs.home_energy.planning import foresight
from rlbench.envs.home_energy.planning.relaxation import relaxed
from rlbench.envs.home_energy.planning.search import Search, battery_targets, best_duties, levelling
from rlbench.envs.home_energy.suites import measured

FEW = "evaluation.validation_episodes=16", "evaluation.test_episodes=6"


def comfortable_steps(home, ledger, sky, step, room, tank, levels=3):
    """Each pair of duties that the comfort rules allow, with the temperatures that it leads to."""
    idle = physics.room_idle(home, room, *sky[step + 1])
    least, most = controls.comfortable_hvac(home, step, idle, sky[step + 1, 0], levels)
    for hvac in np.arange(least, most + 1) / levels:
        warm = idle + physics.room_gain(home, hvac)
        drawn = physics.tank_idle(home, tank, warm, ledger[step]["litres"])
        coolest, hottest = controls.comfortable_heater(home, tank, drawn, levels)
        for heater in np.arange(coolest, hottest + 1) / levels:
            yield (hvac, heater), (warm, drawn + physics.tank_gain(home, heater))


@pytest.mark.slow
@pytest.mark.parametrize("final", [16, 5])
def test_plans_keep_to_the_rules_and_no_policy_is_below_the_bound(final):
    game, some = benchmark("home_energy", final_charge=final), seeds(5) * 4099
    episodes = game.episodes(some)
    plans, books = foresight(episodes), episodes.books
    for day, (home,), (ledger,), (plan,) in zip(
        books.day, books.homes, books.ledger, plans.controls, strict=True
    ):
        sky, charge = game.world.weather.values[48 * day :], 16
        state = ledger[0]["room"], ledger[0]["tank"]
        for step, (hvac, heater, ev, demand) in enumerate(plan):
            state = dict(comfortable_steps(home, ledger, sky, step, *state))[hvac, heater]
            charge += physics.battery_gain(ev) - physics.driving(home, step)
            assert -1e-9 <= charge <= 16 + 1e-9 and abs(ev) <= 5 * (not physics.is_away(home, step))
            assert demand == pytest.approx(physics.load(home, hvac, heater) + ev)
        assert charge == pytest.approx(final)
    assert (plans.bound <= plans.l2_norm).all()
    assert plans.l2_norm.mean() < 1.1 * plans.bound.mean()

    costs = [plans.l2_norm[:, 0]]
    for policy in (
        RecedingHorizon().load_policy(game, 0, {}),
        Thermostat().load_policy(game, 0, {}),
        UniformPolicy(game.spec.action_space),
    ):
        costs.append(measured(game, some, [policy], np.random.default_rng(0))["l2_norm"])
    assert (np.diff(costs, axis=0) > 0).all()


@pytest.mark.slow
def test_the_search_finds_what_brute_force_does_and_the_bound_is_below_it():
    game = benchmark("home_energy", start="2015-01-10")
    books, sky = game.episodes(seeds(4)).books, game.world.weather.values[9 * 48 :]
    for (home,), (ledger,) in zip(books.homes, books.ledger, strict=True):
        home["leaves"], ledger["litres"][:5] = 0, [30, 0, 90, 10, 45]  # The vehicle is away.
        ledger[0]["room"] = home["room_low"] - home["setback"] + 0.1
        paths = [(0.0, ledger[0]["room"], ledger[0]["tank"])]
        for step in range(4):
            paths = [
                (cost + physics.load(home, *duties) ** 2, *state)
                for cost, *before in paths
                for duties, state in comfortable_steps(home, ledger, sky, step, *before)
            ]
        search = Search(3, 0.08, 0.4, False, True)
        best = best_duties(search, home, ledger, sky, 0, np.ones(4))
        found = sum(physics.load(home, c["hvac"] / 3, c["heater"] / 3) ** 2 for c in best)
        assert found == pytest.approx(min(paths)[0])
        assert 0.6 * found < relaxed(home, ledger[:5], sky, 3, 0.0)[0] <= found + 1e-9


@pytest.mark.slow
def test_water_filling_agrees_with_a_general_solver():
    home, loads = np.zeros(1, physics.HOME)[0], np.random.default_rng(0).uniform(0, 3, 12)
    home["leaves"], home["returns"] = 4, 6
    at_home = np.array([not physics.is_away(home, step) for step in range(12)])
    legs = np.array([physics.driving(home, step) for step in range(12)])

    def room_left(x):
        return -np.cumsum(0.475 * x[:12] - 0.5 / 0.97 * x[12:] - legs)

    solved = optimize.minimize(
        lambda x: np.square(loads + x[:12] - x[12:]).sum(),
        np.zeros(24),
        bounds=[(0, 5 * here) for here in itertools.chain(at_home, at_home)],
        constraints=[
            {"type": "ineq", "fun": lambda x: room_left(x)[:-1]},
            {"type": "eq", "fun": lambda x: room_left(x)[-1]},
        ],
    )
    targets = battery_targets(home, 0, 16.0, loads, 16.0, 12)
    demand = loads + at_home * np.array(list(map(levelling, loads, targets)))
    assert np.square(demand).sum() == pytest.approx(solved.fun, rel=1e-5)


def test_the_score_is_a_cost_in_every_command():
    algorithms = "algorithm=random,thermostat"
    runs = rlbench.train("benchmark=home_energy", algorithms, *FEW, jobs=1)
    scores = [manifest(run.path)["result"]["score"] for run in runs]
    assert scores == sorted(scores, reverse=True) and scores[-1] > 0

    evaluation = rlbench.evaluate(suite="test", jobs=1)
    best_first = ["thermostat", "random"]
    for ranking in evaluation.rankings:
        assert [standing.label for standing in ranking.standings] == best_first
    (rule,) = (report for report in evaluation.runs if report.algorithm == "thermostat")
    assert rule.metrics["score"].mean == pytest.approx(scores[1]) == rule.metrics["l2_norm"].mean
    assert {"contribution2peak", "degree_hours", "overrides"} < set(rule.metrics)

    rlbench.compare(out="report")
    (table,) = json.loads(Path("report/report.json").read_text())["tables"]
    assert [row["algorithm"] for row in table["rows"]] == best_first

    picture = np.array(Image.open(rlbench.replay(runs[1].path, scenario="2015-07-04").picture))
    assert picture.shape == (850, 900, 3) and len(np.unique(picture)) > 100


@pytest.mark.slow
def test_a_learner_beats_the_thermostat_and_its_best_policy_is_its_cheapest():
    run = train_one("experiment=home_energy", "steps=500_000", "seed=100", *FEW)
    rows = [json.loads(line) for line in (run / "metrics.jsonl").read_text().splitlines()]
    assert rows[-1]["score"] < 14 and manifest(run)["result"]["score"] < 14
    found = rlbench.evaluate(run).runs[0].suites["foresight"].metrics
    own, rule, plan = (found[name].mean for name in ("l2_norm", "thermostat", "plan"))
    assert found["gap_closed"].mean == pytest.approx((rule - own) / (rule - plan))
    assert manifest(run)["result"]["best_step"] == min(rows, key=lambda row: row["score"])["step"]


@pytest.mark.slow
def test_a_community_is_learned_and_checked_for_an_equilibrium():
    community = "benchmark=home_energy", "benchmark.players=2", *FEW
    run = train_one(*community, "algorithm=ippo", "algorithm.gamma=0.85", "steps=150_000")
    assert manifest(run)["result"]["score"] < 15
    rule = train_one(*community, "algorithm=thermostat")
    (report,) = rlbench.verify("nashconv", rule, steps=60_000, episodes=64, jobs=1)
    assert report.method == "learned" and report.interval[0] > 0
