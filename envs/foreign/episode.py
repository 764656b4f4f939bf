"""One episode of one copy of the environment, with the record from which it can be replayed."""

import zlib
from array import array
from collections.abc import Mapping
from typing import Any

from pettingzoo import ParallelEnv

from ...errors import UsageError
from ..rules import ACTING, DONE, WAITING
from .source import Source

MAX_STEPS = 100_000

NOT_DETERMINISTIC = (
    "the environment is not deterministic: the same seed and actions gave another episode. "
    "reset(seed=...) must decide all its chance, through a generator of its own, and nothing may "
    "carry over from one episode to the next, in it or in the labeller."
)


class Episode:
    """The lists have one entry an agent. One that has left keeps what it saw last."""

    def __init__(self, source: Source, env: ParallelEnv, seed: int) -> None:
        self._source, self.env, self.seed = source, env, seed
        seats = source.seats
        self.history: list[list[Any]] = []
        """Every joint action so far."""
        self.digest = 0
        """A checksum of all that the environment has shown, to hold a replay against."""
        self.obs = [seat.blank for seat in seats]
        self.masks = [seat.every_action for seat in seats]
        self.status = [WAITING] * len(seats)
        self.truncated = [False] * len(seats)
        self._present: set[Any] = set()
        started = env.reset(seed=_narrow(seed))
        if not (isinstance(started, tuple | list) and len(started) == 2):
            raise UsageError("reset must return (observations, infos)")
        observations, infos = started
        self._take_in(observations, {}, {}, infos)
        if self.over:
            raise UsageError("env.agents holds none of its possible_agents after reset")

    @property
    def over(self) -> bool:
        return ACTING not in self.status

    def step(self, joint: list[Any]) -> tuple[list[float], list[bool]]:
        """Rewards and labels."""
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
        paid = [
            0.0 if state == DONE else float(rewards.get(seat.key, 0))
            for seat, state in zip(source.seats, status, strict=True)
        ]
        self._take_in(observations, terminations, truncations, infos)
        labels = source.label(self.env, observations, actions, rewards, infos)
        self.digest = zlib.crc32(array("d", paid + labels + status + self.truncated), self.digest)
        if len(self.history) == source.horizon:
            self._stop_the_clock()
        elif self.over:  # Whoever never joined is done too.
            status[:] = [DONE] * len(status)
        elif len(self.history) == MAX_STEPS:
            raise UsageError(f"an episode ran for {MAX_STEPS:,} steps; set benchmark.horizon")
        return paid, labels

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
            mask = seat.mask(observations[key], infos.get(key) or {})
            if mask is not seat.every_action and not mask.any():
                if acting:
                    raise UsageError(f"{key} must act, but its action_mask allows nothing")
                mask = seat.every_action  # A learner still values the last observation.
            self.obs[agent], self.masks[agent] = seat.flat(observations[key]), mask
            self.digest = zlib.crc32(mask.data, zlib.crc32(self.obs[agent].data, self.digest))

    def _stop_the_clock(self) -> None:
        for agent, state in enumerate(self.status):
            self.truncated[agent] |= state == ACTING
            self.status[agent] = DONE


def _narrow(seed: int) -> int:
    """31 bits, which any library takes. The top two, which set held-out episodes apart, stay."""
    return (seed >> 62) << 29 | seed % (1 << 29)
