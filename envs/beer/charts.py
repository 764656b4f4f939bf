"""A picture of an episode so far: each seat's orders, stock and backlog by week."""

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from ..drawing import BLUE, GREEN, GREY, RED
from .chain import BACKLOG, INCOMING, ORDER, STOCK
from .settings import BeerSettings

_PANELS = (
    {"orders placed": (ORDER, BLUE), "orders received": (INCOMING, GREY)},
    {"stock": (STOCK, GREEN), "backlog": (BACKLOG, RED)},
)


def picture(settings: BeerSettings, ledger: np.ndarray, week: int) -> np.ndarray:
    """`ledger` is one episode's, which has come to `week`."""
    seats = len(settings.seats)
    figure = Figure(figsize=(9, 0.5 + 2.5 * seats), dpi=100, layout="constrained")
    grid = figure.subplots(seats, len(_PANELS), sharex=True, squeeze=False)
    for panels, seat, node in zip(grid, settings.seats, settings.seat_nodes, strict=True):
        for axes, lines in zip(panels, _PANELS, strict=True):
            for label, (entry, colour) in lines.items():
                last = min(week - 1, settings.horizon) if entry == ORDER else week
                values = ledger[1 : last + 1, node, entry]
                axes.plot(
                    range(1, last + 1), values, ".-", color=np.divide(colour, 255), label=label
                )
            axes.axvspan(settings.horizon + 0.5, len(ledger), color="0.93", zorder=0)
            axes.set(xlim=(0, len(ledger)), ylim=(0, None))
            axes.spines[["top", "right"]].set_visible(False)
            axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, frameon=False)
        panels[0].set_ylabel(f"{seat}: units")
    for axes in grid[-1]:
        axes.set_xlabel("week (shaded: settlement)")
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.array(canvas.buffer_rgba())[..., :3]
