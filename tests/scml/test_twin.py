import numpy as np
import pytest
from helpers import benchmark, outcome, seeds, train_one, train_partly
from pettingzoo.test import api_test

import rlbench
from rlbench.envs.agents.play import play
from rlbench.envs.scml.baselines import Rule
from rlbench.envs.scml.twin.market import profit
from rlbench.envs.scml.twin.state import LEVEL, WORLD
from rlbench.runners.learners import per_context

TINY = (
    *("benchmark=scml_oneshot", "benchmark.days=4", "benchmark.factories=[2,4]"),
    *("evaluation.points=1", "evaluation.validation_episodes=1", "evaluation.test_episodes=1"),
)


def test_profits_worked_by_hand():
    world = np.zeros(1, WORLD).view(np.recarray)[0]
    world.price, world.low, world.balance = [10, 16, 30], 15, 1000
    world.cost, world.rate_today = 2, [0.1, 0.5]
    world.traded = [3, 4]
    # It has 5 units at 10 and has sold 7: the four dearer count first, and two fall short.
    assert profit.py_func(world, 0, 5, 10) == 4 * 16 + 15 - 50 - 2 * 5 - 0.5 * 16 * 2
    # It has bought 7 for an order of 5 at 29, and throws two away.
    assert profit.py_func(world, LEVEL, 5, 29) == pytest.approx(145 - 109 - 10 - 0.1 * 16 * 2)
    world.balance = 25  # Enough to buy and make only two.
    assert profit.py_func(world, 0, 5, 10) == 32 - 50 - 4 - 0.1 * 10 * 3 - 0.5 * 16 * 5


def test_rewards_add_up_to_the_score_and_a_restored_batch_goes_on_alike():
    game, rng = benchmark("scml_oneshot", days=8, sparring="mixed"), np.random.default_rng(0)
    episodes, copy, total = game.episodes(seeds(8)), game.episodes(seeds(1)), 0
    while episodes.acting.any():
        assert (episodes.observe(0)[episodes.acting[:, 0], 0] > 0).all()  # It has a need.
        copy.restore(episodes.state())
        actions = rng.uniform(-1, 1, game.spec.blank_actions(8).shape)
        total += (step := episodes.step(actions)).reward[:, 0]
        assert (copy.step(actions).reward == step.reward).all()
        assert (step.terminated[:, 0] == step.ended).all()
    assert total == pytest.approx([episodes.scores(row)[0][-1, 0] for row in range(8)])


def test_a_bankrupt_factory_stops_negotiating_and_goes_on_losing():
    game = benchmark("scml_oneshot", days=30, contexts="supplier")
    episodes = game.episodes(seeds(1))
    episodes.worlds["balance"][0, episodes.worlds["deciding"][0]] = -1000
    while not (step := episodes.step(game.spec.blank_actions(1))).ended[0]:
        assert episodes.worlds["day"][0] == 0
    assert step.reward[0, 0] < 0 and (np.diff(episodes.scores(0)[0][:, 0]) < 0).all()


def test_any_seats_can_be_learned():
    env = rlbench.make("scml_oneshot", days=4, seats=["supplier_0", "consumer_5", "consumer_1"])
    assert env.possible_agents == ["supplier_0", "consumer_5", "consumer_1"]
    api_test(env, num_cycles=100)


@pytest.mark.slow
def test_self_play_can_be_verified():
    seats = "benchmark.seats=[supplier_0,consumer_0]"
    run = train_one(*TINY, seats, "algorithm=ippo", "algorithm.reward=shaped", "steps=5000")
    (report,) = rlbench.verify("nashconv", run, steps=5000, episodes=64, jobs=1)
    assert report.method == "learned" and set(report.agents) == {"supplier_0", "consumer_0"}
    assert np.isfinite(report.nashconv)


@pytest.mark.slow
def test_a_specialist_learns_to_beat_the_subset_rule():
    game, rng = benchmark("scml_oneshot", contexts="strong_supplier"), np.random.default_rng(100)
    settings = per_context.PPO(reward="shaped", gamma=1, gae_lambda=0.7, epochs=2, start_std=0.4)
    learner = settings.learner(game, 200_000, rng)
    while learner.steps < 200_000:
        learner.update()
    ours, rule = (play(game, it, seeds(40), rng) for it in (learner.policies(), [Rule(game.spec)]))
    assert (ours - rule).mean() > 0.005


@pytest.mark.slow
def test_specialists_resume_exactly():
    run = (*TINY, "algorithm=ppo_per_context", "algorithm.envs=4", "steps=1500")
    train_partly(*run, updates=7)
    assert outcome(train_one(*run)) == outcome(train_one(*run, exports="unbroken"))
