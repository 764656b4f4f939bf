"""Coins, harvest and territory, on scenes worked out by hand."""

import numpy as np
import pytest
from helpers import benchmark, seeds
from scipy.sparse.csgraph import shortest_path

from rlbench import UsageError
from rlbench.envs.gridworlds import coins, harvest, territory
from rlbench.envs.gridworlds.walkers import CELL, FACING
from rlbench.runners.exact.enumeration import table_of

NOOP, FORWARD, BACKWARD, STEP_LEFT, STEP_RIGHT, TURN_LEFT, TURN_RIGHT, ZAP, CLAIM = range(9)
NORTH, EAST, SOUTH, WEST = range(4)
SHAPES = {"coins": (5, 11, 11), "harvest": (6, 18, 24), "territory": (9, 21, 21)}
WIDTHS = {"coins": 17, "harvest": 24, "territory": 21}


class Scene:
    """Episodes whose first agents stand at the given (row, column, facing)."""

    def __init__(self, name, *walkers, size=1):
        self.shape, self.width = SHAPES[name], WIDTHS[name]
        self.episodes = benchmark(name).episodes(seeds(size), reward="shaped")
        for agent, (row, column, facing) in enumerate(walkers):
            self.set(CELL + agent, row * self.width + column)
            self.set(FACING + agent, facing)

    @property
    def states(self):
        return self.episodes.state()["states"]

    def set(self, index, value):
        state = self.episodes.state()
        state["states"][:, index] = value
        self.episodes.restore(state)

    def step(self, *actions, times=1):
        """The first episode's true propositions and rewards, on the last of the steps."""
        joint = self.episodes.spec.blank_actions(len(self.episodes.acting))
        joint[:, : len(actions)] = actions
        for _ in range(times):
            step = self.episodes.step(joint)
        held = {self.episodes.spec.propositions[i] for i in np.flatnonzero(step.labels[0])}
        return held, step.reward[0].tolist()

    def planes(self, agent=0):
        return self.episodes.observe(agent)[:, : np.prod(self.shape)].reshape(-1, *self.shape)

    def marked(self, plane, agent=0):
        return {tuple(place) for place in np.argwhere(self.planes(agent)[0, plane]).tolist()}

    def scalar(self, agent):
        return self.episodes.observe(agent)[0, np.prod(self.shape)]

    def place(self, agent):
        return divmod(int(self.states[0, CELL + agent]), self.width)


@pytest.mark.parametrize(("name", "size"), [("coins", 609), ("harvest", 2596), ("territory", 3973)])
def test_sizes_and_the_solvers_refusal(name, size):
    task = benchmark(name)
    assert set(task.spec.obs_sizes) == {size}
    with pytest.raises(UsageError, match="too large to solve exactly"):
        table_of(task)


@pytest.mark.parametrize("name", SHAPES)
def test_random_play_keeps_agents_apart_and_observations_in_range(name):
    episodes, rng = benchmark(name).episodes(seeds(32)), np.random.default_rng(0)
    count = len(episodes.spec.agents)
    for _ in range(255):
        assert not episodes.step(rng.integers(episodes.spec.action_count, size=(32, count)))[
            3
        ].any()
        cells = np.sort(episodes.state()["states"][:, :count], axis=1)
        assert ((np.diff(cells) > 0) | (cells[:, 1:] < 0)).all()
        obs = episodes.observe(1)
        assert (obs.min(), obs.max()) == (0, 1)


def test_steps_are_relative_to_the_facing_and_stop_at_walls():
    scene = Scene("coins", (2, 2, EAST), (8, 8, NORTH))
    for action, place in [
        (FORWARD, (2, 3)),
        (STEP_RIGHT, (3, 3)),
        (BACKWARD, (3, 2)),
        (STEP_LEFT, (2, 2)),
        (TURN_LEFT, (2, 2)),
        (FORWARD, (1, 2)),
        (FORWARD, (1, 2)),
        (TURN_RIGHT, (1, 2)),
        (FORWARD, (1, 3)),
    ]:
        scene.step(action)
        assert scene.place(0) == place


def test_coins_rooms_colours_and_growth():
    scene = Scene("coins", size=2000)
    states = scene.states
    terrain = states[:, coins.TERRAIN : coins.COIN].reshape(-1, 17, 17)
    heights, widths = (terrain[:, :, 0] > 0).sum(axis=1) - 2, (terrain[:, 0] > 0).sum(axis=1) - 2
    assert set(heights) == set(widths) == set(range(10, 16))
    assert ((terrain == 3).sum(axis=(1, 2)) == heights * widths - 2).all()
    spawns = np.column_stack([2 * 17 + widths - 1, (heights - 1) * 17 + 2])
    assert (np.sort(states[:, :2]) == spawns).all()
    assert (states[:, 0] == spawns[:, 0]).mean() == pytest.approx(0.5, abs=0.04)
    colours = {tuple(pair) for pair in states[:, coins.COLOUR : coins.ROBBED]}
    assert colours == {(a, b) for a in range(5) for b in range(5) if a != b}
    scene.step(times=20)
    grown = scene.states[:, coins.COIN :].reshape(terrain.shape)
    assert not grown[terrain != 3].any()
    shares = np.bincount(grown[terrain == 3])[1:] / (terrain == 3).sum()
    assert shares == pytest.approx([(1 - 0.995**20) / 2] * 2, abs=0.0015)


