"""The user's code, which makes copies of the environment."""

import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any, ClassVar

from .episode import Episode
from .seat import Seat, shared_action_space


class Source(ABC):
    _in_use: ClassVar[list[Any]] = []
    """The spares of the last source to be played, so that a sweep does not hoard every one's."""

    def __init__(
        self, factory: Callable[..., Any], kwargs: Mapping[str, Any], horizon: int | None
    ) -> None:
        self._factory, self._kwargs, self.horizon = factory, dict(kwargs), horizon
        env = self.make()
        self.spare = [env]
        """Copies that no episode is using. Making one can cost more than playing it."""
        weakref.finalize(self, _close, self.spare)
        self.seats = self._seats(env)
        self.agents = tuple(str(seat.key) for seat in self.seats)
        self.action_space = shared_action_space(self.seats)

    @abstractmethod
    def start(self, env: Any, seed: int) -> Episode: ...

    def make(self, **changes: Any) -> Any:
        env = self._factory(**deepcopy(self._kwargs) | changes)
        self._check(env)
        return env

    def borrow(self) -> Any:
        if Source._in_use is not self.spare:
            _close(Source._in_use)
            Source._in_use = self.spare
        return self.spare.pop() if self.spare else self.make()

    @abstractmethod
    def _check(self, env: Any) -> None:
        """Refuse what is not an environment of this kind."""

    @abstractmethod
    def _seats(self, env: Any) -> list[Seat]: ...


def _close(envs: list[Any]) -> None:
    while envs:
        envs.pop().close()
