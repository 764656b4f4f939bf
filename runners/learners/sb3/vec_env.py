"""A batch of episodes, as SB3's VecEnv."""

import math
from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import VecEnv

from ....envs.contract import Benchmark
from ....envs.seeds import Purpose, episode_seeds
from ..rollouts import require_finite
from .actions import Actions, nearest_legal
from .settings import SB3Settings


class EpisodesVecEnv(VecEnv):
    """Every episode's seed comes from `rng`. SB3's `seed + i` would share them between runs."""

    def __init__(
        self, settings: SB3Settings, benchmark: Benchmark, rng: np.random.Generator
    ) -> None:
        spec = benchmark.spec
        self._rng, self._actions = rng, Actions(spec, settings.takes)
        self._agent, self._masked = spec.agents[0], spec.masked and bool(spec.action_count)
        super().__init__(settings.n_envs, spec.obs_spaces[0], self._actions.space)
        self.episodes = benchmark.episodes(
            self._draw(self.num_envs), reward=settings.reward, cut_short=True
        )
        self.replaced = 0
        """A count of the illegal actions that legal ones have stood in for."""

    def reset(self) -> np.ndarray:
        """SB3 calls this once, when the first episodes have yet to take a step."""
        return self.episodes.observe(0)

    def step_async(self, actions: np.ndarray) -> None:
        self._next = wanted = self._actions.translate(actions)
        if self._masked:
            self._next = nearest_legal(wanted, self.episodes.legal(0))
            if self._next is not wanted:
                self.replaced += int((self._next != wanted).sum())

    def step_wait(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[dict]]:
        episodes = self.episodes
        step = episodes.step(self._next[:, None])
        obs, reward = episodes.observe(0), step.reward[:, 0].astype(np.float32)
        if not math.isfinite(float(np.vdot(obs, obs)) + sum(reward.tolist())):  # A quick look.
            require_finite(self._agent, reward, obs)
        infos: list[dict] = [{} for _ in range(self.num_envs)]
        if len(rows := step.ended.nonzero()[0]):
            for row in rows.tolist():
                infos[row]["terminal_observation"] = obs[row]
                infos[row]["TimeLimit.truncated"] = bool(step.truncated[row, 0])
            episodes.reset(rows, self._draw(len(rows)))
            obs = episodes.observe(0)
        return obs, reward, step.ended, infos

    def close(self) -> None:
        """There is nothing to release."""

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        if attr_name != "render_mode":
            raise AttributeError(attr_name)
        return [None] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise AttributeError(attr_name)

    def env_method(self, method_name: str, *args: Any, **kwargs: Any) -> list[Any]:
        raise AttributeError(method_name)

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def _draw(self, count: int) -> np.ndarray:
        return episode_seeds(self._rng, count, Purpose.TRAINING)
