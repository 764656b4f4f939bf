import numpy as np
import pytest
from helpers import benchmark, seeds

from rlbench.envs.contract import Step
from rlbench.runners.learners.counterfactual import Relabeller
from rlbench.runners.learners.ippo import IPPO
from rlbench.runners.learners.ippo.advantages import gae
from rlbench.runners.learners.ippo.student import PPOStudent
from rlbench.runners.learners.iql import IQL
from rlbench.runners.learners.iql.replay import Replay
from rlbench.runners.learners.nashq import NashQ
from rlbench.runners.learners.q_learning import QLearning
from rlbench.runners.learners.transitions import Timeline

# Stag twice running, with no mismatch before. Letters: both stag, both hare, a mismatch.
FORMULA = "!unmirrored U (!unmirrored & both_stag & X both_stag)"
STAG, HARE, MISMATCH = np.eye(3, dtype=bool)[:, None]
TASK = benchmark("stag_hunt", formulas={"player_0": FORMULA, "player_1": FORMULA})
START, HALF, LOST, WON = range(4)


def timeline_of(letters, relabeller, acting=None, timeline=None, ends=True):
    """One episode. Observations are a step number, four zeros and the START state."""
    timeline = timeline or Timeline(1, len(letters), 9, 2, np.int64(0), relabeller.size)
    acting = acting or [True] * (len(letters) + 1)
    for moment, letter in enumerate([*letters, None], 1):
        obs = np.array([[moment, 0, 0, 0, 0, 1, 0, 0, 0]], np.float32)
        timeline.saw(moment, obs, np.ones((1, 2), bool), np.array([acting[moment - 1]]))
        if letter is not None:
            timeline.chose(moment, slice(None), np.array([1]), np.array([0.25]))
            over = np.full((1, 2), ends and moment == len(letters))
            timeline.got(moment, Step(np.zeros((1, 2)), over, over & False, over[0], letter), 0)
            timeline.advanced(moment, relabeller.effect(letter))
    return timeline


def told(data):
    """(step, state, reward, next state or None) for each transition."""
    state = data.observations[:, 5:].argmax(axis=1)
    return [
        (data.observations[obs, 0], state[obs], reward, None if over else state[next_obs])
        for obs, reward, next_obs, over in zip(
            data.obs, data.reward, data.next_obs, data.terminated, strict=True
        )
    ]


def test_the_automaton_is_as_these_tests_assume():
    effect = Relabeller(TASK.spec, 0, settle=True).effect(np.vstack([STAG, HARE, MISMATCH]))
    assert effect.tolist() == [
        [HALF, WON, LOST, WON],
        [START, START, LOST, WON],
        [LOST, LOST, LOST, WON],
    ]


def test_relabelling_by_hand():
    relabeller = Relabeller(TASK.spec, 0, settle=False)
    data = relabeller.expand(timeline_of([MISMATCH, STAG], relabeller).close())
    assert told(data) == [
        *[(1, START, 0, LOST), (1, HALF, 0, LOST), (1, LOST, 0, LOST), (1, WON, 0, WON)],
        *[(2, START, 0, None), (2, HALF, 1, None), (2, LOST, 0, None), (2, WON, 1, None)],
    ]
    assert data.following.tolist() == [6, 6, 6, 7, -1, -1, -1, -1]
    assert (data.probability == 0.25).all()
    assert (data.observations[:, 5:].sum(axis=1) == 1).all()


def test_a_counterfactual_is_paid_and_ends_with_its_verdict():
    relabeller = Relabeller(TASK.spec, 0, settle=True)
    data = relabeller.expand(timeline_of([STAG, MISMATCH, HARE], relabeller).close())
    assert told(data) == [
        *[(1, START, 0, HALF), (1, HALF, 1, None)],
        *[(2, START, 0, None), (2, HALF, 0, None)],
        *[(3, START, 0, None), (3, HALF, 0, None)],
    ]
    assert data.following.tolist() == [3, -1, -1, -1, -1, -1]


def test_letters_between_two_decisions_all_count_even_across_rollouts():
    relabeller = Relabeller(TASK.spec, 0, settle=False)
    timeline = timeline_of([HARE, STAG], relabeller, [True, False, False], ends=False)
    assert not len(timeline.close().action)
    resumed = Timeline(1, 2, 9, 2, np.int64(0), relabeller.size)
    resumed.restore(timeline.state())
    data = timeline_of([STAG, HARE], relabeller, [False, True, True], resumed, ends=False).close()
    assert data.effect.tolist() == [[WON, WON, LOST, WON], [START, START, LOST, WON]]


