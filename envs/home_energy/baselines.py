"""Controllers that need no training. No hook changes what they see."""

from collections.abc import Callable
from typing import Any

import numpy as np
from pydantic import Field

from ...errors import UsageError
from ..agents.baseline import Baseline
from ..contract import Benchmark, Episodes, Policy, State
from .episodes import HomeEpisodes
from .game import HomeGame
from .observation import column


class Controller(Policy):
    """It reads the episodes themselves, and so is played only by rlbench's own commands."""

    greedy = True

    def __init__(self, decide: Callable[[HomeEpisodes, int], np.ndarray]) -> None:
        self._decide = decide
        self._seat: tuple[HomeEpisodes, int] | None = None

    def look_at(self, episodes: Episodes, agent: int) -> None:
        assert isinstance(episodes, HomeEpisodes)
        self._seat = episodes, agent

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        return self._decide(*self._take_seat()), memory

    def state(self) -> State:
        return {}

    def _take_seat(self) -> tuple[HomeEpisodes, int]:
        seat, self._seat = self._seat, None
        if seat is None:
            raise UsageError("this policy reads its home, so `look_at` must come before each `act`")
        return seat


class HomeBaseline(Baseline):
    def check(self, benchmark: Benchmark) -> None:
        if not isinstance(benchmark, HomeGame):
            raise UsageError("it controls a home of home_energy")


class Thermostat(HomeBaseline):
    """A home without smart controls. The heat pump keeps to the cheap edge of the band, the tank
    heats fully while it is below the middle of its own, and the vehicle charges on arrival.
    """

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Policy:
        return Controller(thermostat)


def thermostat(episodes: HomeEpisodes, agent: int) -> np.ndarray:
    seen, homes = episodes.readings(agent), episodes.books.homes[:, agent]
    actions = np.ones((len(seen), 3), np.float32)
    actions[:, 0] = column(seen, "t_out") >= homes["room_high"]
    actions[2 * column(seen, "t_wh") >= homes["tank_low"] + homes["tank_high"], 1] = -1
    return actions


class RecedingHorizon(HomeBaseline):
    steps_ahead: int = Field(12, ge=1, le=96)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Policy:
        from .planning.receding import receding_actions

        def decide(episodes: HomeEpisodes, agent: int) -> np.ndarray:
            known = episodes.rules, episodes.books, episodes.world.weather.values
            return receding_actions(*known, agent, self.steps_ahead)

        return Controller(decide)
