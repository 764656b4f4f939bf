"""A picture of an episode so far: temperatures in their bands, the battery, and power."""

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from ..drawing import BLUE, GREEN, GREY, INK, ORANGE, RED, Colour
from .community import Books
from .data.weather import Weather
from .physics import BATTERY, DAY, HOURS, OUTDOOR, is_away, load, room_band


def picture(episode: Books, weather: Weather) -> np.ndarray:
    """The first player's home, from one row of the books."""
    home, ledger, now = episode.homes[0], episode.ledger[0], int(episode.step)
    horizon, played, states = len(ledger) - 1, ledger[:now], ledger[: now + 1]
    hours = np.arange(horizon + 1) * HOURS
    figure = Figure(figsize=(9, 8.5), dpi=100, layout="constrained")
    room, tank, battery, power, community = figure.subplots(5, sharex=True)

    low, high = np.array([room_band(home, step) for step in range(horizon + 1)]).T
    room.fill_between(hours, low, high, step="post", color=_rgb(GREEN), alpha=0.2, label="band")
    room.plot(hours[: now + 1], states["room"], color=_rgb(BLUE), label="room")
    outdoors = weather.values[episode.day * DAY :][: horizon + 1, OUTDOOR]
    room.plot(hours, outdoors, ":", color=_rgb(GREY), label="outdoors")
    tank.axhspan(home["tank_low"], home["tank_high"], color=_rgb(GREEN), alpha=0.2, label="band")
    tank.plot(hours[: now + 1], states["tank"], color=_rgb(RED), label="tank")
    away = [is_away(home, step) for step in range(horizon + 1)]
    battery.fill_between(hours, np.multiply(away, BATTERY), step="post", color="0.9", label="away")
    battery.plot(hours[: now + 1], states["charge"], color=_rgb(ORANGE), label="battery")

    devices = {
        "heat pump": ([load(home, duty, 0.0) for duty in played["hvac"]], BLUE),
        "water heater": ([load(home, 0.0, duty) for duty in played["heater"]], RED),
        "vehicle": (played["ev"], ORANGE),
    }
    below = np.zeros(now)
    for label, (kilowatts, colour) in devices.items():
        bottom = np.where(np.less(kilowatts, 0), 0, below)
        power.bar(hours[:now], kilowatts, HOURS, bottom, align="edge", fc=_rgb(colour), label=label)
        below += kilowatts
    power.stairs(played["demand"], hours[: now + 1], baseline=None, color=_rgb(INK), label="demand")
    community.stairs(
        episode.community[:now], hours[: now + 1], baseline=None, color=_rgb(INK), label="community"
    )

    for axes, unit in zip(figure.axes, ("°C", "°C", "kWh", "kW", "kW"), strict=True):
        axes.set(xlim=(0, hours[-1]), ylabel=unit)
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(loc="lower right", bbox_to_anchor=(1, 0.95), ncols=4, frameon=False)
    community.set_xticks(np.linspace(0, hours[-1], 9))
    community.set_xlabel(f"hours from the start of {weather.dates[episode.day]}")
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.array(canvas.buffer_rgba())[..., :3]


def _rgb(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255
