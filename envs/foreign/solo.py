"""Gymnasium's interface."""

import struct
from collections.abc import Callable, Mapping
from typing import Any
from zlib import crc32

import gymnasium

from ...errors import UsageError
from ..rules import ACTING, DONE, players
from .episode import Episode
from .seat import Seat
from .source import Source

_PACK = struct.Struct("dB").pack


class SoloSource(Source):
    def __init__(
        self,
        factory: Callable[..., Any],
        kwargs: Mapping[str, Any],
        horizon: int | None,
        masked: bool,
    ) -> None:
        self.masked = masked
        super().__init__(factory, kwargs, horizon)

    def start(self, env: gymnasium.Env, seed: int) -> Episode:
        return SoloEpisode(self, env, seed)

    def _check(self, env: Any) -> None:
        if not isinstance(env, gymnasium.Env):
            hint = " Use benchmark=pettingzoo." * hasattr(env, "possible_agents")
            raise UsageError(f"it makes a {type(env).__name__}, not a gymnasium.Env.{hint}")

    def _seats(self, env: gymnasium.Env) -> list[Seat]:
        return [Seat(players(1)[0], env.observation_space, env.action_space, self.masked)]


class SoloEpisode(Episode):
    def __init__(self, source: SoloSource, env: gymnasium.Env, seed: int) -> None:
        super().__init__(source.seats, source.horizon, env, seed)
        (self._seat,), self._masked = source.seats, source.masked
        obs, info = self._reset("(observation, info)")
        self.status[0], self.obs[0] = ACTING, self._seat.flat(obs)
        self.masks[0] = self._seat.mask(obs, info, True)
        self.digest = crc32(self.obs[0] + self.masks[0])

    def step(self, joint: list[Any]) -> tuple[float]:
        seat, history = self._seat, self.history
        result = self.env.step(seat.action(joint[0]))
        if len(result) != 5:
            raise UsageError("step must return (observation, reward, terminated, truncated, info)")
        obs, reward, terminated, truncated, info = result
        history.append(joint)
        if terminated or truncated:
            self.status[0], self.truncated[0] = DONE, not terminated
        elif len(history) == self._limit:
            self._stop_the_clock()
        shown = self.obs[0] = seat.flat(obs)
        if self._masked:
            self.masks[0] = seat.mask(obs, info, not self.over)
            shown += self.masks[0]
        reward = float(reward)
        self.digest = crc32(shown + _PACK(reward, self.status[0]), self.digest)
        return (reward,)
