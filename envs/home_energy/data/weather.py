"""NSRDB, EPW and TMY3 files, as outdoor temperature and irradiance at every half hour.

pvlib reads each format's clock. It is handed only cells that have been checked, since it would
read a missing value as a number and could not name a line.
"""

import importlib.util
import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from ....errors import UsageError
from ...cache import remembered, source_digest
from ..physics import DAY
from .tables import Table, read_bytes

_SHIPPED = "data/723170TYA.CSV"
_TYPICAL_YEAR = 2015
"""The name given to a year that is made of months from many."""
_STEP, _LONGEST_INTERVAL, _WHOLE_DAY = 30, 360, 1440
"""Minutes."""
_TEMPERATURES, _IRRADIANCES = (-70, 70), (0, 2000)
_CLOCK = {"Year": (1900, 2200), "Month": (1, 12), "Day": (1, 31), "Hour": (0, 24)}
_EPW_HEADER_ROWS, _EPW_WIDTH = 8, 35
_EPW_TEMPERATURE, _EPW_IRRADIANCE = 6, 13
_TMY3_CLOCK = "Date (MM/DD/YYYY)", "Time (HH:MM)"

Readings = tuple[Table, Any, np.ndarray]
"""The rows of data, the local time of each, and their temperatures and irradiances."""


@dataclass(frozen=True)
class Weather:
    name: str
    values: np.ndarray
    """(steps, 2), from a midnight."""
    dates: list[date]


def read_weather(path: Path | None) -> Weather:
    name = str(path or "the default weather")
    if path is None:
        package: Any = importlib.util.find_spec("pvlib")
        path = Path(package.origin).parent / _SHIPPED
    data = read_bytes(path)
    # Importing pvlib takes longer than many a run.
    key = f"{source_digest(Path(__file__).parent)} {version('pvlib')}"
    contents = [np.frombuffer(data, np.uint8)]
    table = remembered("weather", key, contents, lambda: _half_hourly(path, data)).reshape(-1, 3)
    dates = [date.fromordinal(int(day)) for day in table[::DAY, 2]]
    return Weather(name, table[:, :2].copy(), dates)


