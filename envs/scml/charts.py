"""A picture of a world so far: each seat's score by day."""

from collections.abc import Sequence

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure


def picture(seats: Sequence[str], scores: np.ndarray, days: int) -> np.ndarray:
    figure = Figure(figsize=(7, 3), dpi=100, layout="constrained")
    axes = figure.subplots()
    axes.axhline(1, color="0.8")
    for seat, line in zip(seats, scores.T, strict=True):
        axes.plot(line, ".-", label=seat)
    axes.set(xlim=(0, days), xlabel="day", ylabel="balance over the first")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.array(canvas.buffer_rgba())[..., :3]
