"""Each benchmark's rules, on episodes worked out by hand."""

import numpy as np
import pytest
from helpers import benchmark, seeds

from rlbench.envs.sampling import sample

LEFT, RIGHT, UP, DOWN, STAY = range(5)
HARE, STAG = range(2)


def play(name, moves, reward="objective", **settings):
    """The rewards of a whole episode, which must end with the last of `moves`."""
    episodes = benchmark(name, **settings).episodes(seeds(1), reward=reward)
    steps = [episodes.step(np.array([move])) for move in moves]
    assert [step.ended[0] for step in steps] == [False] * (len(moves) - 1) + [True]
    assert steps[-1].terminated.all()
    assert not steps[-1].truncated.any()
    return [step.reward[0].tolist() for step in steps]


def test_stag_hunt_pays_only_at_the_end_and_only_if_still_accepting():
    together = [(STAG, STAG), (STAG, STAG), (HARE, HARE)]
    assert play("stag_hunt", together, horizon=3) == [[0, 0], [0, 0], [1, 1]]
    assert play("stag_hunt", [*together, (STAG, HARE)], horizon=4) == [[0, 0]] * 4


def test_stag_hunt_shaping_is_the_stage_game():
    moves = [(STAG, STAG), (STAG, HARE), (HARE, HARE)]
    assert play("stag_hunt", moves, "shaped", horizon=3) == [[4, 4], [0, 3], [3, 3]]


def test_observations_end_with_the_automaton_and_the_clock():
    episodes = benchmark("stag_hunt", clock=True, horizon=4).episodes(seeds(1))
    assert episodes.observe(0).tolist() == [[0, 0, 0, 0, 0, 1, 0, 0, 1]]
    episodes.step(np.array([[STAG, STAG]]))
    assert episodes.observe(1).tolist() == [[0, 1, 0, 1, 0, 0, 1, 0, 0.75]]
    episodes.step(np.array([[HARE, STAG]]))
    assert episodes.observe(1).tolist() == [[1, 0, 0, 1, 1, 1, 0, 0, 0.5]]


def test_the_pursuit_map():
    obs = benchmark("classic_3").episodes(seeds(1)).observe(0)[0]
    wall, goal, *agents = obs[:405].reshape(5, 9, 9)
    assert (81 - wall.sum(), goal.sum()) == (44, 21)
    assert np.flatnonzero(wall[4] == 0).tolist() == [2, 6]
    assert [np.argwhere(plane).tolist() for plane in agents] == [[[5, 4]], [[1, 2]], [[1, 6]]]


def test_an_intruder_wins_one_step_after_reaching_the_goal():
    moves = [(STAY, DOWN)] * 4 + [(STAY, UP)]
    assert play("classic_2", moves, slip=0)[-1] == [0, 1]
    assert play("classic_2", moves, "shaped", slip=0)[-2:] == [[-1, 1], [1, 0]]


def test_a_collision_in_the_extra_step_still_counts():
    moves = [(LEFT, DOWN)] + [(STAY, DOWN)] * 3 + [(LEFT, STAY)]
    assert play("classic_2", moves, slip=0)[-1] == [0, 0]
    assert play("capture_2", moves, slip=0)[-1] == [1, 0]
    assert play("capture_2", moves, "shaped", slip=0)[-1] == [1, -1]


def test_swapping_cells_is_no_collision_and_walls_stop_moves():
    moves = [(LEFT, UP), (LEFT, DOWN), (UP, DOWN), (UP, DOWN)]
    assert play("capture_2", moves, slip=0, horizon=4)[-1] == [0, 1]
    assert play("capture_2", moves, "shaped", slip=0, horizon=4)[-1] == [-0.5, 1]


def test_a_slip_goes_to_a_free_neighbour():
    episodes = benchmark("classic_2").episodes(seeds(60_000))
    episodes.step(np.full((60_000, 2), STAY))
    guard = episodes.observe(0)[:, 162:243].mean(axis=0).reshape(9, 9)
    expected = np.zeros((9, 9))
    expected[5, 4], expected[[5, 5, 6], [3, 5, 4]] = 0.9, 0.1 / 3
    assert guard == pytest.approx(expected, abs=0.004)


def test_all_games_of_tictactoe():
    episodes = benchmark("tictactoe").episodes(seeds(1))
    results = []
    for _ in range(9):
        rows, squares = np.nonzero(episodes.legal(0))
        episodes.keep(rows)
        step = episodes.step(np.column_stack([squares, squares]))
        results += step.reward[step.ended, 0].tolist()
        episodes.keep(np.flatnonzero(~step.ended))
    assert [results.count(result) for result in (1, -1, 0)] == [131_184, 77_904, 46_080]


def test_playing_a_taken_square_forfeits():
    assert play("tictactoe", [(4, 0), (0, 4)]) == [[0, 0], [1, -1]]


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("classic_2", {}),
        ("capture_3", {}),
        ("classic_3", {"formulas": dict.fromkeys(["player_1", "player_2"], "F goal_reached")}),
        ("stag_hunt", {"formulas": {"player_0": "F both_stag", "player_1": "G !both_hare"}}),
    ],
)
def test_cutting_short_changes_no_verdict_and_no_shaped_episode(name, settings):
    task = benchmark(name, **settings)
    shape = task.horizon, 400, len(task.spec.agents)
    script = np.random.default_rng(0).integers(task.spec.action_count, size=shape)

    def run(**options):
        episodes, live = task.episodes(seeds(400), **options), np.arange(400)
        paid, steps = np.zeros(shape[1:]), 0
        for actions in script:
            step = episodes.step(actions[live])
            paid[live] += step.reward
            steps += len(live)
            live = live[~step.ended]
            episodes.keep(np.flatnonzero(~step.ended))
        return paid.tolist(), steps

    (whole, all_steps), (cut, fewer_steps) = run(), run(cut_short=True)
    assert cut == whole
    assert fewer_steps < all_steps
    assert run(reward="shaped", cut_short=True) == run(reward="shaped")


def test_an_episode_depends_only_on_its_seed():
    task, actions = benchmark("classic_2", slip=0.9), np.full((3, 2), STAY)
    one, other = task.episodes(np.array([7, 8, 9], np.uint64)), task.episodes(seeds(3))
    other.step(actions)
    other.reset(np.arange(3), np.array([9, 8, 7], np.uint64))
    for _ in range(3):
        one.step(actions)
        other.step(actions)
    assert (one.observe(0) == other.observe(0)[::-1]).all()
    assert (one.observe(0)[0] != one.observe(0)[2]).any()


def test_sampling_follows_the_weights():
    drawn = sample(np.tile([0, 1, 0, 3, 0], (40_000, 1)), np.random.default_rng(0))
    assert set(drawn) == {1, 3}
    assert (drawn == 3).mean() == pytest.approx(0.75, abs=0.01)