def _half_hourly(path: Path, data: bytes) -> np.ndarray:
    """(steps, 3): temperature, irradiance, and the ordinal of the date."""
    table, times, values = _read(Table.parse(path, data))
    stamps = times.to_numpy().astype("datetime64[m]")
    days = np.arange(stamps.min(), stamps.max() + 1, dtype="datetime64[D]")
    days = np.append(days, days[-1] + 1) if len(days) else stamps[:1].astype("datetime64[D]")
    # All three formats leave out the 29th of February unless they are asked for it.
    has_leap_day = ((times.month == 2) & (times.day == 29) & (times.hour > 0)).any()
    if not has_leap_day:
        days = days[[(day.month, day.day) != (2, 29) for day in days.tolist()]]
    dated = stamps.astype("datetime64[D]")
    minutes = np.searchsorted(days, dated) * _WHOLE_DAY + (stamps - dated).astype(int)

    gaps = np.diff(minutes)
    interval = np.median(gaps) if len(gaps) else 0
    for row in np.flatnonzero((gaps != interval) | (gaps <= 0))[:1]:
        cause = "a gap" if gaps[row] > interval > 0 else "a row out of order or repeated"
        raise table.fault(row + 1, f"{cause}: {times[row + 1]} follows {times[row]}")
    if not 0 < interval <= _LONGEST_INTERVAL:
        raise UsageError(f"{path} needs rows that are at most {_LONGEST_INTERVAL} minutes apart")
    # A file that opens with the first interval's end or middle still has that day.
    grid = np.arange(0 if minutes[0] <= interval else _WHOLE_DAY, minutes[-1] + 1, _STEP)
    ordinals = np.array([day.toordinal() for day in days.tolist()])[grid // _WHOLE_DAY]
    return np.column_stack([*(np.interp(grid, minutes, column) for column in values.T), ordinals])


def _read(table: Table) -> Readings:
    for row, cells in enumerate(table.rows[:100]):
        names = {cell.lower() for cell in cells}
        if cells[0].lower() == "location" and len(cells) > 8:
            return _epw(table, row)
        if names & {name.lower() for name in _TMY3_CLOCK}:
            return _tmy3(table, row)
        if len(names & {"year", "month", "day", "hour", "minute"}) > 1:
            return _nsrdb(table, row)
    raise UsageError(
        f"{table.path} is not NSRDB, EPW or TMY3 weather: it has no header with Year, Month and "
        f"Day, no line that starts with LOCATION, and no column {_TMY3_CLOCK[0]}"
    )


def _nsrdb(whole: Table, header: int) -> Readings:
    from pvlib.iotools import read_nsrdb_psm4

    table, clock = whole.below(header), _CLOCK | {"Minute": (0, 59)}
    table.require_width(len(whole.rows[header]))
    ranges = clock | {"Temperature": _TEMPERATURES, "GHI": _IRRADIANCES}
    numbers = table.numbers([(name, whole.find(header, name), *ranges[name]) for name in ranges])
    if header < 2:
        raise whole.fault(header, "the two rows of metadata above it, with the time zone, are gone")
    zones = [
        (name, whole.find(header - 2, name), -12, 14) for name in ("Time Zone", "Local Time Zone")
    ]
    metadata = Table(whole.path, [whole.rows[header - 1]], [whole.lines[header - 1]])
    ((used, local),) = metadata.numbers(zones)
    lines = ["Time Zone,Local Time Zone,Latitude,Longitude,Elevation", "0,0,0,0,0", ",".join(clock)]
    times = _times(read_nsrdb_psm4, table, lines + _joined(_in_one_year(numbers[:, :5])))
    return table, times + np.timedelta64(round(60 * (local - used)), "m"), numbers[:, 5:]


def _epw(whole: Table, header: int) -> Readings:
    from pvlib.iotools import read_epw

    table = whole.below(header + _EPW_HEADER_ROWS - 1)
    table.require_width(_EPW_WIDTH)
    columns = [(name, column, *_CLOCK[name]) for column, name in enumerate(_CLOCK)]
    columns.append(("the dry-bulb temperature", _EPW_TEMPERATURE, *_TEMPERATURES))
    columns.append(("the global horizontal radiation", _EPW_IRRADIANCE, *_IRRADIANCES))
    numbers = table.numbers(columns)
    clock = np.pad(_in_one_year(numbers[:, :4]), [(_EPW_HEADER_ROWS, 0), (0, _EPW_WIDTH - 4)])
    # pvlib names a row by its hour's start. The format's values are for the hour's end.
    return table, _times(read_epw, table, _joined(clock)) + np.timedelta64(1, "h"), numbers[:, 4:]


def _tmy3(whole: Table, header: int) -> Readings:
    from pvlib.iotools import read_tmy3

    table = whole.below(header)
    table.require_width(len(whole.rows[header]))
    ranges = {"Dry-bulb (C)": _TEMPERATURES, "GHI (W/m^2)": _IRRADIANCES}
    values = table.numbers([(name, whole.find(header, name), *ranges[name]) for name in ranges])
    days, hours = (table.cells(whole.find(header, name)) for name in _TMY3_CLOCK)
    lines = [",".join("0" * 7), ",".join(_TMY3_CLOCK)]
    for row, (day, hour) in enumerate(zip(days, hours, strict=True)):
        parts = day.split("/"), hour.split(":")
        digits = all(part.isdigit() for part in parts[0] + parts[1])
        if not (digits and len(parts[0]) == 3 and len(parts[1]) > 1):
            raise table.fault(row, f"expected MM/DD/YYYY and HH:MM, not {day:.20} and {hour:.20}")
        lines.append(f"{parts[0][0]}/{parts[0][1]}/{_TYPICAL_YEAR},{hour}")
    return table, _times(read_tmy3, table, lines), values


def _in_one_year(clock: np.ndarray) -> np.ndarray:
    """A typical year changes its year where a real one cannot: outside a first of January."""
    clock = clock.astype(int)
    if (clock[1:, 1][np.diff(clock[:, 0]) != 0] != 1).any():
        clock[:, 0] = _TYPICAL_YEAR
    return clock


def _joined(rows: np.ndarray) -> list[str]:
    return [",".join(map(str, row)) for row in rows.tolist()]


def _times(reader: Callable[..., Any], table: Table, lines: Iterable[str]) -> Any:
    try:
        return reader(io.StringIO("\n".join(lines)))[0].index.tz_localize(None)
    except ValueError as error:
        cause = str(error).partition("You might")[0].strip()
        raise UsageError(f"{table.path} has a date or time that does not exist: {cause}") from None
