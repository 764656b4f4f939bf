"""The `home` that a user's `train` is given: a Gymnasium environment, on training episodes."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from ....errors import UsageError
from ...seeds import Purpose, episode_seeds
from ..episodes import HomeEpisodes
from .calls import a_number, numbers_of
from .home import Home, actions_space
from .hooks import Hooks


class TrainingHome(Home, gymnasium.Env):  # type: ignore[misc]
    def __init__(self, episodes: HomeEpisodes, hooks: Hooks, rng: np.random.Generator) -> None:
        """`episodes` is a batch of one that calls no hook."""
        super().__init__(episodes, hooks.states)
        self.steps_taken = 0
        self._episodes, self._hooks, self._rng = episodes, hooks, rng
        self._entropy = int(rng.integers(2**63))
        self.action_space = actions_space()
        self.action_space.seed(self._entropy)
        self._read = numbers_of(None, "")
        size = len(self.reset()[0])
        self._read = numbers_of(size, "where before it was")
        bound = self.observation_space.high[0]
        self.observation_space = spaces.Box(-bound, bound, (size,))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[np.ndarray, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:  # A seed written into `train` must not make all runs alike.
            self._rng = np.random.default_rng([self._entropy, seed])
        self._episodes.reset(np.zeros(1, np.int64), episode_seeds(self._rng, 1, Purpose.TRAINING))
        self.follow(self._episodes)
        return self._observe(), {}

    def step(self, action: Any) -> tuple[np.ndarray, float, bool, bool, dict[str, Any]]:
        if self.timestep == self.num_timesteps:
            raise gymnasium.error.ResetNeeded("The episode is over: call reset() before step().")
        actions = np.array(action, np.float32)
        if actions.shape != (3,):
            raise UsageError(f"an action is three numbers, not {action!r:.80}")
        step, hooks = self._episodes.step(actions[None, None]), self._hooks
        self.steps_taken += 1
        self.follow(self._episodes)
        reward = float(step.reward[0, 0])
        if hooks.reward:
            reward = hooks.script.call(hooks.reward, self, a_number)
        return self._observe(), reward, bool(step.ended[0]), False, {}

    def _observe(self) -> np.ndarray:
        if normalization := self._hooks.normalization:
            return self._hooks.script.call(normalization, self, self._read)
        return np.array(list(self.obs_dict.values()), np.float32)
