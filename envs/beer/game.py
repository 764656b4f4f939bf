"""The game itself: from settings to episodes."""

import math
from functools import cached_property
from typing import Annotated, ClassVar

import numpy as np
from gymnasium import spaces
from pydantic import BeforeValidator

from ..contract import Benchmark, Reward, Spec
from .draws import Streamed
from .episodes import BeerEpisodes
from .laws import Conditions, draw_conditions
from .observation import NAMES
from .published import named_conditions
from .settings import BeerSettings, scenario_name

_FAR_ABOVE_ANY_OBSERVATION = 1e12


class BeerGame(Benchmark, BeerSettings):
    evaluation_defaults: ClassVar[dict[str, int]] = {"test_episodes": 1000}
    charted: ClassVar[bool] = True

    scenario: Annotated[str, BeforeValidator(scenario_name)] | None = None
    """Play this scenario in every episode."""

    @cached_property
    def spec(self) -> Spec:
        bound = _FAR_ABOVE_ANY_OBSERVATION
        return Spec(
            agents=self.seats,
            obs_spaces=(spaces.Box(-bound, bound, (len(NAMES),)),) * len(self.seats),
            action_space=spaces.Discrete(self.max_order + 1),
            turn_based=False,
            payoff="return",
            payoff_range=(-math.inf, 0.0),
            has_shaped_reward=False,
            horizon=self.horizon,
            obs_names=NAMES,
            ordered_actions=True,
        )

    def episodes(
        self, seeds: np.ndarray, *, reward: Reward = "objective", cut_short: bool = False
    ) -> BeerEpisodes:
        return self.episodes_under(self.conditions(seeds))

    def named_episode(self, name: str) -> BeerEpisodes:
        return self.episodes_under(named_conditions(self, [scenario_name(name)]))

    def episodes_under(self, conditions: Conditions) -> BeerEpisodes:
        return BeerEpisodes(self, self.spec, conditions, self.conditions)

    def conditions(self, seeds: np.ndarray) -> Conditions:
        if self.scenario:
            return self._pinned.take(np.zeros(len(seeds), np.int64))
        return draw_conditions(self, Streamed(seeds), self.demand)

    @cached_property
    def _pinned(self) -> Conditions:
        return named_conditions(self, [str(self.scenario)])
