"""HTML from the templates."""

from pathlib import Path
from typing import Any

import jinja2
from fastapi.responses import HTMLResponse

from ..game import BeerGame
from ..published import scenarios
from . import charts
from .human import MAX_NAME

_HEADERS = {
    "Cache-Control": "no-store",  # So that Back shows the present week.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
}


class Pages:
    def __init__(self, game: BeerGame, name: str) -> None:
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            auto_reload=False,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters["number"] = _number
        self._templates.globals |= {
            "benchmark": name,
            "rules": _rules(game),
            "published": 0 if game.scenario else len(scenarios(game)),
            "pinned": bool(game.scenario),
            "max_name": MAX_NAME,
            "frame": charts,
            "message": "",
        }

    def page(self, name: str, status: int = 200, **values: Any) -> HTMLResponse:
        text = self._templates.get_template(f"{name}.html.jinja").render(values)
        return HTMLResponse(text, status, _HEADERS)


def _rules(game: BeerGame) -> dict[str, Any]:
    """All that a page may tell of the settings."""
    (seat,) = game.seats
    retailers = "retailer" if seat in game.retailers or game.topology == "serial" else "2 retailers"
    chain = ["factory", "distributor", "wholesaler", retailers, "customers"]
    place = 3 if seat in game.retailers else chain.index(seat)
    rules = {
        "seat": chain[place],
        "chain": chain,
        "buyers": chain[place + 1].removeprefix("2 "),
        "horizon": game.horizon,
        "max_order": game.max_order,
        "padded_orders": seat == "wholesaler" and game.retailer_extra > 0,
        "hidden": bool(game.shift),
    }
    if game.shift:
        return rules
    told = ("order_delay", "shipping_delay", "holding_cost", "backlog_cost")
    lead = game.shipping_delay + (0 if seat == "factory" else game.order_delay)
    return rules | {name: getattr(game, name) for name in told} | {"lead": lead}


def _number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")
