"""PPO and GRPO over every kind of action."""

import numpy as np
import pytest
from gymnasium import spaces
from helpers import FEW_EPISODES, TOYS, benchmark, manifest, outcome, train_one, train_partly
from interrupting import interrupt
from scipy import stats

import rlbench
from rlbench.envs.contract.portable import best_action
from rlbench.runners.config.named import built_in_algorithm
from rlbench.runners.learners.actors.heads import Factored, Gaussian
from rlbench.runners.learners.actors.losses import policy_loss
from rlbench.runners.learners.actors.scaling import Scaler
from rlbench.runners.learners.grpo.averaging import with_averages
from rlbench.runners.learners.grpo.credit import group_advantages, window_sums
from rlbench.runners.learners.neural.mlp import forward, initial_layers

SMALL = {
    "ppo": "benchmark=beer algorithm=ppo algorithm.envs=8 algorithm.rollout_length=10",
    "ippo": "benchmark=beer_serial algorithm=ippo algorithm.envs=8 algorithm.rollout_length=10",
    "grpo": "benchmark=beer algorithm=grpo algorithm.groups=2 algorithm.group_size=2 "
    "algorithm.averages=[incoming]",
}


def small(name):
    return [*SMALL[name].split(), "algorithm.epochs=1", *FEW_EPISODES]


def test_credit_windows_by_hand():
    rewards = np.array([[[1.0, 2, 4, 8, 16]]])
    assert window_sums(rewards, None).ravel().tolist() == [31, 30, 28, 24, 16]
    assert window_sums(rewards, 2).ravel().tolist() == [3, 6, 12, 24, 16]
    assert window_sums(rewards, 3, delay=2).ravel().tolist() == [4, 8, 16, 16, 16]


def test_group_advantages_by_hand():
    returns = np.array([[0.0, 2, 99], [10, 24, 99], [0.1 + 0.2, 0.3, 99]])[..., None]
    present = returns < 99
    assert group_advantages(returns, present)[..., 0].tolist() == [[-1, 1, 0]] * 2 + [[0, 0, 0]]
    pooled = group_advantages(returns[:2], present[:2], "batch")  # The root of (1 + 49) / 2.
    assert pooled.ravel() == pytest.approx([-0.2, 0.2, 0, -1.4, 1.4, 0])
    lone = np.eye(1, 200)[..., None]
    assert group_advantages(lone, lone < 2).max() == 10


@pytest.mark.parametrize(
    ("ratio", "advantage", "surrogate"), [(5, -1, -3), (2, -1, -2), (0.5, -1, -0.8), (5, 1, 1.2)]
)
def test_the_dual_clip(ratio, advantage, surrogate):
    values = np.float32([[np.log(ratio)], [0], [advantage]])
    assert policy_loss(*values, clip=0.2, dual_clip=3.0)[0] == pytest.approx(-surrogate)


def test_averages_by_hand():
    memory = np.zeros((1, 2))
    for value in (8, 2, 5):
        seen, memory = with_averages(np.array([[1, value]], np.float32), memory, [1])
    assert seen.tolist() == [[1, 5, 5]]


@pytest.mark.parametrize(
    "head",
    [Gaussian(spaces.Box(-2, 6, (3,))), Factored(spaces.MultiDiscrete([2, 3], start=[1, 4]))],
)
def test_training_and_play_agree_on_the_odds_of_a_draw(head):
    rng = np.random.default_rng(0)
    outputs = rng.normal(size=(50, head.outputs)).astype(np.float32)
    log_std, mask = np.float32([-1, 0, 0.5])[: head.spreads], np.zeros((50, 0), bool)
    draw, odds = head.draw(outputs, log_std, mask, rng)
    log_prob = head.likelihood(outputs, log_std, mask, draw).log_prob
    assert log_prob == pytest.approx(np.log(odds), abs=1e-4)
    assert all(action in head._space for action in head.action(draw))
    if head.spreads:
        density = stats.norm(outputs, np.exp(log_std)).pdf(draw).prod(axis=1)
        assert odds == pytest.approx(density * (2 * np.pi) ** 1.5, rel=1e-4)


def test_amounts_are_rounded_and_clipped():
    head, draws = Gaussian(spaces.Discrete(129)), np.float32([[-3], [-1], [0.01], [1], [2]])
    assert head.action(draws).tolist() == [0, 0, 65, 128, 128]
    assert head.action(head.draw_for(np.arange(129))).tolist() == list(range(129))


def test_new_statistics_leave_what_a_network_computes_unchanged():
    rng = np.random.default_rng(0)
    layers, inputs, outputs = initial_layers([3, 8, 1], 1, rng), Scaler(3), Scaler(1)
    probe, seen = np.float32([[5, 50, 7], [-5, 80, 7]]), []
    for spread in (100, 10, 30):
        batch = np.float32(rng.normal([0, 60, 7], [spread, spread, 0], (500, 3)))
        inputs.follow_inputs(batch, [layers])
        outputs.follow_outputs(batch[:, :1], layers)
        seen.append(outputs.original(forward(layers, inputs.standardised(probe))))
    assert seen[2] == pytest.approx(seen[0], abs=1e-3)
    assert inputs.state()["std"] == pytest.approx([60.6, 60.6, 1], rel=0.1)


