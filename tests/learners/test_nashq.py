import numpy as np
import pytest
from gymnasium import spaces
from helpers import seeds, train_one

import rlbench
from rlbench.envs.benchmark import GameBenchmark
from rlbench.envs.rules import Rules, players
from rlbench.errors import RlbenchError
from rlbench.runners.learners.nashq import NashQ
from rlbench.runners.learners.nashq.stage import equilibria, lemke_howson
from rlbench.runners.learners.nashq.table import nash_updates


def solve(first, second):
    payoffs = np.array([[first, second]], float)
    return equilibria(payoffs, np.ones(payoffs.shape[:3], bool))[0]


def assert_equilibrium(first, second, x, y):
    for strategy, values in ((x, first @ y), (y, x @ second)):
        assert strategy.min() >= 0
        assert strategy.sum() == pytest.approx(1)
        assert values.max() - strategy @ values <= 1e-12 * np.abs([first, second]).max()


def test_stage_games_by_hand():
    hunt, zeros = np.array([[3, 3], [0, 4]]), np.zeros((2, 2))
    assert solve(hunt, hunt.T).tolist() == [[0, 1], [0, 1]]
    assert solve(zeros, zeros).tolist() == [[1, 0], [1, 0]]
    assert solve(np.diag([3, 2]), np.diag([1, 2])).tolist() == [[0, 1], [0, 1]]  # The fairer.
    pennies = np.array([[2, -1], [-1, 1]])
    assert solve(pennies, -pennies) == pytest.approx(np.array([[0.4, 0.6]] * 2))
    hands = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])
    assert solve(hands, -hands) == pytest.approx(np.full((2, 3), 1 / 3))


@pytest.mark.parametrize("actions", [1, 2, 3, 4, 7])
@pytest.mark.parametrize("levels", [[0.0], [0, 1], [-0.1, 0.2, 0.3], [0, 1e-40, 1, 1 + 2e-16]])
def test_random_degenerate_games_are_solved(actions, levels):
    rng = np.random.default_rng(actions)
    payoffs = rng.choice(levels, (150, 2, actions, actions)).astype(float)
    payoffs[::2, 1] = -payoffs[::2, 0]  # Zero-sum games seldom have a pure equilibrium.
    payoffs[::3, :, 0] = payoffs[::3, :, -1]
    legal = rng.random((150, 2, actions)) < 0.8
    legal[..., -1] = True
    for game, allowed, (x, y) in zip(payoffs, legal, equilibria(payoffs, legal), strict=True):
        first, second = (matrix[np.ix_(*allowed)] for matrix in game)
        assert not np.array([x, y])[~allowed].any()
        assert_equilibrium(first, second, x[allowed[0]], y[allowed[1]])
        assert_equilibrium(first, second, *map(np.array, lemke_howson(first, second)))


def test_updates_by_hand():
    payoffs, visits = np.zeros((1, 2, 2, 2)), np.zeros((1, 2, 2), np.int64)
    target = np.array([[4.0, 0], [8, 2], [10, 5]])
    nash_updates(payoffs, visits, np.zeros(3, np.int32), np.array([[0, 1]] * 3), target, 0.5)
    # The mean of the first two targets, and then half of the way to the third.
    assert payoffs[0].tolist() == [[[0, 8], [0, 0]], [[0, 3], [0, 0]]]


class Pennies(GameBenchmark):
    """Uneven matching pennies, twice. The stage is worth 0.2 to player_0, at odds of 2 : 3."""

    blind: bool = False

    def rules(self):
        blind = self.blind

        class PenniesRules(Rules):
            agents, state_size, obs_size, action_space = players(2), 1, 1, spaces.Discrete(2)

            def step(self, states, actions, chance, reward, labels):
                reward[:] = np.array([[2, -1], [-1, 1]])[*actions.T][:, None] * [1, -1]
                states += 1

            def observe(self, states, agent, obs):
                obs[:] = 0 if blind and agent else states * (1 + agent)

        return PenniesRules()


def test_it_learns_a_mixed_equilibrium_and_its_value():
    task = Pennies(horizon=2)
    learner = NashQ(gamma=0.5).learner(task, 10_000, np.random.default_rng(0))
    for _ in range(10):
        learner.update()
    expected = np.array([[2, -1], [-1, 1]]) + 0.5 * 0.2
    assert learner.state()["learned"]["payoffs"][0, 0] == pytest.approx(expected, abs=1e-3)
    episodes = task.episodes(seeds(1))
    for agent, policy in enumerate(learner.policies()):
        odds = policy.probabilities(episodes.observe(agent), episodes.legal(agent))
        assert odds[0] == pytest.approx([0.4, 0.6], abs=1e-3)


def test_it_stops_where_an_agent_cannot_see_the_state():
    learner = NashQ().learner(Pennies(horizon=2, blind=True), 1, np.random.default_rng(0))
    with pytest.raises(RlbenchError, match="each agent to see the whole state"):
        learner.update()


def test_the_exact_solver_confirms_its_equilibrium():
    run = train_one(benchmark="stag_hunt", algorithm="nashq", steps=50_000)
    (report,) = rlbench.verify("nashconv", run)
    assert (report.nashconv, report.agents["player_0"].value) == (0, 1)
