import math

import numpy as np
import pytest
from gymnasium import spaces
from helpers import benchmark, seeds

from rlbench.envs.agents.play import play
from rlbench.envs.benchmark import GameBenchmark
from rlbench.envs.chance import pick
from rlbench.envs.rules import Rules, players
from rlbench.runners.learners.ippo.advantages import pr2_estimates
from rlbench.runners.learners.iql import IQL
from rlbench.runners.learners.iql.replay import Replay
from rlbench.runners.learners.iql.targets import td_targets
from rlbench.runners.learners.networks import anticipated
from rlbench.runners.learners.neural.mlp import forward
from rlbench.runners.learners.neural.packing import PackedRows
from rlbench.runners.learners.transitions import Transitions


def transitions(**fields):
    return Transitions(**dict.fromkeys(Transitions._fields) | fields)


def trained(algorithm, task, updates):
    learner = algorithm.learner(task, updates * algorithm.rollout_size, np.random.default_rng(0))
    for _ in range(updates):
        learner.update()
    return learner


def test_double_q_targets_by_hand():
    target = td_targets(
        reward=np.ones(4),
        terminated=np.array([False, False, True, False]),
        choosing=np.array([[1.0, 3, 2]] * 4),
        judging=np.array([[100.0, 10, 20]] * 4),
        next_mask=np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1], [0, 0, 0]], bool),
        gamma=0.5,
    )
    assert target.tolist() == [6, 11, 1, 1]


def test_pr2_values_by_hand():
    # The replies to the first action have odds 1 : 3, or 1 : 9 at half the temperature.
    joint = np.array([[0, math.log(3), 5, 5]])
    assert anticipated(joint, 2, 1.0)[0] == pytest.approx([0.75 * math.log(3), 5])
    assert anticipated(joint, 2, 0.5)[0] == pytest.approx([0.9 * math.log(3), 5])
    assert anticipated(joint, 4, 1.0) is joint


def test_pr2_advantages_and_targets_by_hand():
    data = transitions(
        obs=np.array([0, 1]),
        next_obs=np.array([1, 0]),
        action=np.array([1, 0]),
        reward=np.array([1.0, 2.0]),
        terminated=np.array([False, True]),
    )
    odds = np.array([[0.5, 0.5], [0.25, 0.75]])
    advantage, target = pr2_estimates(data, np.array([[2.0, 4], [8, 0]]), odds, odds[::-1], 0.5)
    assert (advantage.tolist(), target.tolist()) == ([4 - 3, 8 - 2], [1 + 0.5 * 2, 2])


def test_pr2_learns_the_stage_payoff_of_each_joint_action():
    algorithm = IQL(pr2=True, reward="shaped", gamma=0, epsilon_end=1, hidden=(16,), lr=0.02)
    for policy in trained(algorithm, benchmark("stag_hunt"), 30).policies():
        values = forward(policy.state()["layers"], np.eye(8, dtype=np.float32)[5:6])
        assert values[0] == pytest.approx([3, 3, 0, 4], abs=0.2)


def test_packed_rows_come_back_exactly():
    rng = np.random.default_rng(0)
    rows = (rng.normal(size=(30, 7)) * (rng.random((30, 7)) < 0.3)).astype("f")
    packed = PackedRows(7)
    packed.extend(rows[:10])
    packed.extend(rows[10:])
    packed.drop(4)
    assert (packed.unpacked(np.arange(26)) == rows[4:]).all()


def filled(replay, rollouts):
    """Two environments, whose observation is (100 x env + time), with episodes of 4 steps."""
    for rollout in range(rollouts):
        env, time = np.tile([0, 1], 3), 3 * rollout + np.arange(6) // 2
        replay.add(
            transitions(
                observations=np.append(100 * env + time, 100 * env + time + 1)[:, None].astype("f"),
                env=env,
                obs=np.arange(6),
                next_obs=np.arange(6, 12),
                action=time,
                reply=env,
                reward=1.0 * time,
                next_mask=np.ones((6, 1), bool),
                terminated=time % 4 == 3,
                truncated=np.zeros(6, bool),
                effect=np.zeros((6, 0), np.uint8),
            )
        )
    return replay


def test_windows_cross_rollouts_but_not_episodes_or_the_oldest_transition():
    windows = filled(Replay(1, 14, 1), 4).sample(300, 3, 2, np.random.default_rng(0))
    assert set(windows.action[0]) == set(range(5, 12))
    for index, start in enumerate(windows.action[0]):
        times = start + np.arange(-2, 3)
        known = (times // 4 == start // 4) & (times >= 5)
        assert (windows.known[:, index] == known).all()
        seen = windows.obs.array().reshape(-1, 300)[:, index] - 100 * windows.reply[0, index]
        assert (seen[:-1] == times)[known].all()
        assert (seen[1:] == times + 1)[known].all()


@pytest.mark.parametrize(("size", "kept"), [(1, 6), (12 * 8 * 2, 12), (1e6, 30)])
def test_replay_keeps_to_its_bytes_but_always_holds_the_latest_rollout(size, kept):
    assert len(filled(Replay(1, 100, (size + 0.5) / 1e6), 5)) == kept


@pytest.mark.parametrize(("ends_task", "expected"), [(False, 5), (True, 2.5)])
def test_iql_bootstraps_only_across_a_time_limit_outside_the_task(ends_task, expected):
    task = benchmark("treadmill", horizon_ends_task=ends_task)
    policy = trained(IQL(gamma=0.8, hidden=(8,), lr=0.02, envs=4), task, 60).policies()[0]
    values = forward(policy.state()["layers"], np.ones((1, 1), "f"))[0]
    assert values == pytest.approx([expected] * 2, abs=0.15)


class CueRules(Rules):
    """A cue is shown on the first step, and repeating it on the fourth pays 1."""

    agents, state_size, obs_size, action_space = players(1), 2, 3, spaces.Discrete(2)

    def reset(self, states, chance):
        states[:, 1] = [pick(row, 2) for row in chance]

    def step(self, states, actions, chance, reward, labels):
        reward[:, 0] = (states[:, 0] == 3) & (actions[:, 0] == states[:, 1])
        states[:, 0] += 1

    def observe(self, states, agent, obs):
        obs[np.arange(len(obs)), states[:, 1]] = states[:, 0] == 0
        obs[:, 2] = states[:, 0] / 3


class Cue(GameBenchmark):
    def rules(self):
        return CueRules()


@pytest.mark.parametrize(("recurrent", "expected"), [(True, 1), (False, 0.5)])
def test_only_the_recurrent_network_remembers_a_cue(recurrent, expected):
    # No rollout holds a whole episode, so the cue must be carried between them.
    sizes = {"hidden": (16, 16), "rollout_length": 3, "window": 4, "burn_in": 3}
    task = Cue(horizon=4)
    policies = trained(IQL(recurrent=recurrent, lr=0.01, **sizes), task, 20).policies()
    score = play(task, policies, seeds(400), np.random.default_rng(0)).mean()
    assert score == pytest.approx(expected, abs=0.07)
