"""Ordering rules. Like any policy, they see only their own node's observations."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Annotated, Any, ClassVar

import numpy as np
from pydantic import Field

from ...errors import UsageError
from ...settings import Fraction
from ..agents.baseline import Baseline, Fixed
from ..agents.play import play
from ..contract import Benchmark, Learner, Policy, State
from ..seeds import Purpose, episode_seeds
from .chain import SMOOTHING, first_forecast, order_up_to, smoothed
from .game import BeerGame
from .observation import column
from .settings import Amount, Rate

Orders = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""From observations and a (B, 2) memory, which it updates in place."""


class Rule(Policy):
    greedy = True

    def __init__(self, orders: Orders, state: State) -> None:
        self._orders, self._state = orders, state

    def blank_memory(self, size: int) -> np.ndarray:
        return np.zeros((size, 2))

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        memory = memory.copy()
        return self._orders(obs, memory).astype(np.int64), memory

    def state(self) -> State:
        return dict(self._state)


class OrderingRule(Baseline):
    def check(self, benchmark: Benchmark) -> None:
        if not isinstance(benchmark, BeerGame):
            raise UsageError("it is an ordering rule for the beer game")
        if self.largest_order() > benchmark.max_order:
            raise UsageError(f"it orders {self.largest_order()}, over benchmark.max_order")

    def largest_order(self) -> int:
        """Among those that its settings spell out."""
        return 0

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Rule:
        assert isinstance(benchmark, BeerGame)
        return Rule(self.orders(benchmark, benchmark.seat_nodes[agent], state), state)

    @abstractmethod
    def orders(self, game: BeerGame, node: int, state: State) -> Orders: ...


class ConstantOrder(OrderingRule):
    order: Amount = 30

    def largest_order(self) -> int:
        return self.order

    def orders(self, game: BeerGame, node: int, state: State) -> Orders:
        return lambda obs, memory: np.full(len(obs), self.order)


class FixedOrders(OrderingRule):
    sequence: tuple[Annotated[int, Field(ge=0, strict=True)], ...] = Field((), max_length=520)
    """One order for each week."""

    def largest_order(self) -> int:
        return max(self.sequence, default=0)

    def check(self, benchmark: Benchmark) -> None:
        super().check(benchmark)
        if len(self.sequence) != benchmark.spec.horizon:
            raise UsageError(
                f"algorithm.sequence needs an order for each of {benchmark.spec.horizon} weeks, "
                f"and has {len(self.sequence)}"
            )

    def orders(self, game: BeerGame, node: int, state: State) -> Orders:
        return lambda obs, memory: np.take(self.sequence, column(obs, "week").astype(int) - 1)


class AdaptiveBaseStock(OrderingRule):
    """By default, the rule of the scripted nodes."""

    smoothing: Fraction = SMOOTHING
    cover: float | None = Field(None, ge=0, le=100)
    """Weeks of forecast demand to hold. By default, the lead time."""
    start_forecast: Rate | None = None

    def orders(self, game: BeerGame, node: int, state: State) -> Orders:
        start = self.start_forecast
        if start is None:
            start = first_forecast(game.chain, node)

        def orders(obs: np.ndarray, memory: np.ndarray) -> np.ndarray:
            forecast, cover = memory.T
            first = column(obs, "week") == 1
            forecast[first] = start
            cover[first] = _lead(game, node, obs[first]) if self.cover is None else self.cover
            forecast[:] = smoothed(forecast, column(obs, "incoming"), self.smoothing)
            return order_up_to(cover * forecast, column(obs, "position"), game.max_order)

        return orders


def _lead(game: BeerGame, node: int, first_obs: np.ndarray) -> np.ndarray | int:
    """Where the delays are hidden, the goods on order in week 1 tell their sum."""
    if not (game.shift and game.start_flow):
        return game.order_delay + game.shipping_delay
    slots = column(first_obs, "on_order") / game.start_flow + 1
    return slots + game.order_delay if game.nodes[node] == "factory" else slots


class ForecastRule(OrderingRule):
    """Orders up to some weeks of the mean incoming order so far, plus a safety stock."""

    prior: Rate = 26.0
    """A guess at the mean, which counts as two weeks. Week 1's order says nothing about it."""
    cover: int = Field(3, ge=0, le=100)
    safety: Amount = 5

    def orders(self, game: BeerGame, node: int, state: State) -> Orders:
        def orders(obs: np.ndarray, memory: np.ndarray) -> np.ndarray:
            week, total = column(obs, "week"), memory[:, 0]
            total += np.where(week == 1, 2 * self.prior, column(obs, "incoming"))
            weeks = np.minimum(self.cover, column(obs, "weeks_remaining"))
            level = weeks * total // (week + 1) + self.safety
            return order_up_to(level, column(obs, "position"), game.max_order)

        return orders


class TunedBaseStock(OrderingRule):
    """Each seat orders up to one level: the cheapest for it on training episodes."""

    _ROUNDS_FOR_SEVERAL_SEATS: ClassVar[int] = 3

    episodes: int = Field(256, ge=1, le=100_000)

    def orders(self, game: BeerGame, node: int, state: State) -> Orders:
        return lambda obs, _: order_up_to(state["level"], column(obs, "position"), game.max_order)

    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        assert isinstance(benchmark, BeerGame)
        seeds, seats = episode_seeds(rng, self.episodes, Purpose.TRAINING), len(benchmark.seats)
        costs: dict[tuple[int, ...], np.ndarray] = {}

        def profile(levels: tuple[int, ...]) -> list[Rule]:
            return [self.load_policy(benchmark, n, {"level": s}) for n, s in enumerate(levels)]

        def cheapest(levels: tuple[int, ...], seat: int, options: range) -> tuple[int, ...]:
            tried = [(*levels[:seat], level, *levels[seat + 1 :]) for level in options]
            for each in set(tried) - costs.keys():
                costs[each] = -play(benchmark, profile(each), seeds, rng).mean(axis=0)
            return min(tried, key=lambda each: costs[each][seat])

        # No higher level than this can be reached while the first orders are under way.
        top = benchmark.max_order * (benchmark.order_delay + benchmark.shipping_delay + 1)
        levels, stride = (benchmark.start_stock,) * seats, int(top**0.5)
        for _ in range(1 if seats == 1 else self._ROUNDS_FOR_SEVERAL_SEATS):
            for seat in range(seats):
                rough = cheapest(levels, seat, range(0, top + 1, stride))[seat]
                levels = cheapest(levels, seat, range(max(0, rough - stride), rough + stride + 1))
        return Fixed(profile(levels), steps=len(costs) * self.episodes * benchmark.horizon)
