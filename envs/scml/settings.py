"""What decides an SCML benchmark's worlds, and the agents that can be named in them."""

import importlib.util
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from ...errors import UsageError, unknown
from ...settings import Settings
from .agent.contexts import CONTEXTS

AGENTS = {
    "greedy": "scml.oneshot.agents:GreedyOneShotAgent",
    "rand_dist": "scml.oneshot.agents:RandDistOneShotAgent",
    "equal_dist": "scml.oneshot.agents:EqualDistOneShotAgent",
    "erratic": "scml.oneshot.agents:RandomOneShotAgent",
    "greedy_std": "scml.std.agents:GreedyStdAgent",
    "random_std": "scml.std.agents:RandomStdAgent",
    "sync_random_std": "scml.std.agents:SyncRandomStdAgent",
    "cautious": "scml_agents.scml2024.oneshot.team_miyajima_oneshot.cautious:CautiousOneShotAgent",
    "rchan": "scml_agents.scml2025.oneshot.takafam.rchan:Rchan",
    "almost_equal": "scml_agents.scml2025.oneshot.team_284.agent:AlmostEqualAgent",
}
WINNERS = ("cautious", "rchan", "almost_equal")
SPARRING = ("greedy", "rand_dist", "equal_dist", "subset_rule", "careful", "even", "nearest")
"""The twin's opponents."""
FIELDS = {name: (name,) for name in SPARRING} | {
    "builtin": SPARRING[:3],
    "seasoned": SPARRING[4:],
    "mixed": SPARRING,
}
VARIANTS = tuple(CONTEXTS)[:6]
TWIN_FACTORIES = 8
STOCK = "stock"
MAX_FACTORIES = 32

Names = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda names: [names] if isinstance(names, str) else names),
    Field(min_length=1),
]


def require_code(name: str, known: tuple[str, ...]) -> None:
    """Check a name without importing it, which only the library's process may do."""
    path = AGENTS.get(name, name) if name in known else name
    if path == name and name in known:
        return
    if not re.fullmatch(r"[^\W\d][\w.]*:\w+", path):
        raise UsageError(f"{unknown('name', name, known)} Your own is module:Class.")
    if not importlib.util.find_spec(package := re.split("[.:]", path)[0]):
        advice = " Run: pip install --no-deps scml-agents" * (package == "scml_agents")
        raise UsageError(f"{name} needs the module {package}, which was not found.{advice}")


class WorldSettings(Settings):
    contexts: Names = VARIANTS
    """A world is drawn as in the league, among those whose seat lies in one of these."""
    days: int = Field(50, ge=4, le=1000)
    """The library cannot generate a shorter world."""
    factories: tuple[int, int] = (4, 8)
    """The fewest and the most on a level."""
    seats: tuple[str, ...] = ()
    """Factories to learn, as `supplier_0` or `consumer_3`. By default one, placed by context."""
    opponents: Names = ("builtin",)
    """Each other factory is run by one of these, with equal odds. Groups: builtin, winners."""
    own_opponent: str | None = None
    """`module:Class`, added to them."""

    simulator: Literal["auto", "twin", "library"] = "auto"
    """Where training plays. `auto` is the compiled twin, if it can play these settings."""
    sparring: Names | None = None
    """Each world of the twin has one of these fields. By default, its versions of `opponents`."""
    observation_manager: str | None = None
    """`stock`, or a `module:callable` that takes a context of the library's."""
    action_manager: str | None = None
    reward_function: str | None = None
    """`module:callable`, which makes the library's kind. It is paid as the `shaped` reward."""

    @field_validator("contexts")
    @classmethod
    def _check_contexts(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if names == ("all",):
            return tuple(cls.model_fields["contexts"].default)
        for name in names:
            if name not in CONTEXTS:
                raise UsageError(unknown("context", name, [*CONTEXTS, "all"]))
        return tuple(name for name in CONTEXTS if name in names)

    @field_validator("opponents")
    @classmethod
    def _check_opponents(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in (valid := ("builtin", "winners", *AGENTS)):
                hint = "A class of your own is benchmark.own_opponent."
                raise UsageError(f"{unknown('opponent', name, valid)} {hint}")
        return names

    @field_validator("sparring")
    @classmethod
    def _check_sparring(cls, names: tuple[str, ...] | None) -> Any:
        for name in names or ():
            if name not in FIELDS:
                raise UsageError(unknown("field", name, FIELDS))
        return names

    @field_validator("observation_manager", "action_manager", "reward_function", "own_opponent")
    @classmethod
    def _check_code(cls, name: str | None, info: Any) -> str | None:
        if name is not None:
            require_code(name, (STOCK,) if info.field_name.endswith("manager") else ())
        return name

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        fewest, most = self.factories
        if not 1 <= fewest <= most <= MAX_FACTORIES:
            raise UsageError(f"factories is [fewest, most], each from 1 to {MAX_FACTORIES}")
        valid = [f"{role}_{rank}" for role in ("supplier", "consumer") for rank in range(most)]
        for name in self.seats:
            if name not in valid:
                raise UsageError(unknown("seat", name, valid))
            if self.seats.count(name) > 1:
                raise UsageError(f"the seat {name} is named twice")
        return self
