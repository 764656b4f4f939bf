import inspect
import random
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import stable_baselines3 as sb3
import torch
from helpers import TOYS, benchmark, manifest, metrics, outcome, train_one, train_partly
from interrupting import interrupt
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.noise import OrnsteinUhlenbeckActionNoise
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

import rlbench
from rlbench.envs.foreign.episode import _narrow
from rlbench.envs.seeds import Purpose, episode_seeds, stream
from rlbench.runners.learners import sb3 as ours
from rlbench.runners.learners.sb3.actions import nearest_legal
from rlbench.runners.store import tensors

QUICK = "evaluation.points=2", "evaluation.validation_episodes=2", "evaluation.test_episodes=16"
REPLAY = {"learning_starts": 40, "batch_size": 8, "buffer_size": 60, "train_freq": 3}
SMALL = {
    "ppo": {"n_steps": 16, "batch_size": 8, "n_epochs": 2},
    "a2c": {},
    "dqn": REPLAY | {"target_update_interval": 50, "exploration_fraction": 0.9, "n_steps": 2},
    "sac": REPLAY,
    "td3": REPLAY | {"policy_delay": 3},
}
"""The replay buffer overflows, and a stop falls between two updates of a target network."""
NOISY = {"action_noise": "ornstein_uhlenbeck"}


def task(name, *more, **settings):
    settings = {"net_arch": [16]} | settings
    own = (f"algorithm.{key}={value}" for key, value in settings.items())
    return f"algorithm=sb3_{name}", *QUICK, *own, *more


def gym(name, horizon=25):
    return "benchmark=gymnasium", f"benchmark.id={name}", f"benchmark.horizon={horizon}"


def fitting(name):
    return "CartPole-v1" if name in ("a2c", "dqn") else "Pendulum-v1"


def policy_of(run):
    (state,) = tensors.decode((run / "policy.safetensors").read_bytes()).values()
    return state


@pytest.mark.parametrize("name", SMALL)
def test_the_defaults_are_sb3s_own(name):
    settings, kind = dict(getattr(ours, name.upper())()), getattr(sb3, name.upper())
    arguments = inspect.signature(kind).parameters
    own = {"lr_schedule", "clip_schedule", "noise_std", "n_envs", "net_arch", "activation"}
    for key in settings.keys() - own - {"device", "normalize_obs", "normalize_reward", "reward"}:
        assert settings[key] == arguments[key].default, key
    policy = kind("MlpPolicy", gymnasium.make(fitting(name)), device="cpu").policy
    widths = policy.net_arch["pi"] if isinstance(policy.net_arch, dict) else policy.net_arch
    assert list(settings["net_arch"]) == widths
    assert settings["activation"] == policy.activation_fn.__name__.lower()


class Reseeded(gymnasium.Wrapper):
    def __init__(self, env, rng):
        super().__init__(env)
        self.rng = rng

    def reset(self, **_):
        return self.env.reset(seed=_narrow(episode_seeds(self.rng, 1, Purpose.TRAINING).item()))


@pytest.mark.parametrize("plain", [True, False], ids=["plain", "scheduled_and_normalised"])
@pytest.mark.parametrize("name", SMALL)
def test_the_weights_are_those_of_one_bare_learn(name, plain):
    """The other side is Gymnasium's own environment in SB3's own DummyVecEnv."""
    settings, arguments = dict(SMALL[name]), dict(SMALL[name])
    if not plain:
        settings |= {"n_envs": 2, "normalize_obs": True, "normalize_reward": True}
        settings |= {"lr_schedule": "linear", "learning_rate": 0.002}
        arguments["learning_rate"] = LinearSchedule(0.002, 0, 1)
        if name == "ppo":
            settings["clip_schedule"], arguments["clip_range"] = "linear", LinearSchedule(0.2, 0, 1)
        if name == "td3":
            settings |= NOISY
            arguments["action_noise"] = OrnsteinUhlenbeckActionNoise(np.zeros(1), np.full(1, 0.1))
    run = train_one(*task(name, *gym(fitting(name)), "steps=130", "seed=7", **settings))

    rng = stream(7, Purpose.TRAINING)
    seed = int(rng.integers(1 << 32))
    env = DummyVecEnv([lambda: Reseeded(gymnasium.make(fitting(name), 25), rng)] * (2 - plain))
    env = env if plain else VecNormalize(env)
    model = getattr(sb3, name.upper())(
        "MlpPolicy", env, seed=seed, device="cpu", policy_kwargs={"net_arch": [16]}, **arguments
    )
    model.set_logger(Logger(None, []))
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    model.learn(130)
    torch.set_num_threads(threads)
    bare = {key: value.numpy() for key, value in model.policy.state_dict().items()}
    np.testing.assert_equal(policy_of(run)["weights"], bare)
    assert manifest(run)["steps"] == model.num_timesteps
    if not plain:
        np.testing.assert_equal(policy_of(run)["moments"]["obs_rms"], vars(env.obs_rms))


