"""PettingZoo's parallel interface."""

import zlib
from array import array
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pettingzoo import AECEnv, ParallelEnv

from ...errors import UsageError, unknown
from ..rules import ACTING, DONE, WAITING
from .episode import Episode
from .seat import Seat
from .source import Source

_INTERFACE = ("possible_agents", "observation_space", "action_space", "reset", "step", "close")


class ParallelSource(Source):
    def __init__(
        self,
        factory: Callable[..., Any],
        kwargs: Mapping[str, Any],
        labeller: Callable[..., Any] | None,
        propositions: tuple[str, ...],
        horizon: int | None,
    ) -> None:
        self._labeller, self.propositions = labeller, propositions
        self._known = frozenset(propositions)
        super().__init__(factory, kwargs, horizon)

    def start(self, env: ParallelEnv, seed: int) -> Episode:
        return ParallelEpisode(self, env, seed)

    def label(self, *step: Any) -> list[bool]:
        if not self._labeller:
            return []
        said = self._labeller(*step)
        if isinstance(said, str) or not isinstance(said, Iterable):
            raise UsageError(
                f"the labeller must return the set of propositions that hold, not {said!r:.60}"
            )
        truth = said if isinstance(said, Mapping) else dict.fromkeys(said, True)
        if not self._known.issuperset(truth):
            stranger = min(map(str, truth.keys() - self._known))
            raise UsageError(f"labeller: {unknown('proposition', stranger, self.propositions)}")
        return [bool(truth.get(name)) for name in self.propositions]

    def _check(self, env: Any) -> None:
        if isinstance(env, AECEnv):
            raise UsageError(
                "it makes an AEC environment, and a parallel one is needed. "
                "pettingzoo.utils.conversions can convert it."
            )
        if missing := [name for name in _INTERFACE if not hasattr(env, name)]:
            raise UsageError(
                f"it makes a {type(env).__name__}, which lacks a parallel environment's "
                + ", ".join(missing)
            )

    def _seats(self, env: ParallelEnv) -> list[Seat]:
        if not (keys := list(env.possible_agents)):
            raise UsageError("its possible_agents is empty")
        return [Seat(key, env.observation_space(key), env.action_space(key)) for key in keys]


class ParallelEpisode(Episode):
    def __init__(self, source: ParallelSource, env: ParallelEnv, seed: int) -> None:
        super().__init__(source.seats, source.horizon, env, seed)
        self._source = source
        self._present: set[Any] = set()
        observations, infos = self._reset("(observations, infos)")
        self._take_in(observations, {}, {}, infos)
        if self.over:
            raise UsageError("env.agents holds none of its possible_agents after reset")

    def step(self, joint: list[Any]) -> list[float]:
        source, status = self._source, self.status
        actions = {
            seat.key: seat.action(chosen)
            for seat, chosen, state in zip(source.seats, joint, status, strict=True)
            if state == ACTING
        }
        result = self.env.step(dict(actions))
        if len(result) != 5:
            raise UsageError(
                "step must return (observations, rewards, terminations, truncations, infos)"
            )
        observations, rewards, terminations, truncations, infos = result
        self.history.append(joint)
        outcome = [
            0.0 if state == DONE else float(rewards.get(seat.key, 0))
            for seat, state in zip(source.seats, status, strict=True)
        ]
        self._take_in(observations, terminations, truncations, infos)
        outcome += source.label(self.env, observations, actions, rewards, infos)
        shown = array("d", outcome).tobytes() + status + self.truncated
        self.digest = zlib.crc32(shown, self.digest)
        if self.over:  # Whoever never joined is done too.
            status[:] = [DONE] * len(status)
        elif len(self.history) == self._limit:
            self._stop_the_clock()
        return outcome

    def _take_in(
        self, observations: Mapping, terminations: Mapping, truncations: Mapping, infos: Mapping
    ) -> None:
        before, self._present = self._present, set(self.env.agents)
        for agent, seat in enumerate(self._source.seats):
            key, state = seat.key, self.status[agent]
            present = key in self._present
            if state == DONE:
                if present and key not in before:
                    raise UsageError(f"{key} came back after it had left the episode")
                continue
            if state == WAITING and not present:
                continue
            terminated = terminations.get(key)
            self.truncated[agent] = truncated = bool(truncations.get(key) and not terminated)
            acting = present and not (terminated or truncated)
            self.status[agent] = ACTING if acting else DONE
            if key not in observations:
                if acting or truncated:
                    raise UsageError(f"{key} is in the episode, but was given no observation")
                continue
            obs = self.obs[agent] = seat.flat(observations[key])
            mask = self.masks[agent] = seat.mask(observations[key], infos.get(key) or {}, acting)
            self.digest = zlib.crc32(obs + mask, self.digest)
