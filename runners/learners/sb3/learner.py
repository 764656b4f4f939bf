"""SB3's `learn(total)`, taken apart so that it can stop between any two rollouts.

Calling `learn` again and again would instead put every schedule at its end.
"""

import contextlib
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch

from ....envs.contract import Benchmark, Learner, Policy, State
from ..device import pytorch_training
from . import states
from .generators import Generators
from .model import build_model
from .settings import OnPolicy, SB3Settings
from .vec_env import EpisodesVecEnv


@contextlib.contextmanager
def _unchecked_distributions() -> Iterator[None]:
    """PyTorch would check them at every step. A NaN shows in the actions or losses anyway."""
    kind = torch.distributions.Distribution
    usual = kind._validate_args
    kind.set_default_validate_args(False)
    try:
        yield
    finally:
        kind.set_default_validate_args(usual)


class SB3Learner(Learner):
    def __init__(
        self, settings: SB3Settings, benchmark: Benchmark, steps: int, rng: np.random.Generator
    ) -> None:
        self._settings, self._benchmark, self._budget, self._rng = settings, benchmark, steps, rng
        seed = int(rng.integers(1 << 32))
        self._generators = Generators(seed)
        with self._generators.installed(), pytorch_training():
            self._env = EpisodesVecEnv(settings, benchmark, rng)
            self._env.action_space.seed(seed)
            self._model = build_model(settings, self._env, steps)
            _, self._callback = self._model._setup_learn(steps)

    def update(self) -> dict[str, float]:
        model, before = self._model, self.steps
        advance = self._on_policy if isinstance(self._settings, OnPolicy) else self._off_policy
        model.logger.name_to_value.clear()
        self._env.replaced = 0
        if self._settings.device != "cpu":  # A GPU's generator is not among those swapped.
            torch.cuda.manual_seed_all(int(self._rng.integers(1 << 32)))
        with self._generators.installed(), pytorch_training(), _unchecked_distributions():
            while model.num_timesteps < min(before + self._settings.least_steps, self._budget):
                advance()
        self.steps = model.num_timesteps
        logged = model.logger.name_to_value
        figures = {name.partition("/")[2]: float(value) for name, value in logged.items()}
        if not math.isfinite(figures.get("explained_variance", 0)):  # All returns were equal.
            del figures["explained_variance"]
        if self._env.replaced:
            figures["illegal_share"] = self._env.replaced / (self.steps - before)
        return figures

    def policies(self) -> Sequence[Policy]:
        return [self._settings.load_policy(self._benchmark, 0, states.policy_state(self._model))]

    def state(self) -> State:
        return {
            "learned": {
                "policy": states.policy_state(self._model),
                "optimisers": states.optimiser_states(self._model),
            },
            "progress": states.progress_state(self._model),
            "episodes": self._env.episodes.state(),
            "generators": self._generators.state(),
            "rng": self._rng.bit_generator.state,
        }

    def restore(self, state: State) -> None:
        self.inherit(state["learned"])
        states.restore_progress(self._model, state["progress"])
        with self._generators.installed():  # An environment that is replayed may reseed them.
            self._env.episodes.restore(state["episodes"])
        self._generators.restore(state["generators"])
        self._rng.bit_generator.state = state["rng"]
        self.steps = self._model.num_timesteps

    def inherit(self, learned: Any) -> None:
        model = self._model
        states.restore_policy(model, learned["policy"])
        states.restore_optimisers(model, learned["optimisers"])
        if normaliser := model.get_vec_normalize_env():
            model._last_obs = normaliser.normalize_obs(normaliser.get_original_obs())

    def _on_policy(self) -> None:
        model = self._model
        model.collect_rollouts(model.env, self._callback, model.rollout_buffer, model.n_steps)
        model._update_current_progress_remaining(model.num_timesteps, self._budget)
        model.train()

    def _off_policy(self) -> None:
        model = self._model
        rollout = model.collect_rollouts(
            model.env,
            self._callback,
            model.train_freq,
            model.replay_buffer,
            model.action_noise,
            model.learning_starts,
        )
        if model.num_timesteps > model.learning_starts:
            rounds = model.gradient_steps if model.gradient_steps > 0 else rollout.episode_timesteps
            model.train(gradient_steps=rounds, batch_size=model.batch_size)