@pytest.mark.parametrize("algorithm", ["ppo", "grpo", "ippo"])
@pytest.mark.parametrize(("kind", "best"), [("box", 6), ("multi", 9)])
def test_other_action_spaces_are_learned(algorithm, kind, best):
    task = (
        "benchmark=dials",
        f"benchmark.kind={kind}",
        "steps=80_000",
        "evaluation.points=1",
        *FEW_EPISODES,
    )
    run = train_one(*task, algorithm=algorithm, config_dir=TOYS)
    assert manifest(run)["result"]["score"] >= 0.9 * best


@pytest.mark.parametrize("algorithm", ["algorithm=ppo steps=200_000", "experiment=beer steps=6e5"])
def test_a_short_run_beats_the_adaptive_rule(algorithm):
    task = "benchmark=beer", "seed=0", "evaluation.points=1", "evaluation.test_episodes=200"
    runs = train_one(*task, *algorithm.split()), train_one(*task, "algorithm=adaptive_base_stock")
    learned, adaptive = (manifest(run)["result"]["score"] for run in runs)
    assert learned > adaptive + 30


def test_a_deviation_is_found_over_amounts_and_continuous_actions():
    train_one("benchmark=dials", "algorithm=random", *FEW_EPISODES, config_dir=TOYS)
    train_one(
        "benchmark=beer_serial",
        "benchmark.seats=[retailer,factory]",
        "benchmark.horizon=12",
        "algorithm=constant_order",
        *FEW_EPISODES,
    )
    beer, dials = rlbench.verify("nashconv", steps=70_000, episodes=100, config_dir=TOYS, jobs=1)
    assert dials.nashconv == pytest.approx(6, abs=1)
    assert all(agent.interval[0] > 100 for agent in beer.agents.values())


@pytest.mark.parametrize("name", SMALL)
def test_a_resumed_run_is_bit_identical_and_a_child_starts_from_it(name):
    overrides = *small(name), "steps=1000", "evaluation.points=2"
    unbroken = train_one(*overrides, exports="unbroken")
    train_partly(*overrides, updates=4)
    assert outcome(train_one(*overrides)) == outcome(unbroken)
    child = train_one(f"init_from={unbroken}", "steps=0")
    assert outcome(child)["policy.safetensors"] == outcome(unbroken)["policy.safetensors"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["ppo", "grpo"])
def test_real_kills(name):
    overrides = [*small(name), "steps=25_000", "evaluation.points=30"]
    interrupt(overrides, [15], intervals=(0,), longest_delay=0.05)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("benchmark=beer_serial algorithm=ppo", "one agent, not 4.*These do: .*ippo"),
        ("benchmark=stag_hunt algorithm=forecast_rule", "for the beer game"),
        ("benchmark=beer algorithm=grpo algorithm.averages=[incomming]", "mean 'incoming'"),
        ("benchmark=beer algorithm=grpo algorithm.window=3 algorithm.delay=3", "leaves nothing"),
        ("benchmark=beer algorithm=fixed_orders algorithm.sequence=[1,2]", "each of 36 weeks"),
        ("benchmark=beer algorithm=constant_order algorithm.order=129", "over benchmark.max_order"),
    ],
)
def test_what_does_not_fit_is_refused(overrides, message):
    with pytest.raises(rlbench.UsageError, match=message):
        rlbench.train(*overrides.split())


@pytest.mark.parametrize(
    ("task", "algorithm"),
    [
        ("beer", "ppo"),
        ("beer", "sb3_sac"),
        ("beer", "sb3_dqn"),
        ("gymnasium", "sb3_a2c"),
        ("dials", "ppo"),
        ("dials", "sb3_ppo"),
    ],
)
def test_a_portable_network_acts_as_its_policy(task, algorithm):
    settings = {"gymnasium": {"id": "Pendulum-v1"}, "dials": {"kind": "multi"}}.get(task, {})
    game, rng = benchmark(task, **settings), np.random.default_rng(0)
    short = {"n_steps": 64} if algorithm == "sb3_ppo" else {}
    learner = built_in_algorithm(algorithm).model_copy(update=short).learner(game, 64, rng)
    learner.update()
    (policy,) = learner.policies()
    obs = rng.normal(0, 30, (20, game.spec.obs_sizes[0])).astype(np.float32)
    actions, _ = policy.act(obs, np.ones((20, game.spec.action_count), bool), None, rng)
    portable = np.array([best_action(policy.portable(), row) for row in obs])
    assert portable.ravel() == pytest.approx(actions.ravel(), abs=0.5 if task == "beer" else 1e-4)
