"""From a request to what a device does, once comfort and the vehicle's reserve have had their say.

A level is a duty in whole steps: level / `levels`. `idle` is where a temperature would end the
step with its device off.
"""

from typing import Any

from ...kernels import lean_kernel
from .physics import (
    BATTERY,
    CHARGER,
    DAY,
    LEG,
    STORED,
    driving,
    is_away,
    power_to_gain,
    room_band,
    room_gain,
    tank_gain,
)

_FLOAT32_SLACK = 1e-6


@lean_kernel
def allowed_levels(home: Any, step: int, outdoor: float, levels: int) -> tuple[int, int]:
    """The heat pump's least and most. It neither cools in cold weather nor heats in hot."""
    low, high = room_band(home, step)
    return 0 if outdoor <= low else -levels, 0 if outdoor >= high else levels


@lean_kernel
def comfortable_hvac(
    home: Any, step: int, idle: float, outdoor: float, levels: int
) -> tuple[int, int]:
    """The least and most level that hold the band; if none does, the nearest to its middle."""
    low, high = room_band(home, step)
    least, most = allowed_levels(home, step, outdoor, levels)
    while least < most and idle + room_gain(home, least / levels) < low:
        least += 1
    while most > least and idle + room_gain(home, most / levels) > high:
        most -= 1
    return least, most


@lean_kernel
def wanted_hvac(
    home: Any, step: int, room: float, idle: float, outdoor: float, levels: int, action: float
) -> int:
    """The level that the set-point asks for: as far as a degree past it, whatever the band."""
    point = home.room_low + action * (home.room_high - home.room_low)
    least, most = allowed_levels(home, step, outdoor, levels)
    if room > point:
        while least < most and idle + room_gain(home, least / levels) < point - 1:
            least += 1
        return least
    while most > least and idle + room_gain(home, most / levels) > point + 1:
        most -= 1
    return most


@lean_kernel
def granted_hvac(home: Any, room: float, action: float, wanted: int, least: int, most: int) -> int:
    """`wanted`, within the comfortable levels.

    Where all of those overshoot the set-point, it is the one of least power.
    """
    cooling = room > home.room_low + action * (home.room_high - home.room_low)
    overshot = wanted > most if cooling else wanted < least
    return min(max(0 if overshot else wanted, least), most)


@lean_kernel
def comfortable_heater(home: Any, tank: float, idle: float, levels: int) -> tuple[int, int]:
    """The least and most level that hold the band. A tank that is out of it heats fully."""
    least, most = 0 if tank >= home.tank_low else levels, levels
    while least < most and idle + tank_gain(home, least / levels) < home.tank_low:
        least += 1
    while most > least and idle + tank_gain(home, most / levels) > home.tank_high:
        most -= 1
    return least, most


@lean_kernel
def wanted_heater(levels: int, action: float) -> int:
    return int((action + 1) / 2 * levels + _FLOAT32_SLACK * levels)


@lean_kernel
def granted_ev(home: Any, step: int, charge: float, reserve: float, wanted: float) -> float:
    if is_away(home, step):
        return 0.0
    needed = max(wanted, power_to_gain(reserve - charge), -CHARGER)
    return min(needed, power_to_gain(BATTERY - charge), CHARGER)


@lean_kernel
def set_reserves(home: Any, ledger: Any, final_charge: float) -> None:
    """Enough for the day's remaining trips, and to reach `final_charge` at full power."""
    for_the_end = final_charge
    for step in range(len(ledger) - 2, -1, -1):
        trips = int(step % DAY < home.leaves) + int(step % DAY < home.returns)
        ledger[step].reserve = max(trips * LEG, for_the_end)
        for_the_end += driving(home, step) if is_away(home, step) else -CHARGER * STORED
