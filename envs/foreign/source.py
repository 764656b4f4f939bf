"""The user's code: it makes copies of the environment, and labels their steps."""

import weakref
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from typing import Any, ClassVar

from pettingzoo import AECEnv, ParallelEnv

from ...errors import UsageError, unknown
from .seat import Seat, shared_action_space

_INTERFACE = ("possible_agents", "observation_space", "action_space", "reset", "step", "close")


class Source:
    _in_use: ClassVar[list[ParallelEnv]] = []
    """The spares of the last source to be played, so that a sweep does not hoard every one's."""

    def __init__(
        self,
        factory: Callable[..., Any],
        kwargs: Mapping[str, Any],
        labeller: Callable[..., Any] | None,
        propositions: tuple[str, ...],
        horizon: int | None,
    ) -> None:
        self._factory, self._kwargs, self._labeller = factory, dict(kwargs), labeller
        self.propositions, self.horizon = propositions, horizon
        self._known = frozenset(propositions)
        env = self.make()
        self.spare = [env]
        """Copies that no episode is using. Making one can cost more than playing it."""
        weakref.finalize(self, _close, self.spare)
        self.seats = [
            Seat(key, env.observation_space(key), env.action_space(key))
            for key in env.possible_agents
        ]
        if not self.seats:
            raise UsageError("its possible_agents is empty")
        self.agents = tuple(str(seat.key) for seat in self.seats)
        self.action_space = shared_action_space(self.seats)

    def make(self, **changes: Any) -> ParallelEnv:
        env = self._factory(**deepcopy(self._kwargs) | changes)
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
        return env

    def borrow(self) -> ParallelEnv:
        if Source._in_use is not self.spare:
            _close(Source._in_use)
            Source._in_use = self.spare
        return self.spare.pop() if self.spare else self.make()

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


def _close(envs: list[ParallelEnv]) -> None:
    while envs:
        envs.pop().close()
