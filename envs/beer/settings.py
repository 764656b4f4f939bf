"""The settings that make one beer game of another."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ...errors import UsageError, unknown
from ...settings import Settings
from .chain import Chain

UPSTREAM = ("wholesaler", "distributor", "factory")
RETAILERS = {"y": ("retailer_a", "retailer_b"), "serial": ("retailer",)}

Demand = Literal["random_rate", "steady", "step", "overdispersed", "burst"]
Shift = Literal[
    "demand_shift", "unknown_lead_time", "capacity_shock", "supply_disruption", "held_out_dynamics"
]
Delay = Annotated[int, Field(ge=1, le=12)]
Amount = Annotated[int, Field(ge=0, le=1000)]
Rate = Annotated[float, Field(ge=0, le=500)]
Price = Annotated[float, Field(ge=0, le=1000)]

_DRAWN_BY_THE_SHIFT = {
    "demand_shift": ("rate",),
    "unknown_lead_time": ("order_delay", "shipping_delay"),
    "held_out_dynamics": ("rate", "order_delay", "shipping_delay", "capacity"),
}
_SHIFT_HORIZON = 28
"""The latest event starts in week 23, and is measured over six weeks."""


def scenario_name(given: Any) -> str:
    name = given.strip().lower() if isinstance(given, str) else ""
    if len(name) != 16 or name.strip("0123456789abcdef"):
        raise UsageError(
            f"a scenario is 16 hexadecimal digits, like '4bcc33b98dd6ffda', not {given!r:.40}"
        )
    return name


def _as_list(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


class BeerSettings(Settings):
    topology: Literal["y", "serial"] = "y"
    """Whether the wholesaler serves two retailers or one."""
    seats: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ("wholesaler",)
    """The nodes that are agents. The others follow their scripts."""
    horizon: int = Field(36, ge=1, le=520)
    """Weeks in which orders are placed."""
    order_delay: Delay = 1
    shipping_delay: Delay = 2
    holding_cost: Price = 0.5
    backlog_cost: Price = 1.0
    max_order: int = Field(128, ge=1, le=1000)
    capacity: Amount = 400
    """The most that the factory can start in a week."""
    start_stock: Amount = 12
    start_flow: Amount = 4
    """What each slot of each queue holds at the start."""
    start_forecast: Rate = 7.5
    """The adaptive rule's first guess at weekly demand, for each retailer downstream."""
    retailer_rule: Literal["demand", "adaptive"] = "demand"
    retailer_extra: Amount = 8
    """What a scripted retailer orders on top of its rule."""
    demand: Demand = "random_rate"
    rate_range: tuple[Rate, Rate] = (2.0, 8.0)
    """Under `random_rate`, where an episode's weekly mean is drawn from."""
    rate: Rate = 6.0
    """The weekly mean under `steady`."""
    shift: Shift | None = None
    """Conditions that are hidden from the agents, or change during the episode."""

    @property
    def retailers(self) -> tuple[str, ...]:
        return RETAILERS[self.topology]

    @property
    def nodes(self) -> tuple[str, ...]:
        return self.retailers + UPSTREAM

    @cached_property
    def seat_nodes(self) -> tuple[int, ...]:
        return tuple(map(self.nodes.index, self.seats))

    @cached_property
    def chain(self) -> Chain:
        return Chain(
            horizon=self.horizon,
            retailers=len(self.retailers),
            holding_cost=self.holding_cost,
            backlog_cost=self.backlog_cost,
            max_order=self.max_order,
            start_stock=self.start_stock,
            start_flow=self.start_flow,
            start_forecast=self.start_forecast,
            adaptive_retailers=self.retailer_rule == "adaptive",
            retailer_extra=self.retailer_extra,
        )

    def changed(self) -> dict[str, Any]:
        """The rules that differ from those of `beer`."""
        return {
            name: getattr(self, name)
            for name, field in BeerSettings.model_fields.items()
            if getattr(self, name) != field.default
        }

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if not self.seats or len(set(self.seats)) < len(self.seats):
            raise UsageError(f"seats: name one or more of {', '.join(self.nodes)}, each once")
        for seat in self.seats:
            if seat not in self.nodes:
                raise UsageError(f"seats: {unknown('node', seat, self.nodes)}")
        if self.rate_range[0] > self.rate_range[1]:
            raise UsageError("rate_range: give the lower end first")
        if self.shift and (self.demand != "steady" or self.horizon < _SHIFT_HORIZON):
            raise UsageError(
                f"a shift needs demand=steady and a horizon of {_SHIFT_HORIZON} or more, as in "
                f"benchmark=beer_{self.shift}"
            )
        changed = self.changed()
        for name, law in {"rate": "steady", "rate_range": "random_rate"}.items():
            if name in changed and self.demand != law:
                raise UsageError(f"{name} has no effect unless demand={law}")
        for name in _DRAWN_BY_THE_SHIFT.get(self.shift or "", ()):
            if name in changed:
                raise UsageError(f"{name} cannot be set, since {self.shift} draws its own")
        return self
