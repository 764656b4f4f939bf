"""What a player sees: the 16 values of the competition."""

import numpy as np

from ...kernels import lean_kernel
from .community import Books
from .physics import CHARGER, DAY, ELEMENT, HEATING, OUTDOOR, SUN, is_away

NAMES = (
    "leaving_horizon",
    "returning_horizon",
    "occupancy_status",
    "future_waterdraws",
    "t_out",
    "t_out_6hr",
    "t_out_12hr",
    "ghi",
    "ghi_6hr",
    "ghi_12hr",
    "t_in",
    "t_wh",
    "e_ev",
    "time_of_day",
    "community_demand",
    "my_demand",
)
FORECAST = DAY // 2
"""The steps of weather that are needed past an episode's end."""


def readings(books: Books, weather: np.ndarray, player: int) -> np.ndarray:
    """(B, 16) float64."""
    values = np.empty((len(books.step), len(NAMES)))
    _fill(books, weather, player, values)
    return values


def column(values: np.ndarray, name: str) -> np.ndarray:
    return values[:, NAMES.index(name)]


@lean_kernel
def _fill(books: Books, weather: np.ndarray, player: int, values: np.ndarray) -> None:
    for row in range(len(values)):
        step, home, seen = books.step[row], books.homes[row, player], values[row]
        now, clock = books.ledger[row, player, step], step % DAY
        seen[0], seen[1] = max(home.leaves - clock, 0), max(home.returns - clock, 0)
        seen[2], seen[3] = not is_away(home, step), now.litres
        for ahead in range(3):
            sky = weather[books.day[row] * DAY + step + ahead * FORECAST // 2]
            seen[4 + ahead], seen[7 + ahead] = sky[OUTDOOR], sky[SUN]
        seen[10], seen[11], seen[12], seen[13] = now.room, now.tank, now.charge, clock
        most = max(home.cooling, HEATING) + ELEMENT + CHARGER
        seen[14] = (books.community[row, step - 1] if step else 0.0) / (most / 5) - 1
        seen[15] = 2 * (books.ledger[row, player, step - 1].demand if step else 0.0) / most - 1