def global_states():
    return random.getstate(), np.random.get_state(), torch.get_rng_state().numpy()  # noqa: NPY002


@pytest.mark.parametrize(
    ("name", "place", "settings"),
    [
        *((name, ["benchmark=beer"], {}) for name in SMALL),
        ("ppo", gym("Pendulum-v1"), {"use_sde": True, "n_envs": 2}),
        ("dqn", gym("CartPole-v1"), {"buffer_size": 1000, "n_envs": 2}),
        ("sac", gym("Pendulum-v1"), {"use_sde": True, "ent_coef": 0.1, "learning_starts": 120}),
        ("sac", gym("Pendulum-v1"), NOISY),
        ("td3", gym("Pendulum-v1"), NOISY | {"n_envs": 2, "gradient_steps": -1}),
    ],
)
def test_a_resumed_run_is_bit_identical_whatever_the_caller_draws(name, place, settings):
    steps = 700 if name == "dqn" else 190  # Its updates are four times as long.
    overrides = task(name, *place, f"steps={steps}", lr_schedule="linear", **SMALL[name] | settings)
    before = global_states()
    unbroken = train_one(*overrides, exports="unbroken")
    np.testing.assert_equal(global_states(), before)
    sb3.common.utils.set_random_seed(1)
    train_partly(*overrides)
    sb3.common.utils.set_random_seed(2)
    (resumed,) = rlbench.train(*overrides)
    assert resumed.resumed_from_step >= 96
    assert outcome(resumed.path) == outcome(unbroken)


def test_validation_changes_nothing_and_seeds_share_no_episode():
    overrides = task("a2c", "benchmark=beer", "steps=100")
    rare, often = train_one(*overrides), train_one(*overrides, "evaluation.points=9")
    np.testing.assert_equal(policy_of(rare), policy_of(often))
    game, settings = benchmark("gymnasium", id="CartPole-v1"), ours.A2C(n_envs=4)
    learners = [settings.learner(game, 9, stream(seed, Purpose.TRAINING)) for seed in (0, 1)]
    played = np.concatenate([learner.state()["episodes"]["seeds"] for learner in learners])
    assert len(set(played)) == 8 and not (played >> 62).any()


