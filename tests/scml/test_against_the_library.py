"""Why each workaround is needed, and how closely the twin follows the library."""

import json
import subprocess
import sys

import numpy as np
import pytest
from helpers import TOYS, benchmark, seeds

from rlbench.disk_cache import cache_root
from rlbench.envs.scml.baselines import Rule
from rlbench.envs.scml.library import workarounds
from rlbench.envs.scml.suites import truncated_mean
from rlbench.envs.scml.twin.episodes import TwinEpisodes
from rlbench.envs.scml.twin.state import NOBODY

pytestmark = pytest.mark.slow


def probe(what, home, **variables):
    places = {"HOME": str(home), "RLBENCH_CACHE": str(cache_root())}
    environment = workarounds.environment(cache_root()) | places | variables
    line = [sys.executable, "-W", "ignore", TOYS / "scml_probe.py", what]
    done = subprocess.run(line, env=environment, cwd=home, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return probe("all", tmp_path_factory.mktemp("home"))


def test_each_fault_shows_without_its_workaround_and_not_with_it(library):
    assert len(library["faults"]) == 6
    assert library["faults"] == {name: [False, True] for name in library["faults"]}


def test_outcomes_depend_on_the_hash_seed_which_is_therefore_fixed(library, tmp_path):
    assert probe("one", tmp_path, PYTHONHASHSEED="1")["scores"] != library["scores"]
    assert workarounds.environment(tmp_path)["PYTHONHASHSEED"] == "0"
    assert len(list(tmp_path.iterdir())) == 1  # Only the scratch folder: no cache and no logs.


def test_each_speed_up_saves_work_and_changes_no_outcome(library):
    assert all(outcome == library["scores"] for outcome in library["outcomes"])
    for name, (before, after) in library["work"].items():
        assert after < 0.99 * before, name


def test_contexts_and_the_truncated_mean_are_the_librarys(library):
    assert all(library["valid"])
    assert truncated_mean(np.arange(20.0) ** 5) == pytest.approx(library["truncated"])


def present(episodes, field):
    worlds = episodes.worlds
    return worlds[field][worlds["kind"] != NOBODY]


def test_the_twin_draws_worlds_by_the_librarys_law(library):
    theirs, ours = library["worlds"], benchmark("scml_oneshot", days=12).episodes(seeds(150))
    for field in ("first_balance", "cost", "rate"):
        expected = np.concatenate([world[field] for world in theirs])
        assert present(ours, field).mean(axis=0) == pytest.approx(expected.mean(axis=0), rel=0.06)
    contracts = np.concatenate([world["schedule"] for world in theirs], axis=1).reshape(-1, 2)
    drawn = ours.schedules.swapaxes(1, 2)[ours.worlds["kind"] != NOBODY].reshape(-1, 2)
    contracts, drawn = contracts[contracts[:, 0] > 0], drawn[drawn[:, 0] > 0]
    assert drawn.mean(axis=0) == pytest.approx(contracts.mean(axis=0), rel=0.03)
    assert drawn.std(axis=0) == pytest.approx(contracts.std(axis=0), rel=0.1)
    prices = np.mean([world["price"] for world in theirs], axis=0)
    assert ours.worlds["price"].mean(axis=0) == pytest.approx(prices, rel=0.03)


def test_the_twin_scores_the_librarys_worlds_as_the_library_does(library):
    game, repeats = benchmark("scml_oneshot", days=12), 16
    theirs = [world for world in library["worlds"] if "scores" in world]

    class Copied(TwinEpisodes):
        def furnish(self, row):
            world, source = self.worlds[row], theirs[row // repeats]
            there = world["kind"] != NOBODY
            world["seed"] = world["chance"]["stream"] = row << 20
            world["price"], self.schedules[row][:, there] = source["price"], source["schedule"]
            for field in ("first_balance", "cost", "rate"):
                world[field][there] = source[field]

    episodes = Copied(
        game.spec,
        game.layouts,
        [game.field],
        game.days,
        seeds(len(theirs)).repeat(repeats),
        "objective",
        False,
    )
    while episodes.acting.any():
        episodes.step(Rule(game.spec).act(episodes.observe(0), None, None, None)[0][:, None])
    worlds = episodes.worlds[::repeats]
    there = worlds["kind"] != NOBODY
    balances = episodes.worlds["balance"].reshape(len(theirs), repeats, -1).mean(axis=1)
    ours, kinds = balances[there] / worlds["first_balance"][there], worlds["kind"][there]
    expected = np.concatenate([world["scores"] for world in theirs])
    gaps = {int(kind): float((ours - expected)[kinds == kind].mean()) for kind in set(kinds)}
    print(np.corrcoef(ours, expected)[0, 1], gaps, len(ours))
    assert np.corrcoef(ours, expected)[0, 1] > 0.95
    assert max(map(abs, gaps.values())) < 0.025
