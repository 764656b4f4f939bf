"""The geometry of line charts by week, which a template turns into SVG."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from .record import Record

LEFT, RIGHT, TOP, BOTTOM = 46, 350, 10, 160


class Line(NamedTuple):
    label: str
    style: str
    """A CSS class."""
    values: Sequence[float]
    """From week 1."""


class Chart(NamedTuple):
    title: str
    lines: list[tuple[Line, list[tuple[float, float]]]]
    """Each with its points."""
    weeks: dict[int, float]
    levels: dict[float, float]
    """These two say where each tick goes."""


def charts_of_play(record: Record, horizon: int) -> list[Chart]:
    orders = [
        Line("yours", "own", record.orders),
        Line("asked of you", "plain", record.each("incoming")),
    ]
    stock = [
        Line("stock", "stock", record.each("stock")),
        Line("backlog", "backlog dashed", record.each("backlog")),
    ]
    return [_chart("Orders", orders, horizon), _chart("Stock and backlog", stock, horizon)]


def charts_of_both(own: Record, rival: Record | None, label: str) -> list[Chart]:
    sides = [("you", "own", own), *([(label, "rival dashed", rival)] if rival else [])]
    quantities = {
        "Cost so far": lambda record: record.spent,
        "Orders placed": lambda record: record.orders,
        "Stock": lambda record: record.each("stock"),
        "Backlog": lambda record: record.each("backlog"),
    }
    return [
        _chart(title, [Line(name, style, of(side)) for name, style, side in sides], len(own.weeks))
        for title, of in quantities.items()
    ]


def _chart(title: str, lines: list[Line], horizon: int) -> Chart:
    highest = max([4, *(value for line in lines for value in line.values)])
    step, stride = _round_step(highest / 4), _round_step(horizon / 8)
    top = step * math.ceil(highest / step)

    def x(week: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (week - 1) / max(1, horizon - 1), 1)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / top, 1)

    return Chart(
        title,
        [(line, [(x(n), y(value)) for n, value in enumerate(line.values, 1)]) for line in lines],
        {week: x(week) for week in (1, *range(stride, horizon + 1, stride))},
        {level: y(level) for level in range(0, top + 1, step)},
    )


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20... that is `least` or more."""
    power = 10 ** max(0, math.floor(math.log10(least)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
