"""A policy in SB3's own files."""

from pathlib import Path

import numpy as np

from ....envs.contract import Benchmark, State
from .generators import Generators
from .model import build_model
from .settings import SB3Settings
from .states import restore_policy
from .vec_env import EpisodesVecEnv


def write_archive(settings: SB3Settings, benchmark: Benchmark, state: State, out: Path) -> Path:
    """The zip, and beside it the normaliser if there is one, set for evaluation."""
    if out.suffix.lower() != ".zip":
        out = out.with_name(f"{out.name}.zip")
    with Generators(0).installed():
        env = EpisodesVecEnv(settings, benchmark, np.random.default_rng(0))
        model = build_model(settings, env, steps=0)
    restore_policy(model, state)
    model.save(out)
    if normaliser := model.get_vec_normalize_env():
        normaliser.training = normaliser.norm_reward = False
        normaliser.save(out.with_name(f"{out.stem}_vecnormalize.pkl"))
    return out