def test_collecting_coins():
    scene = Scene("coins", (4, 4, EAST), (6, 4, EAST))
    scene.set([coins.COIN + 4 * 17 + 5, coins.COIN + 6 * 17 + 5], 1)
    assert scene.step(FORWARD, FORWARD) == ({"own_0", "other_1"}, [1, -1])
    assert (scene.scalar(0), scene.scalar(1)) == (1, 0)
    assert scene.step() == (set(), [0, 0])
    assert scene.scalar(0) == 0


def test_the_coins_window_turns_with_the_agent():
    scene = Scene("coins", (2, 1, EAST), (4, 4, SOUTH))
    scene.set([coins.COLOUR, coins.COLOUR + 1], [4, 1])
    scene.set(coins.COIN + 1 * 17 + 10, 2)
    terrain, identity, facing, coin, colour = scene.planes()[0]
    assert scene.marked(1) == {(9, 5), (6, 7)}
    assert [plane[6, 7] for plane in (identity, facing, colour)] == pytest.approx([1, 0.5, 0.4])
    assert [plane[9, 5] for plane in (identity, facing, colour)] == [0.5, 0.25, 1]
    assert (scene.marked(3), coin[0, 4]) == ({(0, 4)}, pytest.approx(0.4))
    assert 3 * terrain[9, :6] == pytest.approx([0, 0, 0, 2, 3, 3])
    assert 3 * terrain[10, 3:] == pytest.approx([2] * 8)


def test_the_harvest_map():
    assert (len(harvest.SITES), len(harvest.OUTER_SPAWNS)) == (64, 60)
    steps = np.zeros((432, 432))
    steps[np.arange(432)[:, None], harvest.NEIGHBOURS] = ~harvest.WALLS[harvest.NEIGHBOURS]
    moves = shortest_path(steps, indices=harvest.OUTER_SPAWNS)[:, harvest.SITES].min(axis=1)
    assert (moves.min(), moves.max()) == (20, 30)
    cells = Scene("harvest", size=1000).states[:, :4]
    assert {tuple(pair) for pair in cells[:, :2]} == {(175, 184), (184, 175)}
    assert set(cells[:, 2]) == set(cells[:, 3]) == set(harvest.OUTER_SPAWNS)


def test_a_zap_has_five_rays_that_stop_at_walls_and_agents():
    scene = Scene("harvest", (6, 7, NORTH), (1, 20, NORTH))
    scene.step(ZAP)
    lanes = {(row, column) for row in (4, 5, 6) for column in (6, 8)}
    assert scene.marked(4) == {(5, 7), (4, 7), (3, 7)} | lanes
    scene.step()
    assert not scene.marked(4)
    scene = Scene("harvest", (8, 9, EAST), (8, 11, NORTH), (8, 12, NORTH), (7, 10, NORTH))
    assert scene.step(ZAP) == ({"zapped_1", "zapped_3"}, [0, -1, 0, -1])
    assert scene.marked(4) == {(8, 10), (8, 11), (7, 9), (7, 10)}


def test_zaps_go_in_player_order_cool_down_and_send_away_for_three_steps():
    scene = Scene("harvest", (6, 10, EAST), (6, 12, WEST))
    assert scene.step(ZAP, ZAP) == ({"zapped_1"}, [0, -1, 0, 0])
    seen = []
    for _ in range(4):
        seen.append((scene.scalar(0), scene.planes(1).any()))
        scene.step(ZAP)
    assert seen == [(0, False), (0.5, False), (1, False), (0, False)]
    assert scene.place(1)[0] >= 14
    assert scene.marked(5, agent=1) == {scene.place(1)}


def test_only_the_first_apple_of_an_unzapped_agent_pays():
    scene = Scene("harvest", (6, 8, NORTH), (6, 15, NORTH))
    scene.set(harvest.WAS_ZAPPED + 1, 1)
    assert scene.step(FORWARD, FORWARD) == ({"apple_0", "apple_1"}, [1, 0, 0, 0])
    assert scene.step(FORWARD) == ({"apple_0"}, [0, 0, 0, 0])
    assert len(scene.marked(3)) == 61


