import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import benchmark, manifest, seeds, snapshot, train_one, train_partly
from typer.testing import CliRunner

import rlbench
from rlbench.cli.app import app

QUICK = "evaluation.points=1", "evaluation.validation_episodes=2", "evaluation.test_episodes=2"
QUICK += "steps=128", "algorithm.net_arch=[16,8]", "algorithm.learning_rate=0.01"
BEER = "benchmark=beer", "algorithm=sb3_a2c", *QUICK
LINEAR = "algorithm.lr_schedule=linear"
CASES = [
    ("ppo", "beer", "algorithm.n_steps=64", "algorithm.clip_schedule=linear"),
    ("ppo", "Pendulum-v1", "algorithm.n_steps=64", "algorithm.use_sde=true"),
    ("a2c", "Pendulum-v1", LINEAR),
    ("dqn", "beer", LINEAR),
    ("sac", "beer"),
    ("sac", "Pendulum-v1", "algorithm.use_sde=true", "algorithm.ent_coef=0.1"),
    ("td3", "Pendulum-v1", "algorithm.action_noise=normal", "algorithm.normalize_obs=true"),
]
WITHOUT_RLBENCH = """
import json, sys
sys.modules["rlbench"] = None
import gymnasium, numpy as np, stable_baselines3 as sb3
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

class Blank(gymnasium.Env):
    def __init__(self, model):
        self.observation_space, self.action_space = model.observation_space, model.action_space

actions = []
for name, files, obs in json.load(sys.stdin):
    model, obs = getattr(sb3, name).load(files[0], device="cpu"), np.float32(obs)
    for file in files[1:]:
        obs = VecNormalize.load(file, DummyVecEnv([lambda: Blank(model)])).normalize_obs(obs)
    actions.append(model.predict(obs, deterministic=True)[0].tolist())
model = sb3.TD3.load(files[0], gymnasium.make("Pendulum-v1"), device="cpu")
model.set_logger(Logger(None, []))
assert model.learn(102)._n_updates == 2 and model.replay_buffer.buffer_size == 1_000_000
print(json.dumps(actions))
"""


def test_sb3_alone_loads_an_export_and_acts_like_the_run():
    jobs, expected, rng = [], [], np.random.default_rng(0)
    for name, place, *settings in CASES:
        kind, own = ("beer", {}) if place == "beer" else ("gymnasium", {"id": place, "horizon": 9})
        keywords = {f"benchmark.{key}": value for key, value in own.items()}
        run = train_one(*QUICK, *settings, benchmark=kind, algorithm=f"sb3_{name}", **keywords)
        episodes = benchmark(kind, **own).episodes(seeds(40))
        (policy,), obs = rlbench.load_policy(run).values(), episodes.observe(0)
        obs += np.float32(rng.normal(size=obs.shape) * (1 if own else 100))  # Some are clipped.
        expected.append(policy.act(obs, episodes.legal(0), None, rng)[0])
        jobs.append((name.upper(), rlbench.export(run).files, obs.tolist()))
    assert [len(files) for _, files, _ in jobs] == [2, 1, 1, 2, 2, 1, 2]
    line = [sys.executable, "-c", WITHOUT_RLBENCH]
    theirs = json.loads(subprocess.check_output(line, input=json.dumps(jobs), text=True))
    for ours, actions in zip(expected, theirs, strict=True):
        assert len(np.unique(ours)) > 1
        if ours.dtype.kind == "i":
            assert np.rint(actions).ravel().tolist() == ours.tolist()
        else:
            np.testing.assert_allclose(actions, ours, atol=1e-5)


def test_the_command_names_its_files_and_replaces_none():
    run = train_one(*BEER)
    before = snapshot(run)
    done = CliRunner().invoke(app, ["export", str(run), "--out", "new/v1.2", "--best", "--json"])
    (written,) = json.loads(done.stdout)["runs"]
    files = [Path("new/v1.2.zip").absolute(), Path("new/v1.2_vecnormalize.pkl").absolute()]
    assert (written["out"], written["files"]) == (str(files[0]), [str(file) for file in files])
    best = manifest(run)["artifacts"]["best_policy.safetensors"]
    assert written["policy_sha256"] == best["sha256"]

    files[0].unlink()
    files[1].write_text("mine")
    with pytest.raises(rlbench.UsageError, match=r"vecnormalize\.pkl exists; remove it"):
        rlbench.export(run, out=files[0])
    assert list(Path("new").iterdir()) == [Path("new", files[1].name)]
    assert files[1].read_text() == "mine"
    with pytest.raises(rlbench.UsageError, match="cannot be written"):
        rlbench.export(run, out=files[1] / "model.zip")
    with pytest.raises(rlbench.UsageError, match="a run's folder"):
        rlbench.export(run, out=run / "reports/model.zip")
    assert Path(rlbench.export(run, out="new").out).match("new/beer_sb3_a2c_*_seed_0.zip")
    assert snapshot(run) == before


def test_a_run_without_a_format_or_an_end_is_refused():
    with pytest.raises(rlbench.UsageError, match=r"this random run: .* no format outside rlbench"):
        rlbench.export(train_one("benchmark=beer", "algorithm=random"), out="new/model")
    with pytest.raises(rlbench.UsageError, match="not finished"):
        rlbench.export(train_partly(*BEER, updates=1))
    assert [path.name for path in Path().iterdir()] == ["exports"]
