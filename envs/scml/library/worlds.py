"""Playing one of the library's worlds under the league's protocol. This imports scml."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scml.oneshot import OneShotAgent, SCML2024OneShotWorld
from scml.std import SCML2024StdWorld

from ....errors import UsageError
from ....settings import import_code
from ..agent.negotiator import Negotiator
from . import workarounds
from .messages import Order, Turn


class Halt(BaseException):
    """Leaves a world at once. The library swallows an `Exception`, or calls the agent again."""


def agent_class(name: str) -> type:
    found = import_code(name)
    if not (isinstance(found, type) and issubclass(found, OneShotAgent)):
        raise UsageError(f"{name} is not a subclass of scml's OneShotAgent")
    return found


def _loudly(method: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(*args: Any, **kwargs: Any) -> Any:
        try:
            return method(*args, **kwargs)
        except Exception as error:
            raise Halt from error

    return guarded


class Seat(Negotiator):
    """A factory whose decisions come from outside. A fault in its managers stops the world."""

    ask: Callable[[np.ndarray], np.ndarray]
    reward_function: Any = None
    earned = 0.0
    _owed: tuple[Any, Any] | None = None

    init, before_step = _loudly(Negotiator.init), _loudly(Negotiator.before_step)
    step = _loudly(Negotiator.step)

    def choose(self, obs: np.ndarray) -> np.ndarray:
        self.collect()
        self._before = self.reward_function and (self.reward_function.before_action(self.awi),)
        return self.ask(obs)

    @_loudly
    def answer(self, offers: Any, progress: float) -> Any:
        self._before = None
        replies = super().answer(offers, progress)
        if self._before:
            self._owed = replies, *self._before
        return replies

    def collect(self) -> None:
        """A reward function is paid from one decision to the next."""
        if self._owed:
            self.earned += float(self.reward_function(self.awi, *self._owed))
            self._owed = None


def config_of(order: Order, chance: workarounds.Chance) -> tuple[type, dict[str, Any]]:
    """The library's own generator makes the world, which is the same whoever is seated."""
    kind = SCML2024StdWorld if order.standard else SCML2024OneShotWorld
    classes = [agent_class(name) if name else Seat for name in order.classes]
    chance.start(-1)
    return kind, kind.generate(
        agent_types=classes,
        agent_processes=[level for level, size in enumerate(order.sizes) for _ in range(size)],
        n_processes=len(order.sizes),
        n_steps=order.days,
        agent_name_reveals_type=False,
        ignore_agent_exceptions=True,
        ignore_negotiation_exceptions=True,
    )


class Play:
    def __init__(
        self,
        order: Order,
        scratch: str,
        ask: Callable[[Turn], np.ndarray],
        build: Callable[..., Any] = workarounds.build,
    ) -> None:
        self._order, self._ask, self._chance = order, ask, workarounds.Chance(order.seed)
        self.world = world = build(*config_of(order, self._chance), scratch)
        self._names = world.non_system_agent_names
        self._seated = [self._names[factory] for factory in order.seats]
        self._agents = [world.agents[name].adapted_object for name in self._seated]
        self._scores, self._errors = [[1.0] * len(order.seats)], 0
        world.logerror = self._count_error
        for seat, agent in enumerate(self._agents):
            if isinstance(agent, Seat):
                agent.observation_manager = order.observation_manager
                agent.action_manager = order.action_manager
                agent.ask = lambda obs, seat=seat: self._decide(seat, obs)  # type: ignore[misc]
                if order.reward_function:
                    agent.reward_function = import_code(order.reward_function)()

    def run(self) -> Turn:
        for day in range(self._order.days):
            self._chance.start(day)
            self.world.step()
            scores = self.world.scores()
            self._scores.append([scores[name] for name in self._seated])
        for agent in self._agents:
            if isinstance(agent, Seat):
                agent.collect()
        return self._turn(None, np.zeros(0, np.float32))

    def _decide(self, seat: int, obs: np.ndarray) -> np.ndarray:
        self._chance.put_aside()
        action = self._ask(self._turn(seat, obs))
        self._chance.take_up()
        return action

    def _turn(self, seat: int | None, obs: np.ndarray) -> Turn:
        shaped, world = np.zeros(len(self._agents)), self.world
        for index, (agent, name) in enumerate(zip(self._agents, self._seated, strict=True)):
            if isinstance(agent, Seat):
                share = agent.regret * self._order.days / world.initial_balances[name]
                shaped[index] = agent.earned if agent.reward_function else -share
        bankrupt = np.array([world.is_bankrupt[name] for name in self._names])
        return Turn(seat, obs, np.array(self._scores), shaped, bankrupt, self._errors)

    def _count_error(self, *_: Any) -> None:
        self._errors += 1
