"""Learning curves."""

import io
import itertools

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from .tables import Table

# Okabe and Ito's colours, which stay apart under colour blindness.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_STYLES = ("-", "--", "-.", ":")
MAX_CURVES = len(_COLOURS) * len(_STYLES)


@matplotlib.rc_context({"text.parse_math": False, "svg.hashsalt": "rlbench"})
def curves_svg(table: Table) -> bytes:
    """Validation score against steps for the table's first rows, with bands across seeds."""
    figure = Figure(figsize=(7.5, 3.8))
    axes = figure.subplots()
    rows, lines = table.rows[:MAX_CURVES], []
    end = max(1, *(row.curve_steps[-1] for row in rows))
    for row, (style, colour) in zip(rows, itertools.product(_STYLES, _COLOURS), strict=False):
        steps, curve = row.curve_steps, row.curve
        if len(steps) == 1:  # A baseline is a level to compare with, all the way across.
            steps, curve = [0, end], curve * 2
        lines += axes.plot(steps, [point.mean for point in curve], style, color=colour)
        if bands := [point.interval for point in curve if point.interval]:
            low, high = zip(*bands, strict=True)
            axes.fill_between(steps, low, high, color=colour, alpha=0.15, linewidth=0)
    axes.set(xlabel="environment steps", ylabel="validation score", xlim=(0, end))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    labels = [row.label for row in rows]
    axes.legend(lines, labels, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    image = io.BytesIO()
    figure.savefig(image, format="svg", bbox_inches="tight", metadata={"Date": None})
    return image.getvalue()
