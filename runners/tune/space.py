"""The values that a search may give each setting."""

import json
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from ...errors import UsageError, unknown
from ..config.overrides import Axes, parse_overrides

MAX_CHOICES = 1000
RANGES = ("linear", "log", "integers", "log_integers")
FORMS = (
    "linear(0, 1), log(1e-4, 1e-1), integers(1, 8), log_integers(16, 512) or choice([64], [64, 64])"
)

_CALL = re.compile(r"\s*(\w+)\s*\((.*)\)\s*")
_NUMBERS = re.compile(r"[-+\d.eE_,\s]+")
_HYDRA_SWEEPS = ("choice", "range", "sort", "shuffle")


@dataclass(frozen=True)
class Range:
    """The numbers from `low` to `high`, both included."""

    kind: str
    low: float
    high: float

    @classmethod
    def parse(cls, key: str, kind: str, arguments: str) -> Self:
        if kind not in RANGES:
            raise UsageError(f"{key}: {unknown('range', kind, RANGES)}")
        try:
            low, high = map(float, arguments.split(","))
        except ValueError:
            raise UsageError(f"{key}: {kind}(LOW, HIGH) takes two numbers") from None
        if not (low < high and math.isfinite(high - low)):
            raise UsageError(f"{key}: {kind}(LOW, HIGH) needs finite bounds, with LOW below HIGH")
        span = cls(kind, low, high)
        if span.log and low <= 0:
            raise UsageError(f"{key}: {kind}(LOW, HIGH) needs LOW above 0")
        if span.whole and not (low.is_integer() and high.is_integer()):
            raise UsageError(f"{key}: {kind}(LOW, HIGH) takes whole numbers")
        return cls(kind, int(low), int(high)) if span.whole else span

    @property
    def log(self) -> bool:
        return self.kind.startswith("log")

    @property
    def whole(self) -> bool:
        return self.kind.endswith("integers")

    @property
    def size(self) -> float:
        return self.high - self.low + 1 if self.whole else math.inf

    @property
    def probes(self) -> list[Any]:
        """Values to validate. One is a fraction, which a whole-number setting refuses."""
        inside = [] if self.whole else [self.low + (self.high - self.low) / math.pi]
        return [self.low, self.high, *inside]

    def value_of(self, drawn: Any) -> Any:
        """Rounded to a thousandth of the range or finer, so that a paper can print it whole."""
        if self.whole:
            return int(drawn)
        width = drawn * math.log(self.high / self.low) if self.log else self.high - self.low
        return min(max(round(float(drawn), 3 - math.floor(math.log10(width))), self.low), self.high)

    def drawn_for(self, value: Any) -> Any:
        return value

    def __str__(self) -> str:
        return f"{self.kind}({self.low!r}, {self.high!r})"


@dataclass(frozen=True)
class Choice:
    """Values in no order. The sampler draws their positions, since it cannot hold a list."""

    probes: list[Any]

    @property
    def size(self) -> int:
        return len(self.probes)

    def value_of(self, drawn: Any) -> Any:
        return self.probes[drawn]

    def drawn_for(self, value: Any) -> Any:
        return self.probes.index(value)

    def __str__(self) -> str:
        return f"choice({', '.join(map(written, self.probes))})"


Dimension = Range | Choice
Space = dict[str, Dimension]
Point = dict[str, Any]
"""A value for each key of a space."""


def size_of(space: Space) -> float:
    return math.prod(float(dimension.size) for dimension in space.values())


def written(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=str)


def parse_search(overrides: Iterable[str]) -> Axes:
    """`parse_overrides`, but a range, which Hydra's grammar does not know, is kept as text."""

    def quoted(override: str) -> str:
        key, _, text = str(override).partition("=")
        if "interval(" in text:
            raise UsageError(f"{key}: write a range as one of {FORMS}")
        return f"{key}={written(text)}" if _range_in(text) else override

    return parse_overrides(map(quoted, overrides))


def dimension_of(key: str, values: list[Any]) -> Dimension | None:
    """None for a setting that is fixed."""
    if len(values) == 1:
        call = _range_in(values[0])
        return Range.parse(key, *call) if call else None
    if len(values) > MAX_CHOICES:
        raise UsageError(f"{key}: over the limit of {MAX_CHOICES:,} choices; search a range")
    distinct = dict.fromkeys(map(written, values))
    if len(distinct) < 2:
        raise UsageError(f"{key}: give two or more different choices, as in choice([64], [64, 64])")
    return Choice([json.loads(text) for text in distinct])


def _range_in(value: Any) -> tuple[str, str] | None:
    """The kind and arguments of a range, or of what looks like an attempt at one."""
    if not (isinstance(value, str) and (call := _CALL.fullmatch(value))):
        return None
    kind, arguments = call[1].lower(), call[2]
    meant = kind in RANGES or (kind not in _HYDRA_SWEEPS and _NUMBERS.fullmatch(arguments))
    return (kind, arguments) if meant else None
