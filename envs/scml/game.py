"""The game itself: from settings to episodes, in the library or in the twin."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np
from gymnasium import spaces
from pydantic import model_validator

from ...errors import UsageError, require_extra
from ..contract import Benchmark, Episodes, Policy, Reward, Spec
from .agent import dates, managers
from .agent.contexts import Place, most_similar
from .hosted import Hosted
from .layouts import Layouts
from .library.messages import Order
from .settings import (
    AGENTS,
    FIELDS,
    SPARRING,
    STOCK,
    TWIN_FACTORIES,
    WINNERS,
    WorldSettings,
    require_code,
)

_FAR_ABOVE_ANY_OBSERVATION = 1e6
_PLUG_INS = ("observation_manager", "action_manager", "reward_function")


class Market(Benchmark, WorldSettings):
    evaluation_defaults: ClassVar[dict[str, int]] = {
        "points": 2,
        "validation_episodes": 4,
        "test_episodes": 12,
    }
    names_code: ClassVar[tuple[str, ...]] = (*_PLUG_INS, "own_opponent")
    charted: ClassVar[bool] = True

    standard: ClassVar[bool] = False
    builtin: ClassVar[tuple[str, ...]] = ("greedy", "rand_dist", "equal_dist")

    _hosted: tuple[str | None, ...] = ()
    """For each seat, the library agent that plays it in place of a policy, if any."""

    @property
    def libraries(self) -> tuple[str, ...]:  # type: ignore[override]
        return ("scml", "negmas", *["scml-agents"] * any(name in WINNERS for name in self.field))

    @classmethod
    def is_code(cls, name: str) -> bool:
        return name != STOCK

    def registration(self) -> tuple[list[str], str]:
        return [], ""

    @property
    def field(self) -> list[str]:
        groups = {"builtin": self.builtin, "winners": WINNERS}
        names = [name for group in self.opponents for name in groups.get(group, [group])]
        return names + ([self.own_opponent] if self.own_opponent else [])

    @cached_property
    def layouts(self) -> Layouts:
        return Layouts(self, (2, 3) if self.standard else (2,))

    @cached_property
    def spec(self) -> Spec:
        defaults = dates if self.standard else managers
        names, bound = defaults.OBSERVATIONS, _FAR_ABOVE_ANY_OBSERVATION
        seen, actions = self._plugged_in_spaces()
        size = len(names) if seen is None else math.prod(seen.shape) + len(managers.PLACE)
        agents = self.seats or ("player_0",)
        return Spec(
            agents=agents,
            obs_spaces=(spaces.Box(-bound, bound, (size,)),) * len(agents),
            action_space=spaces.Box(-1, 1, (len(defaults.ACTIONS),))
            if actions is None
            else actions,
            turn_based=len(agents) > 1,
            payoff="return",
            payoff_range=(-math.inf, math.inf),
            has_shaped_reward=True,
            horizon=None,
            obs_names=names if seen is None else (),
        )

    def episodes(
        self, seeds: np.ndarray, *, reward: Reward = "objective", cut_short: bool = False
    ) -> Episodes:
        by_day = cut_short and reward == "shaped" and not (self.standard or self.reward_function)
        if self.simulator == "library" or self._beyond_the_twin():
            from .library.episodes import LibraryEpisodes

            return LibraryEpisodes(self.spec, self.order, seeds, reward, by_day)
        from .twin.episodes import TwinEpisodes

        fields = [FIELDS[name] for name in self.sparring] if self.sparring else [self.field]
        return TwinEpisodes(self.spec, self.layouts, fields, self.days, seeds, reward, by_day)

    def order(self, seed: int) -> Order:
        layout, field = self.layouts.draw(seed), self.field
        names: list[str | None] = [field[pick] for pick in layout.opponents(len(field))]
        for seat, factory in enumerate(layout.seats):
            names[factory] = self._hosted[seat] if self._hosted else None
        classes = [name and AGENTS.get(name, name) for name in names]
        plug_ins = (getattr(self, name) for name in _PLUG_INS)
        return Order(self.standard, seed, self.days, layout.sizes, classes, layout.seats, *plug_ins)

    @property
    def needs_shaped_reward(self) -> bool:
        return self.reward_function is not None

    @cached_property
    def scored_on(self) -> Self:
        return self._changed(simulator="library", reward_function=None)

    @property
    def arena(self) -> Self:
        return self._changed(simulator="auto", sparring=None, **dict.fromkeys(_PLUG_INS))

    def hosting(self, policies: Sequence[Policy]) -> Self:
        copy = self.model_copy()
        copy._hosted = tuple(it.agent if isinstance(it, Hosted) else None for it in policies)
        return copy

    def by_context(self) -> dict[str, Benchmark]:
        return {} if self.seats else {name: self._changed(contexts=name) for name in self.contexts}

    def context_of(self, obs: np.ndarray, names: Sequence[str]) -> str:
        return most_similar(Place(*obs[-len(managers.PLACE) :].tolist()), names)

    def _changed(self, **changes: Any) -> Self:
        return self.parse(self.model_dump() | changes)

    def _beyond_the_twin(self) -> str | None:
        if self.standard:
            return "it plays only the OneShot game"
        if plugged_in := [name for name in _PLUG_INS if getattr(self, name)]:
            return f"{plugged_in[0]} needs the library"
        if self.factories[1] > TWIN_FACTORIES:
            return f"it has room for {TWIN_FACTORIES} factories on a level"
        if not self.sparring and (missing := [it for it in self.field if it not in SPARRING]):
            return f"it has no {missing[0]}; choose its opponents with benchmark.sparring"
        return None

    def _plugged_in_spaces(self) -> list[Any]:
        """The spaces of managers that are not the default ones. Only those need the library."""
        names = self.observation_manager, self.action_manager
        if not any(names):
            return [None, None]
        from .library.client import connection

        roles = {0.0, 1.0} if self.seats else {place.role for place in self.layouts.places}
        first, *others = (connection().request("spaces", *names, role) for role in sorted(roles))
        if any(other != first for other in others):
            raise UsageError(
                "the managers' spaces differ by role; choose benchmark.contexts of one"
            )
        for space in first:
            if not isinstance(space, spaces.Box | spaces.MultiDiscrete | spaces.Discrete | None):
                raise UsageError(
                    f"a manager's space is Box, Discrete or MultiDiscrete, not {space}"
                )
        return first

    @model_validator(mode="after")
    def _check_what_it_needs(self) -> Self:
        require_extra("scml", "scml")
        for name in self.field:
            require_code(name, tuple(AGENTS))
        wanted = self.simulator == "twin" or (self.simulator == "auto" and self.sparring)
        if wanted and (reason := self._beyond_the_twin()):
            raise UsageError(
                f"the twin cannot play this: {reason}. Set benchmark.simulator=library"
            )
        _ = self.layouts
        return self
