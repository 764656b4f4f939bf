"""Learning curves, on validation episodes, with bands across seeds."""

import io
import itertools
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from .tables import Row, Table

# Okabe and Ito's colours, which stay apart under colour blindness.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_STYLES = ("-", "--", "-.", ":")
MAX_CURVES = len(_COLOURS) * len(_STYLES)


class Line(NamedTuple):
    label: str
    row: Row
    curve: str


Panels = dict[str, list[Line]]


def figures(table: Table) -> dict[str, bytes]:
    """SVG images by caption, for the table's first rows."""
    rows, agents = table.rows[:MAX_CURVES], list(table.rows[0].payoffs)

    def across_rows(curve: str) -> list[Line]:
        return [Line(row.label, row, curve) for row in rows]

    drawn = {"The score": _svg({"": across_rows("score")}, "score")}
    if len(agents) > 1:
        each_agent = {agent: across_rows(f"agents.{agent}") for agent in agents}
        each_row = {
            row.label: [Line(agent, row, f"agents.{agent}") for agent in agents[:MAX_CURVES]]
            for row in rows
            if not row.shaped
        }
        summary = {"average agent": across_rows("average"), "best agent": across_rows("best")}
        for caption, panels in {
            "The average and the best agent, playing together": summary,
            "Each agent": each_agent,
            "Each algorithm": each_row,
        }.items():
            if panels:
                drawn[caption] = _svg(panels, table.payoff)
    return drawn


@matplotlib.rc_context({"text.parse_math": False, "svg.hashsalt": "rlbench"})
def _svg(panels: Panels, quantity: str) -> bytes:
    """Panels two abreast, under one legend of their own."""
    columns = min(2, len(panels))
    height = -(-len(panels) // columns)
    figure = Figure(figsize=(7.5 if columns == 1 else 9.5, 3.3 * height))
    figure.subplots_adjust(hspace=0.45, right=0.98)
    end = max(1, *(line.row.curve_steps[-1] for lines in panels.values() for line in lines))
    first = None
    for index, (title, lines) in enumerate(panels.items()):
        axes = figure.add_subplot(height, columns, index + 1, sharey=first)
        first = first or axes
        handles = _draw(axes, lines, end)
        axes.set(title=textwrap.fill(title, 45), xlabel="steps", ylabel=quantity)
    labels = [textwrap.fill(line.label, 40) for line in lines]
    figure.legend(handles, labels, loc="upper left", bbox_to_anchor=(1, 0.9), frameon=False)
    image = io.BytesIO()
    figure.savefig(image, format="svg", bbox_inches="tight", metadata={"Date": None})
    return image.getvalue()


def _draw(axes: Axes, lines: Sequence[Line], end: int) -> list:
    handles: list = []
    for line, (style, colour) in zip(lines, itertools.product(_STYLES, _COLOURS), strict=False):
        steps, curve = line.row.curve_steps, line.row.curves[line.curve]
        if line.row.shaped:  # It was learning something else on the way, so only its end counts.
            handles += axes.plot(steps[-1], curve[-1].mean, "D", color=colour, clip_on=False)
            continue
        if len(steps) == 1:  # A baseline is a level to compare with, all the way across.
            steps, curve = [0, end], curve * 2
        handles += axes.plot(steps, [point.mean for point in curve], style, color=colour)
        if bands := [point.interval for point in curve if point.interval]:
            low, high = zip(*bands, strict=True)
            axes.fill_between(steps, low, high, color=colour, alpha=0.15, linewidth=0)
    axes.set_xlim(0, end)
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.locator_params(axis="x", integer=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    return handles
