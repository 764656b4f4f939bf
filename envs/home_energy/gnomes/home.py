"""The `home` that users' functions are given."""

import json
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from gymnasium import spaces

from ....errors import UsageError, unknown
from ..episodes import HomeEpisodes
from ..observation import NAMES
from ..physics import DAY, OUTDOOR, SUN

STATES_FILE = "data/state_action.json"
_COUNTS = ("leaving_horizon", "returning_horizon", "occupancy_status", "time_of_day")
_STATES = (*NAMES, "day_of_week", "occupancy")
_ACTIONS = ("hvac_setpoint", "wh_setpoint", "ev_charge")


class ObsDict(dict[str, float]):
    """It also answers for the keys that it does not list, since more would break saved models."""

    unlisted: dict[str, float]

    def __missing__(self, key: str) -> float:
        return self.unlisted[key]

    def get(self, key: str, default: Any = None) -> Any:
        return super().get(key, self.unlisted.get(key, default))


class Home:
    obs_dict: ObsDict
    timestep: int

    def __init__(self, episodes: HomeEpisodes, states: tuple[str, ...]) -> None:
        self.num_timesteps = episodes.rules.horizon
        self.observation_space = episodes.spec.obs_spaces[0]
        self.action_space = episodes.spec.action_space
        weather = episodes.world.weather
        series = weather.values.view()
        series.flags.writeable = False
        self.home = SimpleNamespace(all_oat=series[:, OUTDOOR], all_ghi=series[:, SUN])
        self._dates = weather.dates
        self._unlisted = [name for name in _STATES if name not in states]

    def show(self, readings: list[float], day: int, step: int) -> None:
        seen = self.obs_dict = ObsDict(zip(NAMES, readings, strict=True))
        for name in _COUNTS:
            seen[name] = int(seen[name])
        seen["day_of_week"] = self._dates[day + step // DAY].weekday()
        seen["occupancy"] = seen["occupancy_status"]
        seen.unlisted = {name: seen.pop(name) for name in self._unlisted}
        self.timestep = step

    def follow(self, episodes: HomeEpisodes, agent: int = 0) -> None:
        """Show a batch's first episode."""
        books = episodes.books
        self.show(episodes.readings(agent)[0].tolist(), int(books.day[0]), int(books.step[0]))


def actions_space() -> spaces.Box:
    return spaces.Box(-1, 1, (len(_ACTIONS),))


def states_beside(script: Path) -> Path | None:
    path = script.parent / STATES_FILE
    return path if path.is_file() else None


def read_states(path: Path | None) -> tuple[str, ...]:
    """The keys that `obs_dict` lists. One that the file does not mention keeps its default."""
    if path is None:
        return NAMES
    try:
        chosen = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid JSON: {error}") from None
    for kind, names in {"states": _STATES, "actions": _ACTIONS}.items():
        flags = chosen.setdefault(kind, {}) if isinstance(chosen, dict) else None
        if not (isinstance(flags, dict) and all(isinstance(flag, bool) for flag in flags.values())):
            raise UsageError(f'{path}: "{kind}" must map names to true or false')
        for name in (name for name in flags if flags[name] and name not in names):
            raise UsageError(f"{path}: {unknown(kind[:-1], name, names)}")
    for name in (name for name in _ACTIONS if not chosen["actions"].get(name, True)):
        raise UsageError(f"{path} turns off {name}, but a player always has all three actions")
    return tuple(name for name in _STATES[:-1] if chosen["states"].get(name, name in NAMES))
