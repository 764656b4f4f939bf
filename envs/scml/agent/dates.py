"""What the managers add in the standard game: inventory, and deliveries on later days."""

import numpy as np

from . import managers
from .managers import ACCEPT, END, MOST, NEED, PLACE, PRICE, QUANTITY, REPLY, REPLY_PRICE, WAITING

ACTIONS = (*managers.ACTIONS, "stock", "booking", "lead")
STOCK, BOOKING, LEAD = range(len(managers.ACTIONS), len(ACTIONS))
OBSERVATIONS = (
    *managers.OBSERVATIONS[: -len(PLACE)],
    *("selling", "inventory", "booked", "booked_opposite", "offered_later", "days_ahead"),
    *PLACE,
)


def decide(
    own: np.ndarray, partners: np.ndarray, later: np.ndarray, room: np.ndarray, action: np.ndarray
) -> np.ndarray:
    """Reply as `managers.decide` does. Returns each counter-offer's delay in days.

    `later` holds the quantity and the delay of each offer that is not for today. `room` is the
    factory's lines, and then how many of them are booked on each later day that is on offer.
    """
    lines = room[0]
    free = np.floor(lines * max(action[BOOKING], 0) + 0.5) - room
    price = managers.price_for(own, action, 0.5)
    booked = []
    for partner in np.flatnonzero(later[:, 0] * partners[:, WAITING]):
        quantity, delay = later[partner]
        fair = managers.concession(own, partners[partner, PRICE]) <= managers.concession(own, price)
        if fair and quantity <= free[delay]:
            free[delay] -= quantity
            booked.append(partner)
    partners[booked, WAITING] = partners[booked, QUANTITY] = 0

    own[NEED] += round(lines * action[STOCK])
    managers.decide(own, partners, action)
    partners[booked, WAITING], partners[booked, REPLY] = 1, ACCEPT
    partners[booked, managers.ASKED] = 0

    # Partners who are not needed today are offered the free days, from the chosen one on.
    delays = np.zeros(len(partners), np.int64)
    first = 1 + round((len(room) - 2) * (1 + action[LEAD]) / 2) if len(room) > 1 else 1
    days = [delay for delay in range(first, len(room)) if free[delay] >= 1]
    idle = np.flatnonzero(partners[:, WAITING] * (partners[:, REPLY] == END))
    for partner, delay in zip(idle, days, strict=False):
        partners[partner, REPLY], partners[partner, REPLY_PRICE] = (
            min(free[delay], own[MOST]),
            price,
        )
        delays[partner] = delay
    return delays
