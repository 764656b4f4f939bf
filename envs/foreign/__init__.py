"""A user's PettingZoo parallel environment as a benchmark."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from pydantic import BeforeValidator, Field, JsonValue, model_validator

from ...errors import UsageError
from ...settings import import_code
from ..benchmark import Horizon
from ..contract import Benchmark, Episodes, Reward, Spec
from ..game import product_spec
from ..temporal.formula import tidy
from ..temporal.objectives import Objectives
from .batch import ForeignEpisodes
from .rehearsal import blaming, rehearse
from .source import Source


class PettingZoo(Benchmark):  # type: ignore[no-redef]  # Pydantic's plugin has `kwargs` too.
    libraries: ClassVar[tuple[str, ...]] = ("pettingzoo",)
    names_code: ClassVar[tuple[str, ...]] = ("id", "labeller")

    id: str = ""
    """A module that has `parallel_env`, or `module:callable`."""
    kwargs: dict[str, JsonValue] = Field(default_factory=dict)
    """What that is called with."""
    horizon: Horizon | None = None
    """A time limit, besides any that the environment has."""
    clock: bool = False
    """Whether observations end with the share of the horizon that is left."""
    labeller: str | None = None
    """`module:callable`, which says after each step which propositions hold."""
    propositions: tuple[str, ...] = ()
    formulas: dict[str, Annotated[str, BeforeValidator(tidy)]] = Field(default_factory=dict)
    """An LTLf objective for each agent. With them, the environment's reward is the shaped one."""

    @cached_property
    def source(self) -> Source:
        self._check_settings()
        factory = self._code("id", "parallel_env")
        labeller = self._code("labeller") if self.labeller else None
        with blaming(self.id):
            return Source(factory, self.kwargs, labeller, self.propositions, self.horizon)

    @cached_property
    def spec(self) -> Spec:
        source = self.source
        plain = Spec(
            agents=source.agents,
            obs_spaces=tuple(seat.obs_space for seat in source.seats),
            action_space=source.action_space,
            turn_based=False,
            payoff="return",
            payoff_range=(-math.inf, math.inf),
            has_shaped_reward=False,
            horizon=self.horizon,
            propositions=self.propositions,
        )
        objectives = None
        if self.formulas:
            objectives = Objectives(self.formulas, plain.agents, self.propositions)
        return product_spec(plain, objectives, self.clock)

    def episodes(
        self, seeds: np.ndarray, *, reward: Reward = "objective", cut_short: bool = False
    ) -> Episodes:
        return ForeignEpisodes(
            self.source, self.spec, seeds, reward=reward, cut_short=cut_short, clock=self.clock
        )

    @model_validator(mode="after")
    def _rehearse(self) -> Self:
        with blaming(self.id):
            rehearse(self.source)
        return self

    def _check_settings(self) -> None:
        if not self.id:
            raise UsageError("add benchmark.id=MODULE, where the module has parallel_env")
        if self.clock and not self.horizon:
            raise UsageError("clock needs a horizon to count down from")
        if (self.labeller or self.propositions or self.formulas) and not (
            self.labeller and self.propositions
        ):
            raise UsageError("labels and formulas need both a labeller and its propositions")
        if len(set(self.propositions)) < len(self.propositions):
            raise UsageError("propositions: a name is listed twice")

    def _code(self, setting: str, default: str | None = None) -> Callable[..., Any]:
        try:
            return import_code(getattr(self, setting), default)
        except UsageError as error:
            raise UsageError(f"{setting}: {error}") from None
