import numpy as np
import pytest
import torch
from helpers import ALGORITHMS, BENCHMARKS, FEW_EPISODES, TOYS, benchmark, manifest, train_one

import rlbench
from rlbench.runners.learners.independent import IndependentAlgorithm, Student
from rlbench.runners.learners.ippo import IPPO
from rlbench.runners.learners.mlp import forward
from rlbench.runners.learners.q_learning import QLearning

LEARNERS = [name for name in ALGORITHMS if name != "random"]


class Recorder(Student):
    def __init__(self):
        self.batches = []

    def explore(self, obs, mask, progress):
        return mask / mask.sum(axis=1, keepdims=True)

    def learn(self, transitions, progress, rng):
        self.batches.append(transitions)
        return {}

    def policy(self):
        return self

    state = restore = None


class Recording(IndependentAlgorithm):
    def student(self, obs_size, action_count, rng):
        return Recorder()

    def load_policy(self, spec, state):
        raise NotImplementedError


def trained(algorithm, task, updates):
    budget = updates * algorithm.envs * algorithm.rollout_length
    learner = algorithm.learner(task, budget, np.random.default_rng(0))
    for _ in range(updates):
        learner.update()
    return learner


def test_agents_leave_at_different_times_and_no_transition_spans_two_episodes():
    recorders = trained(Recording(envs=1, rollout_length=3), benchmark("leavers"), 5).policies()
    for recorder, stay in zip(recorders, (2, 5), strict=True):
        seen = [
            (data.observations[obs, 0], None if over else data.observations[next_obs, 0])
            for data in recorder.batches
            for obs, next_obs, over in zip(data.obs, data.next_obs, data.terminated, strict=True)
        ]
        assert seen == [*((step, step + 1) for step in range(stay - 1)), (stay - 1, None)] * 3


def test_transitions_run_between_an_agents_own_turns_across_rollouts():
    x, o = trained(Recording(envs=8, rollout_length=3), benchmark("tictactoe"), 60).policies()
    for data in x.batches + o.batches:
        going, free = ~data.terminated, data.mask.sum(axis=1)
        assert (data.next_mask.sum(axis=1)[going] == free[going] - 2).all()
        assert (data.observations[data.obs, :9] == data.mask).all()
        assert data.observations[data.next_obs, 9 + data.action][going].all()
        assert data.probability == pytest.approx(1 / free)
        assert not data.reward[going].any()
    won, lost = (np.concatenate([data.reward for data in side.batches]) for side in (x, o))
    assert (won == 1).sum() == (lost == -1).sum() > 50


@pytest.mark.parametrize(("ends_task", "expected"), [(False, 5), (True, 2.5)])
def test_only_a_time_limit_outside_the_task_bootstraps(ends_task, expected):
    # For ever, 1 / (1 - 0.8). Ending one step in four, v = 1 + 0.8 * 0.75 * v.
    task = benchmark("treadmill", horizon_ends_task=ends_task)
    table = trained(QLearning(gamma=0.8, lr=0.01, envs=2), task, 400).policies()[0]
    assert table.values[0].max() == pytest.approx(expected, abs=0.1)
    ppo = trained(IPPO(gamma=0.8, gae_lambda=0, lr=0.01, envs=2, hidden=(8,)), task, 120)
    with torch.no_grad():
        value = forward(ppo._students[0]._critic, torch.ones(1, 1), torch.tanh).item()
    assert value == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("algorithm", LEARNERS)
@pytest.mark.parametrize(
    ("name", "steps", "at_least"),
    # Uniform play scores 0.09, 0.48, 0 and 1.75.
    [
        ("stag_hunt", 150_000, 0.95),
        ("classic_2", 250_000, 0.8),
        ("tictactoe", 300_000, 0.35),
        ("leavers", 60_000, 3.4),
    ],
)
def test_every_learner_learns(algorithm, name, steps, at_least):
    run = train_one(benchmark=name, algorithm=algorithm, steps=steps, config_dir=TOYS)
    assert manifest(run)["result"]["score"] >= at_least


def test_q_learning_nears_the_exact_optimum_against_random_play():
    run = train_one(
        "benchmark=tictactoe", "algorithm=q_learning", "algorithm.epsilon_end=1", steps=3_000_000
    )
    optimum = (191 / 192 + 874 / 945) / 2
    assert manifest(run)["result"]["score"] == pytest.approx(optimum, abs=0.02)


def test_learning_from_the_shaped_reward_is_still_scored_on_the_objective():
    # Against random play hare pays 3 and stag 2, and two hares never satisfy the formula.
    run = train_one(
        "benchmark=stag_hunt",
        "algorithm=q_learning",
        *("algorithm.reward=shaped", "algorithm.gamma=0", "algorithm.epsilon_end=1"),
        "algorithm.lr=0.01",
        steps=100_000,
    )
    assert manifest(run)["result"]["score"] == 0
    assert rlbench.verify("nashconv", run)[0].agents["player_0"].value == 0


@pytest.mark.parametrize("name", BENCHMARKS)
def test_every_algorithm_runs_on_every_benchmark(name):
    results = rlbench.train(*FEW_EPISODES, benchmark=name, algorithm=ALGORITHMS, steps=1, jobs=1)
    assert [result.status for result in results] == ["complete"] * len(ALGORITHMS)


@pytest.mark.parametrize(("kind", "mean"), [("box", 0), ("multi", 4.5)])
def test_random_plays_other_action_spaces_and_learners_say_they_cannot(kind, mean):
    task = "benchmark=dials", f"benchmark.kind={kind}"
    run = train_one(*task, algorithm="random", config_dir=TOYS)
    assert manifest(run)["result"]["score"] == pytest.approx(mean, abs=0.1)
    with pytest.raises(rlbench.UsageError, match="ippo does not fit dials: it needs Discrete"):
        rlbench.train(*task, algorithm="ippo", config_dir=TOYS)
