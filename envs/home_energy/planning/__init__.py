"""What a home could have done, had it known its weather and its water draws in advance.

The best plan's L2 norm lies between `bound` and that of the plan found. Work is limited by counts
and never by time, so results repeat.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ....kernels import kernel
from ...cache import remembered, source_digest
from ..community import Rules
from ..controls import granted_ev
from ..episodes import HomeEpisodes
from ..physics import DAY, battery_gain, driving, load
from .relaxation import relaxed
from .search import Search, battery_targets, best_duties, levelling

_ROOM_CELL, _TANK_CELL = 0.08, 0.4
_HERE = Path(__file__).parent
_SOURCES = _HERE, _HERE.parent / "physics.py", _HERE.parent / "controls.py"


class Plans(NamedTuple):
    """For B episodes of N players and T steps."""

    bound: np.ndarray
    """(B, N)."""
    controls: np.ndarray
    """(B, N, T, 4): the heat pump's duty, the heater's, the vehicle's kW, and the demand."""

    @property
    def l2_norm(self) -> np.ndarray:
        return np.linalg.norm(self.controls[..., 3], axis=-1)


def foresight(episodes: HomeEpisodes) -> Plans:
    """For episodes that have yet to take a step."""
    books, rules, weather = episodes.books, episodes.rules, episodes.world.weather.values

    def table() -> np.ndarray:
        return np.array(
            [
                _plan(home, ledger, weather[day * DAY :], rules)
                for day, homes, ledgers in zip(books.day, books.homes, books.ledger, strict=True)
                for home, ledger in zip(homes, ledgers, strict=True)
            ]
        )

    settings = f"{source_digest(*_SOURCES)} {rules.levels} {rules.final_charge}"
    rows = remembered("foresight", settings, [books.day, books.homes, books.ledger, weather], table)
    rows = rows.reshape(*books.homes.shape, -1)
    return Plans(rows[..., 0], rows[..., 1:].reshape(*books.homes.shape, -1, 4))


def _plan(home: Any, ledger: Any, weather: np.ndarray, rules: Rules) -> np.ndarray:
    squares, loads = relaxed(home, ledger, weather, rules.levels, rules.final_charge)
    search = Search(rules.levels, _ROOM_CELL, _TANK_CELL, False, True)
    targets = battery_targets(home, 0, ledger[0]["charge"], loads, rules.final_charge, len(loads))
    choices = best_duties(search, home, ledger, weather, 0, targets)
    return np.append(np.sqrt(squares), _with_battery(home, ledger, choices, rules))


@kernel
def _with_battery(home: Any, ledger: Any, choices: Any, rules: Rules) -> np.ndarray:
    controls, loads = np.zeros((len(choices), 4)), np.zeros(len(choices))
    for step, row in enumerate(controls):
        row[0], row[1] = choices[step].hvac / rules.levels, choices[step].heater / rules.levels
        loads[step] = load(home, row[0], row[1])
    charge = ledger[0].charge
    targets = battery_targets(home, np.int64(0), charge, loads, rules.final_charge, len(loads))
    for step, row in enumerate(controls):
        wanted = levelling(loads[step], targets[step])
        row[2] = granted_ev(home, step, charge, ledger[step].reserve, wanted)
        row[3] = loads[step] + row[2]
        charge += battery_gain(row[2]) - driving(home, step)
    return controls
