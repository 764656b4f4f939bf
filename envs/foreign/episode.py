"""One episode of one copy of the environment, with the record from which it can be replayed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from ...errors import UsageError
from ..rules import ACTING, DONE, WAITING
from .seat import Seat

MAX_STEPS = 100_000

NOT_DETERMINISTIC = (
    "the environment is not deterministic: the same seed and actions gave another episode. "
    "reset(seed=...) must decide all its chance, through a generator of its own, and nothing may "
    "carry over from one episode to the next, in it or in the labeller."
)


class Episode(ABC):
    """Each agent's part is held as bytes, which join into a batch far faster than arrays stack.

    An agent that has left keeps what it saw last.
    """

    def __init__(self, seats: Sequence[Seat], horizon: int | None, env: Any, seed: int) -> None:
        self.env, self.seed = env, seed
        self._horizon, self._limit = horizon, horizon or MAX_STEPS
        self.history: list[list[Any]] = []
        """Every joint action so far."""
        self.digest = 0
        """A checksum of all that the environment has shown, to hold a replay against."""
        self.obs = [seat.blank for seat in seats]
        self.masks = [seat.every_action for seat in seats]
        self.status = bytearray([WAITING] * len(seats))
        self.truncated = bytearray(len(seats))

    @property
    def over(self) -> bool:
        return ACTING not in self.status

    @abstractmethod
    def step(self, joint: list[Any]) -> Sequence[float]:
        """Each agent's reward, and then the labels."""

    def _reset(self, form: str) -> Sequence[Any]:
        started = self.env.reset(seed=_narrow(self.seed))
        if not (isinstance(started, tuple | list) and len(started) == 2):
            raise UsageError(f"reset must return {form}")
        return started

    def _stop_the_clock(self) -> None:
        if not self._horizon:
            raise UsageError(f"an episode ran for {self._limit:,} steps; set benchmark.horizon")
        for agent, state in enumerate(self.status):
            self.truncated[agent] |= state == ACTING
            self.status[agent] = DONE


def _narrow(seed: int) -> int:
    """31 bits, which any library takes. The top two, which set held-out episodes apart, stay."""
    return (seed >> 62) << 29 | seed % (1 << 29)
