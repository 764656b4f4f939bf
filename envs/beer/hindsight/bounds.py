"""Lower bounds on a seat's episode cost over all sequences of orders.

Why they hold:

1. The seat cannot change the orders that reach it. A script looks only at its own incoming orders
   and its position, and a position moves with the orders placed and received, whoever ships what.
2. So the seat's net stock is its starting stock, plus its receipts, less known orders. Its cost is
   a convex function of the net stocks and of the final position.
3. Every supplier above it has one buyer, and by any week has shipped the lesser of all that was
   ordered and all that it has had. Its orders follow from the orders that it reads. Receipts are
   thus made from the seat's orders by sums, ceilings, minima and maxima, as `_Model` spells out.
4. Interval arithmetic through those steps gives a range that holds each week's net stock under
   every plan. The cheapest charge in each range, summed, is `floors`.
5. The same steps as constraints admit every plan at its true cost, so the least cost of that
   programme, and any dual bound on it, is no more than the optimum. This is `solve`.

Step 3 fails for one of two retailers, whose supplier rations. It has no bound.
"""

import math
from fractions import Fraction
from itertools import accumulate

import numpy as np

from ..chain import SMOOTHING, Chain, first_forecast, smoothed
from .algebra import Programme, Quantity, Ranges

_TOLERANCE = 1e-5
"""Taken off HiGHS's bound, as a share of it and of the prices. Its own are 1e-6 and less."""


def has_bound(chain: Chain, node: int) -> bool:
    return node >= chain.retailers or chain.retailers == 1


def floors(
    chain: Chain, node: int, delays: np.ndarray, capacity: np.ndarray, incoming: np.ndarray
) -> np.ndarray:
    """The least that can have been spent by each week, from 0, and last in the whole episode.

    It is (B, W + 1), for `delays` (B, 2), `capacity` (B, H) and the seat's `incoming` (B, W).
    """
    weekly = np.zeros((len(incoming), incoming.shape[1] + 1))
    for pair in np.unique(delays, axis=0):
        rows = (delays == pair).all(axis=1)
        model = _Model(Ranges(), chain, node, pair, capacity[rows].T, incoming[rows].T)
        for week, charge in enumerate(model.charges, 1):
            weekly[rows, week] = charge.low
    return weekly.cumsum(axis=1)  # In the kernel's order, so that rounding cannot overshoot.


def solve(
    chain: Chain,
    node: int,
    delays: np.ndarray,
    capacity: np.ndarray,
    incoming: np.ndarray,
    nodes: int,
) -> tuple[float, np.ndarray | None]:
    """For one episode, HiGHS's bound after at most `nodes` of branching, and its orders if any."""
    programme = Programme()
    model = _Model(programme, chain, node, delays, capacity, incoming)
    solution = programme.minimise(sum(model.charges, programme.constant(0)), nodes)
    if solution is None:
        return 0.0, None
    bound, values = solution
    orders = [sum(w * values[key] for key, w in order.terms.items()) for order in model.orders]
    return _safe(chain, bound), np.rint(orders).astype(np.int64).clip(0, chain.max_order)


def _safe(chain: Chain, bound: float) -> float:
    """Less the tolerance, then up to the next cost that whole units at these prices can make."""
    bound = max(
        0.0, bound - _TOLERANCE * (abs(bound) + 1 + chain.holding_cost + chain.backlog_cost)
    )
    grains = max(Fraction(price).denominator for price in (chain.holding_cost, chain.backlog_cost))
    return math.ceil(bound * grains) / grains if grains <= 1024 else bound


class _Model:
    """The seat's `charges`, week 1 first and the terminal one last, given its unknown `orders`."""

    def __init__(
        self,
        algebra: Ranges,
        chain: Chain,
        node: int,
        delays: np.ndarray,
        capacity: np.ndarray,
        incoming: np.ndarray,
    ) -> None:
        self._algebra, self._chain, self._capacity = algebra, chain, capacity.astype(float)
        self._order_delay, self._shipping_delay = delays.tolist()
        self._lead, self._factory = self._order_delay + self._shipping_delay, chain.retailers + 2
        self._weeks = chain.horizon + self._lead

        self.orders = [algebra.unknown(0, most, whole=True) for most in self._limits(node)]
        asked = incoming.astype(float).cumsum(axis=0)[1 : self._weeks + 1]
        supplies = self._supplies(node, self.orders)
        net = [had - algebra.constant(total) for had, total in zip(supplies, asked, strict=True)]
        final = sum(self.orders, algebra.constant(self._first_position(node) - asked[-1]))
        self.charges = [
            algebra.cost(chain.holding_cost * units, -chain.backlog_cost * units)
            for units in (*net, final)
        ]

    def _supplies(self, node: int, orders: list[Quantity]) -> list[Quantity]:
        """All that `node` has had by each week, its starting stock included."""
        algebra, chain = self._algebra, self._chain
        orders = orders + [algebra.constant(0)] * self._lead
        if node == self._factory:
            sent = self._totals(orders)
        else:
            read = [algebra.constant(chain.start_flow)] * self._order_delay + orders
            supplies = self._supplies(node + 1, self._script(node + 1, read))
            sent = list(map(algebra.least, self._totals(read), supplies))
        delay = self._shipping_delay
        return [
            algebra.constant(chain.start_stock + chain.start_flow * min(week, delay)) + arrived
            for week, arrived in enumerate([algebra.constant(0)] * delay + sent[:-delay], 1)
        ]

    def _script(self, node: int, read: list[Quantity]) -> list[Quantity]:
        """The adaptive rule's orders; for the factory, what it starts."""
        algebra, orders = self._algebra, []
        forecast = algebra.constant(first_forecast(self._chain, node))
        position = algebra.constant(self._first_position(node))
        for incoming, most in zip(read, self._limits(node), strict=False):
            forecast = algebra.named(smoothed(forecast, incoming, SMOOTHING))
            level, before = algebra.ceiling(self._lead * forecast), position - incoming
            position = algebra.greatest(
                before, algebra.least(level, before + algebra.constant(most))
            )
            position = algebra.named(position)
            orders.append(algebra.named(position - before, 0, most))
        return orders

    def _totals(self, amounts: list[Quantity]) -> list[Quantity]:
        named = self._algebra.named
        return list(accumulate(amounts[: self._weeks], lambda total, more: named(total + more)))

    def _limits(self, node: int) -> np.ndarray:
        """A factory's orders beyond its capacity are dropped, as if never placed."""
        capacity = self._capacity if node == self._factory else np.full(self._chain.horizon, np.inf)
        return np.minimum(capacity, self._chain.max_order)

    def _first_position(self, node: int) -> int:
        slots = self._shipping_delay if node == self._factory else self._lead
        return self._chain.start_stock + self._chain.start_flow * slots
