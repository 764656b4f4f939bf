"""Gymnasium environments as users write them, sound and faulty."""

import os

import gymnasium
import numpy as np
from gymnasium import spaces

ACTIONS = {
    "discrete": spaces.Discrete(3, start=5),
    "multi": spaces.MultiDiscrete([[3, 3]], start=[[1, 1]]),
    "box": spaces.Box(0, 4, (1,)),
    "whole": spaces.Box(0, 4, (1,), np.int64),
    "binary": spaces.MultiBinary(2),
}
FIRST = {"discrete": 5, "multi": 1, "box": 1}


class Copy(gymnasium.Env):
    """Shows 0, 1 or 2, and charges the distance from the first, second or third action.

    With `masked`, the right action is never legal, so the best return is -1 a step.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 4}  # noqa: RUF012
    observation_space = spaces.Discrete(3)

    def __init__(self, kind="discrete", steps=4, masked=False, fault=None, render_mode=None):
        self.action_space, self.first = ACTIONS[kind], FIRST.get(kind, 0)
        self.steps, self.masked, self.fault = steps, masked, fault
        self.render_mode = render_mode

    def reset(self, *, seed=None, options=None):
        super().reset(seed=None if self.fault == "unseeded" else seed)
        self.clock = 0
        return self.look()[0] if self.fault == "old_reset" else self.look()

    def step(self, action):
        assert self.action_space.contains(action)
        cost = np.abs(action - self.first - self.shown).mean()
        assert cost or not self.masked
        self.clock += 1
        obs, info = self.look()
        reward = float(os.environ.get("BONUS", 0)) - cost
        if self.fault == "old_step":
            return obs, reward, False, info
        return obs, reward, self.clock == self.steps, False, info

    def look(self):
        self.shown = int(self.np_random.integers(3))
        return self.shown, {"action_mask": np.arange(3) != self.shown}

    def render(self):
        if self.fault == "no_pygame":
            raise gymnasium.error.DependencyNotInstalled("pygame is not installed")
        return np.full((8, 8, 3), 100 * self.shown, np.uint8)


def needs_box2d():
    raise gymnasium.error.DependencyNotInstalled("Box2D is not installed")


gymnasium.register("solos/Copy-v0", Copy, max_episode_steps=3, kwargs={"steps": 5})
