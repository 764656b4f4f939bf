"""What the three views share: one episode, played by agent name, with checked actions."""

import contextlib
import copy
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from ...errors import UsageError, unknown
from ..contract import Benchmark, Reward, Step
from ..seeds import Purpose, episode_seeds

RENDER_MODES = ("rgb_array",)


class Match:
    """Episodes here always run to their end: they are never cut short."""

    def __init__(self, benchmark: Benchmark, reward: Reward, render_mode: str | None) -> None:
        self.spec = spec = benchmark.spec
        spec.check_reward(reward)
        if render_mode not in (None, *RENDER_MODES):
            raise UsageError(unknown("render mode", str(render_mode), RENDER_MODES))
        self.render_mode = render_mode
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 4}
        self.index = {agent: index for index, agent in enumerate(spec.agents)}
        # A space holds a random stream, so each agent of each view needs its own.
        self.obs_spaces = dict(zip(spec.agents, copy.deepcopy(spec.obs_spaces), strict=True))
        self.action_spaces = {agent: copy.deepcopy(spec.action_space) for agent in spec.agents}
        self.running = False
        self._benchmark = benchmark
        self._episodes = benchmark.episodes(np.zeros(1, np.uint64), reward=reward)
        self._actions = spec.blank_actions(1)
        self._action_count = spec.action_count
        self.render()  # A benchmark without a renderer is refused now, not in mid-episode.

    def reset(self, rng: np.random.Generator, options: Mapping[str, Any] | None) -> None:
        if options and (name := options.get("scenario")) is not None:
            self._episodes = self._benchmark.named_episode(name)
        else:
            seed = episode_seeds(rng, 1, Purpose.TRAINING)
            self._episodes.reset(np.zeros(1, np.int64), seed)
        self.running = True

    def acting(self) -> list[str]:
        flags = self._episodes.acting[0].tolist()
        return [agent for agent, index in self.index.items() if flags[index]]

    def observe(self, agent: str) -> np.ndarray:
        return self._episodes.observe(self.index[agent])[0]

    def legal(self, agent: str) -> np.ndarray:
        """(1, A)."""
        return self._episodes.legal(self.index[agent])

    def info(self, agent: str) -> dict[str, Any]:
        return {"action_mask": self.legal(agent)[0].view(np.int8)} if self._action_count else {}

    def step(self, actions: Mapping[str, Any]) -> Step:
        self.require_running()
        for agent in self.acting():
            if agent not in actions:
                raise UsageError(f"no action was given for {agent}")
            self._actions[0, self.index[agent]] = self._checked(agent, actions[agent])
        step = self._episodes.step(self._actions)
        self.running = not step.ended[0]
        return step

    def render(self) -> np.ndarray | None:
        return self._episodes.render(0) if self.render_mode else None

    def require_running(self) -> None:
        if not self.running:
            raise ResetNeeded("No episode is under way: call reset() before step().")

    def _checked(self, agent: str, action: Any) -> Any:
        """Kernels do not check bounds, so nothing outside the space may reach one."""
        if isinstance(action, int | np.integer) and 0 <= action < self._action_count:
            return action
        space = self.action_spaces[agent]
        if isinstance(space, spaces.Box):
            # As in Gymnasium's own tasks, an amount beyond its range counts as the range's end.
            with contextlib.suppress(TypeError, ValueError), np.errstate(over="ignore"):
                action = np.asarray(action, space.dtype)
            if getattr(action, "shape", None) == space.shape and action.dtype == space.dtype:
                action = action.clip(space.low, space.high)
            else:
                raise UsageError(f"{agent}'s action {action!r} is not in {space}")
        if not space.contains(action):
            raise UsageError(f"{agent}'s action {action!r} is not in {space}")
        return action
