"""What a scenario holds in store: demand, delays and capacity. No order can change them."""

from typing import NamedTuple

import numpy as np

from .draws import NEGATIVE_BINOMIAL, POISSON, Draws
from .settings import BeerSettings, Demand

_EVENT_WEEKS = np.array([15, 19, 23])
_LONGEST_DRAWN_LEAD = 7


class Conditions(NamedTuple):
    """For B episodes of H weeks, week 1 first."""

    demand: np.ndarray
    """(B, H, retailers) int32."""
    rate: np.ndarray
    """(B, H): each retailer's mean demand."""
    capacity: np.ndarray
    """(B, H) int32."""
    delays: np.ndarray
    """(B, 2) int32: of orders, and of shipments."""
    event: np.ndarray
    """(B,): the week in which the conditions change, or 0."""

    def take(self, rows: np.ndarray) -> "Conditions":
        return Conditions(*(array[rows] for array in self))


def longest_lead(settings: BeerSettings) -> int:
    lead = settings.order_delay + settings.shipping_delay
    return max(lead, _LONGEST_DRAWN_LEAD) if settings.shift else lead


def draw_conditions(settings: BeerSettings, draws: Draws, law: Demand) -> Conditions:
    size, roles = len(draws.seeds), settings.retailers
    weeks = np.arange(1, settings.horizon + 1)
    rate = np.full((size, len(weeks)), settings.rate)
    capacity = np.full(rate.shape, settings.capacity, np.int32)
    delays = np.full((size, 2), (settings.order_delay, settings.shipping_delay), np.int32)
    event = np.zeros(size, np.int64)

    match settings.shift:
        case "demand_shift":
            event = _EVENT_WEEKS[draws.byte(0) % 3]
            rising = draws.byte(1)[:, None] % 2 == 0
            rate[:] = np.where((weeks >= event[:, None]) == rising, 12, 4)
        case "unknown_lead_time":
            delays[:, 0], delays[:, 1] = 1 + draws.digit(0) % 2, 1 + draws.digit(1) % 3
        case "capacity_shock":
            event = _EVENT_WEEKS[draws.byte(0) % 3]
            lowered = 24 + 8 * (draws.byte(1)[:, None] % 2)
            capacity[:] = np.where(weeks >= event[:, None], lowered, capacity)
        case "supply_disruption":
            event = 13 + draws.byte(0) % 9
            since = weeks - event[:, None]
            capacity[(since >= 0) & (since < 3 + draws.byte(1)[:, None] % 3)] = 0
        case "held_out_dynamics":
            rate[:] = 9 + draws.byte(0)[:, None] % 6
            delays[:, 0], delays[:, 1] = 2 + draws.digit(2) % 2, 3 + draws.digit(3) % 2
            capacity[:] = 24 + 8 * (draws.byte(2)[:, None] % 3)

    match law:
        case "random_rate":
            low, high = settings.rate_range
            rate[:] = low + (high - low) * draws.uniform("episode/lambda")[:, None]
            demand = draws.counts(POISSON, "customer-demand", rate, roles, offset=False)
        case "steady":
            demand = draws.counts(POISSON, "scb/demand", rate, roles, offset=True)
        case "step":
            rate[:] = np.where(weeks <= 4, 4, 8)
            demand = np.repeat(rate.astype(np.int32)[..., None], len(roles), axis=2)
        case "overdispersed":
            rate[:] = 10
            name = "overdispersed_y_nb_mean10_var20_v1"
            demand = draws.counts(NEGATIVE_BINOMIAL, name, rate, roles, offset=True)
        case "burst":
            first = 8 + (draws.bits("burst-window") >> np.uint64(48)).astype(np.int64) % 9
            phase = (weeks - first[:, None]) // 4
            rate[:] = np.select([phase == 0, phase == 1], [12, 1], 4)
            name = "burst_collapse_y_poisson_v1"
            demand = draws.counts(POISSON, name, rate, roles, offset=True)
    return Conditions(demand, rate, capacity, delays, event)