def test_replayed_windows_follow_the_counterfactual_automaton():
    relabeller = Relabeller(TASK.spec, 0, settle=True)
    replay = Replay(9, 10, 1, relabeller)
    replay.add(timeline_of([STAG, STAG, HARE], relabeller).close())
    windows = replay.sample(200, 3, 0, np.random.default_rng(0))
    seen = {
        tuple(
            (obs[t, 0], obs[t, 5:].argmax(), windows.reward[t, b], windows.terminated[t, b])
            for t in np.flatnonzero(windows.known[:, b])
        )
        for b, obs in enumerate(windows.obs.array().reshape(4, 200, 9).swapaxes(0, 1))
    }
    assert seen == {
        ((1, START, 0, False), (2, HALF, 1, True)),
        ((1, HALF, 1, True),),
        ((2, START, 0, False), (3, HALF, 0, True)),
        ((2, HALF, 1, True),),
        ((3, START, 0, True),),
        ((3, HALF, 0, True),),
    }


@pytest.mark.parametrize("name", ["classic_3", "capture_2", "stag_hunt"])
def test_a_counterfactual_is_what_the_game_does_in_that_state(name):
    task, rng = benchmark(name, horizon=12), np.random.default_rng(0)
    agent = len(task.spec.agents) - 1
    relabeller = Relabeller(task.spec, agent, settle=False)
    real, other = task.episodes(seeds(256)), task.episodes(seeds(256))
    for _ in range(30):
        saved, state = real.state(), rng.integers(relabeller.size, size=256)
        saved["automata"][:, agent] = state
        other.restore(saved)
        assert (relabeller.show(real.observe(agent), state) == other.observe(agent)).all()
        actions = rng.integers(task.spec.action_count, size=(256, agent + 1))
        step, expected = real.step(actions), other.step(actions)
        reached = relabeller.effect(step.labels)[np.arange(256), state]
        assert (reached == other.state()["automata"][:, agent]).all()
        reward, _ = relabeller.outcome(reached, step.terminated[:, agent])
        assert (reward == expected.reward[:, agent]).all()
        real.reset(np.flatnonzero(step.ended), seeds(step.ended.sum()))


def test_weighted_advantages_by_hand():
    advantage, correction = gae(
        following=np.array([1, 2, -1]),
        reward=np.array([0.0, 0, 1]),
        value=np.array([0.25, 0.5, 0.75], np.float32),
        next_value=np.array([0.5, 0.75, 9], np.float32),
        terminated=np.array([False, False, True]),
        weight=np.array([2, 0.5, 4]),
        gamma=1.0,
        gae_lambda=0.5,
    )
    assert correction.tolist() == [2 * 0.25 + 0.5 * 0.375, 0.5 * 0.25 + 0.5 * 0.5 * 1, 4 * 0.25]
    assert advantage.tolist() == [0.25 + 0.5 * 0.375, 0.25 + 0.5 * 1, 0.25]


@pytest.mark.parametrize(("recorded", "expected"), [([0.9, 0.1], 0.5), ([0.5, 0.5], 0.9)])
def test_ppo_weights_by_the_policy_that_really_acted(recorded, expected):
    # Action 0 pays 1 and was drawn 9 times in 10. The student's own uniform policy is worth
    # 0.5. Pretending that it had acted, as the second case does, gives the wrong 0.9.
    settings = IPPO(cer=True, hidden=(4,), epochs=1, minibatches=1, lr=0.02, clip=10)
    student = PPOStudent(settings, benchmark("treadmill").spec, 0, rng := np.random.default_rng(0))
    action = np.array([0] * 9 + [1])
    timeline = Timeline(10, 1, 1, 2, np.int64(0), 0)
    timeline.saw(1, np.ones((10, 1)), np.ones((10, 2), bool), np.ones(10, bool))
    timeline.chose(1, slice(None), action, np.array(recorded)[action])
    over = np.ones((10, 1), bool)
    timeline.got(1, Step(1.0 - action[:, None], over, ~over, over, over), 0)
    data = timeline.close()
    for update in range(150):
        for layer in student.policy().layers:
            layer.fill(0)
        student.learn(data, update / 150, rng)
    weights, biases, head, offset = student._critic
    assert (np.tanh(weights + biases) @ head + offset).item() == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("kind", [IPPO, IQL, QLearning, NashQ])
@pytest.mark.parametrize(
    ("settings", "whole"), [({}, False), ({"cer": True}, True), ({"reward": "shaped"}, True)]
)
def test_episodes_are_never_cut_short_under_cer_or_shaped_rewards(kind, settings, whole):
    algorithm = kind(envs=16, rollout_length=TASK.horizon - 1, **settings)
    learner = algorithm.learner(TASK, 1000, np.random.default_rng(0))
    learner.update()
    assert (learner.state()["episodes"]["clock"] == TASK.horizon - 1).all() == whole
