"""Hydra overrides, each read as one axis of a sweep."""

import itertools
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import QuotedString, Transformer
from hydra.errors import HydraException

from ...errors import UsageError
from .catalogue import LAUNCHER

MAX_RUNS = 100_000
MAX_LENGTH = 100_000

Axes = dict[str, list[Any]]
"""The values that each dotted key takes."""

_TEXT_KEY = re.compile(r"tag|init_from|benchmark\.scenario|benchmark\.(formulas|thresholds)\..+")
"""Hydra's grammar rejects `!` and brackets, and would turn the tag `1e3` into 1000.0."""

_SHELL_KEY = re.compile(r"launcher\.(setup|command|options)")
"""Text for a shell or for sbatch, with commas and `${...}` of its own."""
_LIST_OR_QUOTED = re.compile(r"""\[.*\]|"[^"]*"|'[^']*'|null""")

_PATH = re.compile(r"(~/|[^~])[^,]*[./][^,]*[^\d,]|~/[^,]*")
"""It also rejects file names such as `~/météo (1).csv`. What names a real file is taken as is."""

_QUOTING = (
    "Put a value with spaces or symbols in single quotes, as in "
    "'benchmark.formulas.player_0=G !collision' or seed='range(5)'."
)


def is_override(word: Any) -> bool:
    """Among arguments that may also be folders, whose names can hold an equals sign too."""
    return isinstance(word, str) and "=" in word and not Path(word).is_dir()


def is_launcher_key(key: str) -> bool:
    return key.partition(".")[0] == LAUNCHER


def parse_overrides(overrides: Iterable[str]) -> Axes:
    axes: Axes = {}
    for override in overrides:
        if not isinstance(override, str):
            raise UsageError(f"give each override as a string of its own, not as {override!r:.80}")
        key, equals, text = override.partition("=")
        key = key.lstrip("+")
        if key.startswith("~"):
            raise UsageError(f"settings cannot be deleted; to empty one, write {key[1:]}={{}}")
        if not equals or not re.fullmatch(r"[\w-]+(\.[\w-]+)*", key):
            raise UsageError(
                f"{override!r:.80} is not a setting like benchmark=stag_hunt. {_QUOTING}"
            )
        axes.pop(key, None)  # The last word wins, also over a setting that contains this one.
        axes[key] = _values(key, text)
    return axes


def keyword_axes(settings: Mapping[str, Any]) -> Axes:
    """Python keywords, of which a list or a range sweeps."""
    axes = {}
    for key, given in settings.items():
        value = given.tolist() if isinstance(given, np.ndarray) else given
        axes[key] = _limited(key, value) if isinstance(value, list | range) else [value]
    return axes


def _values(key: str, text: str) -> list[Any]:
    if len(text) > MAX_LENGTH or text.count("[") + text.count("{") + text.count("(") > 1000:
        raise UsageError(f"{key}: the value is too long")
    if _TEXT_KEY.fullmatch(key) and not text.startswith(("'", '"')):
        return [part.strip() for part in text.split(",")] if key != "tag" else [text]
    if _SHELL_KEY.fullmatch(key) and not _LIST_OR_QUOTED.fullmatch(text):
        return [text]
    if _PATH.fullmatch(text) and os.path.lexists(Path(text).expanduser()):
        return [text]
    try:
        override = OverridesParser.create().parse_overrides([f"key={text}"])[0]
        if not override.is_sweep_override():
            return [override.value()]
        return _limited(key, map(_plain, override.sweep_iterator(Transformer.identity)))
    except (HydraException, RecursionError) as error:
        cause = str(error).splitlines()[0]
        raise UsageError(f"{key}: cannot read {text!r:.80} ({cause:.200}). {_QUOTING}") from None


def _plain(value: Any) -> Any:
    if isinstance(value, QuotedString):
        return value.text
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return value


def _limited(key: str, sweep: Iterable[Any]) -> list[Any]:
    values = list(itertools.islice(sweep, MAX_RUNS + 1))
    if not values:
        raise UsageError(f"{key}: the sweep is empty")
    if len(values) > MAX_RUNS:
        raise UsageError(f"{key}: the sweep is over the limit of {MAX_RUNS:,} runs")
    return values
