"""One home's equations over a step of half an hour, in °C, kW, kWh and litres.

`hvac` is the heat pump's duty, negative when it cools. `ev` is the vehicle's power, negative when
it discharges. `home` is a `HOME` record, and `step` counts from a midnight.
"""

from typing import Any

import numpy as np

from ...kernels import lean_kernel

DAY = 48
HOURS, SECONDS = 0.5, 1800.0
"""The length of a step."""

HEATING, HEATING_COP, COOLING_COP = 4.5, 2.93, 5.86
ELEMENT, INLET, WATER_HEAT = 2.5, 15.0, 4.2
BATTERY, CHARGER = 16.0, 5.0
STORED, SPENT = HOURS * 0.95, HOURS / 0.97
"""What a kW of charge adds to the battery in a step, and what a kW of discharge takes."""
LEG = 41 / 150 * 8 / 0.97

HOME = np.dtype(
    [
        (name, np.float64)
        for name in (
            "resistance",  # K/W
            "capacitance",  # J/K
            "aperture",  # m²
            "cooling",  # Thermal kW.
            "room_low",  # The band while someone is at home.
            "room_high",
            "setback",
            "insulation",  # The tank's, in K/kW.
            "volume",
            "tank_low",
            "tank_high",
            "leaves",  # Steps of the day.
            "returns",
            "panels",  # kW at 1000 W/m².
        )
    ]
)

MOMENT = np.dtype(
    [
        (name, np.float64)
        for name in (
            "room",  # These three are at the step's start.
            "tank",
            "charge",
            "litres",  # These two are known from the episode's start.
            "reserve",  # The least charge that the step may end with.
            "hvac",  # The rest are written when the step is played.
            "heater",
            "ev",
            "demand",
            "discomfort_room",  # Degree-hours out of band.
            "discomfort_tank",
            "overrides",  # How many of the three requests had to give way.
        )
    ]
)
"""One step in a home's ledger."""

OUTDOOR, SUN = 0, 1
"""The columns of the weather."""


@lean_kernel
def is_away(home: Any, step: int) -> bool:
    """The hour of the return is spent away too."""
    return home.leaves <= step % DAY <= home.returns + 1


@lean_kernel
def driving(home: Any, step: int) -> float:
    return LEG if step % DAY == home.leaves or step % DAY == home.returns else 0.0


@lean_kernel
def room_band(home: Any, step: int) -> tuple[float, float]:
    setback = home.setback if is_away(home, step) else 0.0
    return home.room_low - setback, home.room_high + setback


@lean_kernel
def room_idle(home: Any, room: float, outdoor: float, sun: float) -> float:
    """Where the room ends the step if the heat pump is off."""
    return room + SECONDS / home.capacitance * (
        (outdoor - room) / home.resistance + home.aperture * sun
    )


@lean_kernel
def room_gain(home: Any, hvac: float) -> float:
    return SECONDS / home.capacitance * 1000 * hvac * (HEATING if hvac > 0 else home.cooling)


@lean_kernel
def tank_idle(home: Any, tank: float, room_after: float, litres: float) -> float:
    """Where the tank ends the step if its element is off."""
    mixed = tank - litres / home.volume * (tank - INLET)
    return mixed + SECONDS / (WATER_HEAT * home.volume) * (room_after - mixed) / home.insulation


@lean_kernel
def tank_gain(home: Any, heater: float) -> float:
    return SECONDS / (WATER_HEAT * home.volume) * ELEMENT * heater


@lean_kernel
def battery_gain(ev: float) -> float:
    return ev * (STORED if ev > 0 else SPENT)


@lean_kernel
def power_to_gain(energy: float) -> float:
    """The inverse of `battery_gain`."""
    return energy / (STORED if energy > 0 else SPENT)


@lean_kernel
def load(home: Any, hvac: float, heater: float) -> float:
    """What the heat pump and the water heater draw."""
    pump = hvac * HEATING / HEATING_COP if hvac > 0 else -hvac * home.cooling / COOLING_COP
    return pump + ELEMENT * heater


@lean_kernel
def outside(value: float, low: float, high: float) -> float:
    return max(low - value, value - high, 0.0)