def test_only_a_checkpoint_holds_replay_and_only_what_is_filled(monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", tempfile.mkdtemp(dir=Path.cwd()))
    overrides = task("dqn", *gym("CartPole-v1"), "steps=800")
    newest = max(train_partly(*overrides).glob("checkpoints/step_*"))
    replay = tensors.decode(newest.read_bytes())["learner"]["progress"]["replay"]
    assert replay["columns"]["observations"].shape == (384, 1, 4)
    files = [path for path in train_one(*overrides).rglob("*") if path.is_file()]
    assert {path.suffix for path in files} <= {".safetensors", ".json", ".jsonl", ".yaml", ""}
    assert not any(b"next_observations" in path.read_bytes() for path in files)
    assert not list(Path(tempfile.tempdir).glob("SB3*"))


@pytest.mark.parametrize("name", ["ppo", "sac"])
def test_a_child_starts_from_all_that_its_parent_learned(name):
    parent = train_one(*task(name, "benchmark=beer", "steps=64", **SMALL[name]))
    final = "checkpoints/final.safetensors"
    assert outcome(train_one(f"init_from={parent}", "steps=0"))[final] == outcome(parent)[final]
    child = train_one(f"init_from={parent}", "algorithm.learning_rate=0.01")
    assert metrics(child)[0]["score"] == metrics(parent)[-1]["score"]
    assert metrics(child)[-1]["learner"]["learning_rate"] == 0.01
    assert policy_of(child)["moments"]["obs_rms"]["count"] > 128
    with pytest.raises(rlbench.UsageError, match=r"keeps its parent's algorithm\.net_arch"):
        train_one(f"init_from={parent}", "algorithm.net_arch=[8]")


def copying(kind):
    return "benchmark=gymnasium", "benchmark.id=solos:Copy", f"benchmark.kwargs.kind={kind}"


@pytest.mark.parametrize(
    ("name", "kind", "settings"),
    [
        ("ppo", "multi", {"n_steps": 8, "n_envs": 8, "n_epochs": 4}),
        ("a2c", "discrete", {"n_envs": 8}),
        ("dqn", "discrete", {"target_update_interval": 50}),
        ("sac", "box", {"n_envs": 4, "batch_size": 32}),
        ("td3", "box", {"n_envs": 4, "batch_size": 32, "action_noise": "normal", "noise_std": 0.5}),
    ],
)
def test_each_learns_to_copy_what_it_sees(name, kind, settings):
    """The best return is 0, and the best constant action's is -8/3."""
    overrides = task(name, *copying(kind), "steps=800", learning_rate=0.01, gamma=0.5, **settings)
    assert manifest(train_one(*overrides, "seed=100"))["result"]["score"] > -0.8


def test_an_illegal_action_stands_for_the_nearest_legal_one():
    mask = np.array([[1, 0, 1, 0, 0], [0, 0, 0, 1, 1], [1, 1, 1, 1, 0]], bool)
    assert nearest_legal(np.array([1, 0, 2]), mask).tolist() == [0, 3, 2]
    masked = *copying("discrete"), "benchmark.kwargs.masked=true", "benchmark.action_masks=true"
    run = train_one(*task("a2c", *masked, "steps=800", n_envs=8, learning_rate=0.01, gamma=0.5))
    assert manifest(run)["result"]["score"] == -4
    assert metrics(run)[1]["learner"]["illegal_share"] > 0


def test_the_exact_solver_takes_its_policy():
    run = train_one(*task("a2c", "benchmark=treadmill", "steps=10"), config_dir=TOYS)
    (report,) = rlbench.verify("nashconv", run, config_dir=TOYS)
    assert (report.method, report.nashconv) == ("exact", 0)


@pytest.mark.parametrize(
    ("kind", "settings", "place", "message"),
    [
        (ours.PPO, {}, "beer_serial", "one agent, and the benchmark has 4"),
        (ours.DQN, {}, "box", "needs Discrete actions, not Box"),
        (ours.SAC, {}, "discrete", "needs Box actions, or Discrete ones that are amounts"),
        (ours.TD3, {}, "whole", "a Box of real numbers"),
        (ours.PPO, {"use_sde": True}, "beer", "needs Box actions"),
        (ours.PPO, {"n_steps": 1}, "beer", "at least 2"),
        (ours.PPO, {"n_envs": 60_000}, "beer", "lower n_steps or n_envs"),
        (ours.A2C, {"reward": "shaped"}, "beer", "no 'shaped' reward"),
        (ours.TD3, {"noise_std": 0.3}, "beer", "without action_noise"),
        (ours.DQN, {"gradient_steps": 0}, "beer", "would learn nothing"),
    ],
)
def test_what_does_not_fit_is_refused(kind, settings, place, message):
    own = {"id": "solos:Copy", "kwargs": {"kind": place}}
    game = benchmark(place) if "beer" in place else benchmark("gymnasium", **own)
    with pytest.raises(rlbench.UsageError, match=message):
        kind.parse(settings).check(game)


def test_planning_and_playing_import_neither_sb3_nor_pytorch():
    run = train_one(*task("td3", "benchmark=beer", "steps=1"))
    script = f"""
import sys, numpy as np, rlbench
rlbench.train("benchmark=beer", algorithm={[f"sb3_{name}" for name in SMALL]}, dry_run=True)
(policy,) = rlbench.load_policy({str(run)!r}).values()
policy.act(np.zeros((1, 60), "f"), np.ones((1, 129), bool), None, None)
print("torch" in sys.modules, "stable_baselines3" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False False\n"


@pytest.mark.slow
@pytest.mark.parametrize("name", SMALL)
def test_killed_processes_end_bit_identical(name):
    place = gym("CartPole-v1") if name == "dqn" else ["benchmark=beer"]
    settings = SMALL[name] | (NOISY if name == "td3" else {})
    overrides = task(name, *place, "evaluation.points=20", lr_schedule="linear", **settings)
    if name == "dqn":
        interrupt([*overrides, "steps=3000"], [signal.SIGTERM], [0], 0.02)
    else:
        interrupt([*overrides, "steps=1000"], [], [], 0)