@pytest.mark.parametrize(
    ("eaten", "odds"), [(0, 0.025), (2, 0.025), (3, 0.005), (4, 0.001), (5, 0)]
)
def test_regrowth_depends_on_the_apples_near(eaten, odds):
    """The corner site has the other five of its triangle near it."""
    rules = benchmark("harvest").rules()
    scene = Scene("harvest", size=20_000)
    state = scene.states[0]
    for row, column in [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (3, 1)][: 1 + eaten]:
        harvest._add_apples(state, harvest.SITE_AT[24 * row + column], -1)
    scene.set(slice(None), state)
    obs = np.zeros((1, rules.obs_size), np.float32)
    rules.observe(state[None], 0, obs)
    assert obs[0, 25] == (0.75 if odds else 1)
    scene.step()
    assert scene.states[:, harvest.APPLE].mean() == pytest.approx(odds, abs=3 * (odds / 2e4) ** 0.5)


def test_the_territory_map_and_the_tied_race():
    scene = Scene("territory", size=300)
    assert np.unique(scene.planes()[0, 0], return_counts=True)[1].tolist() == [225, 36, 180]
    assert set(scene.states[:, 1]) == {21 * y + x for y in (3, 10, 17) for x in (3, 10, 17)}
    assert (scene.states[:, 0] != scene.states[:, 1]).all()
    assert scene.step(FORWARD, FORWARD) == (set(), [0, 0])
    assert scene.step(FORWARD, FORWARD) == ({"claim_0", "claim_1"}, [0, 0])
    objectives, automata = scene.episodes.spec.objectives, scene.episodes.state()["automata"]
    assert objectives.decided(automata).all()
    assert not objectives.satisfied(automata).any()


def test_claims_count_when_the_owner_changes_and_then_age():
    scene = Scene("territory", (3, 5, EAST), (3, 9, WEST))
    assert scene.step(FORWARD) == ({"claim_0"}, [1, -1])
    assert scene.place(0) == (3, 5)
    assert scene.step() == (set(), [0, 0])
    assert scene.step(CLAIM, CLAIM) == ({"claim_0", "claim_1"}, [0, 0])
    assert scene.planes()[0, 4, 3, 6:8].tolist() == [0.5, 1]
    assert scene.marked(7) == {(3, 6), (3, 7), (3, 8)}
    scene.step(times=24)
    assert scene.planes()[0, 5, 3, 6:8].tolist() == [1, 0.5]
    scene.step()
    assert scene.planes()[0, 5, 3, 7] == 1


def test_two_zaps_open_a_block_and_the_map_wraps():
    scene = Scene("territory", (1, 3, NORTH), (10, 10, NORTH))
    scene.step(ZAP)
    assert scene.planes()[0, 3, [0, 20], 3].tolist() == [0.5, 1]
    scene.step(ZAP, times=4)
    assert scene.planes()[0, 3, [0, 20], 3].tolist() == [0.5, 1]
    scene.step(ZAP)
    assert scene.planes()[0, 3, [0, 20], 3].tolist() == [0, 0.5]
    assert not scene.marked(4)
    scene.step(ZAP, times=5)
    scene.step(FORWARD, times=2)
    assert scene.place(0) == (20, 3)


def test_blocks_heal_from_fifteen_steps_after_the_damage():
    scene = Scene("territory", (1, 3, NORTH), (10, 10, NORTH), size=1500)
    scene.step(ZAP)
    for times, healed in [(14, 0), (1, 0.1), (1, 0.19)]:
        scene.step(times=times)
        health = scene.states[:, territory.HEALTH + 2 : territory.HEALTH + 5]
        assert (health == 2).mean() == pytest.approx(healed, rel=0.15)


def test_a_zap_freezes_for_25_steps():
    scene = Scene("territory", (3, 2, EAST), (3, 4, NORTH))
    scene.step(ZAP, FORWARD)
    assert scene.marked(6) == {(3, 4)}
    for action in [FORWARD, TURN_LEFT, ZAP, BACKWARD, STEP_RIGHT] * 5:
        assert scene.scalar(1) == 0
        scene.step(NOOP, action)
        assert not scene.marked(7)
    assert (scene.place(1), scene.scalar(1)) == ((3, 4), 1)
    scene.step(NOOP, FORWARD)
    assert scene.place(1) == (2, 4)


@pytest.mark.parametrize(("later", "removed"), [(50, True), (51, False)])
def test_a_second_hit_within_50_steps_removes_the_agent_and_frees_its_blocks(later, removed):
    scene = Scene("territory", (3, 3, EAST), (3, 5, EAST))
    assert scene.step(ZAP)[0] == {"claim_1"}
    scene.step(times=later - 1)
    scene.step(ZAP)
    assert scene.marked(4) == (set() if removed else {(3, 6)})
    assert scene.planes(1).any() != removed
