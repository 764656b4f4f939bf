"""The record that holds one world. Sellers are factories 0 to 7, and buyers 8 to 15."""

import inspect

import numpy as np
from numba.extending import register_jitable

from ...chance import streams
from ..agent import managers
from ..settings import SPARRING, TWIN_FACTORIES

for _, _function in inspect.getmembers(managers, inspect.isfunction):
    register_jitable(_function)

LEVEL = TWIN_FACTORIES
FACTORIES = 2 * LEVEL
LINES = 10
ROUNDS = 20
GREEDY, RAND_DIST, EQUAL_DIST, SUBSET_RULE, CAREFUL, EVEN, NEAREST = range(len(SPARRING))
LEARNER, NOBODY = -1, -2

_FLAG = np.uint8  # Numba cannot nest arrays of bool.
_EACH, _PAIRS = (FACTORIES,), (LEVEL * LEVEL,)
WORLD = np.dtype(
    [
        ("chance", streams(np.zeros(0, np.uint64)).dtype),
        ("seed", np.uint64),
        ("size", np.int64, (2,)),
        ("day", np.int64),
        ("price", np.float64, (3,)),  # Trading prices: raw, intermediate and final goods.
        ("weight", np.float64, (3,)),
        ("low", np.int64),  # The lower of the day's two prices.
        # Factories.
        ("kind", np.int64, _EACH),
        ("cost", np.float64, _EACH),
        ("rate", np.float64, (FACTORIES, 2)),  # The mean disposal and shortfall rates.
        ("rate_spread", np.float64, (FACTORIES, 2)),
        ("rate_today", np.float64, (FACTORIES, 2)),
        ("temper", np.float64, (FACTORIES, 2)),  # A greedy one's exponent and slack.
        ("first_balance", np.float64, _EACH),
        ("balance", np.float64, _EACH),
        ("regret", np.float64, _EACH),
        ("bankrupt", _FLAG, _EACH),
        ("need", np.int64, _EACH),
        ("traded", np.int64, (FACTORIES, 2)),  # Today, at the lower and the higher price.
        ("history", np.int32, (FACTORIES, LEVEL)),  # All units traded with each partner.
        ("own", np.float64, (FACTORIES, managers.OWN)),
        ("partners", np.float64, (FACTORIES, LEVEL, managers.COLUMNS)),
        ("replied", _FLAG, (FACTORIES, LEVEL)),  # A reply is ready for that partner.
        ("holds", _FLAG, (FACTORIES, LEVEL)),  # An offer of that partner's is unanswered.
        ("waits", np.int8, (FACTORIES, LEVEL)),
        ("talks", np.int8, _EACH),  # Its negotiations that are still going.
        # Negotiations, numbered buyer by buyer.
        ("live", _FLAG, _PAIRS),
        ("sellers_turn", _FLAG, _PAIRS),
        ("round", np.int8, _PAIRS),
        ("quantity", np.int8, _PAIRS),
        ("offer", np.int32, _PAIRS),
        ("running", np.int64),
        ("cursor", np.int64),
        ("deciding", np.int64),  # The learner that play waits for, or NOBODY.
    ],
    align=True,
)
QUANTITY, PRICE = range(2)
"""The last axis of a schedule, which holds each day's exogenous contract for each factory."""
