"""Turning config files and overrides into plain values."""

import contextlib
import copy
import functools
import json
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import hydra
import yaml
from hydra.core.global_hydra import GlobalHydra
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ...errors import UsageError
from .catalogue import BUILT_IN, GROUPS, LAUNCHER, Catalogue
from .overrides import Axes, parse_overrides


@dataclass(frozen=True)
class Composed:
    """One choice of config files, merged, with interpolations still unresolved."""

    choices: dict[str, str | None]
    values: dict[str, Any]
    sweep: Axes
    launcher: Any = None
    """Kept apart from `values`: it decides no result, and its `${...}` belong to a shell."""

    def resolve(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        values = copy.deepcopy(self.values)
        for key, value in overrides.items():
            for name in reversed(key.split(".")):
                value = {name: value}
            values = merged(values, value)
        if "${" not in str(values):
            return values
        with _as_usage_error():
            return OmegaConf.to_container(OmegaConf.create(values), resolve=True)  # type: ignore[return-value]


def compose(catalogue: Catalogue, choices: Mapping[str, str]) -> Composed:
    """Files are read once for a catalogue, so an edit does not reach a command that is running."""
    return _compose(catalogue, tuple(sorted(choices.items())))


@functools.lru_cache(maxsize=64)
def _compose(catalogue: Catalogue, pairs: tuple[tuple[str, str], ...]) -> Composed:
    choices = dict(pairs)
    catalogue.check_files()
    for group, name in choices.items():
        catalogue.require(group, name)
    # An experiment's keys are top-level ones, with or without Hydra's @package header.
    packages = {group: group for group in GROUPS} | {"experiment": "experiment@_global_"}
    overrides = [f"{packages[group]}={_quoted(name)}" for group, name in choices.items()]
    folders = ",".join(_quoted(f"file://{folder}") for folder in catalogue.folders)
    with _own_hydra(), _as_usage_error():
        config = hydra.compose(
            "train", [*overrides, f"hydra.searchpath=[{folders}]"], return_hydra_config=True
        )
        sweep = config.hydra.sweeper.params or {}
        chosen = {group: config.hydra.runtime.choices[packages[group]] for group in GROUPS}
        keys = [key for key in config if key != "hydra"]
        values: Any = OmegaConf.to_container(OmegaConf.masked_copy(config, keys))  # type: ignore[arg-type]
        launcher = values.pop(LAUNCHER, None) or {}
        axes = parse_overrides(f"{key}={value}" for key, value in sweep.items())
        return Composed(chosen, values, axes, launcher)


def merged(base: Any, change: Any) -> Any:
    """`change` laid over `base`, key by key. An empty dict clears what it is laid over."""
    if not (isinstance(base, dict) and isinstance(change, dict) and change):
        return change
    return base | {key: merged(base.get(key), value) for key, value in change.items()}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


@contextlib.contextmanager
def _own_hydra() -> Iterator[None]:
    """Hydra is a singleton, and the calling program may be using it too."""
    shared = GlobalHydra.instance()
    theirs, shared.hydra = shared.hydra, None
    try:
        with (
            hydra.initialize_config_dir(str(BUILT_IN), version_base="1.3"),
            warnings.catch_warnings(),
        ):
            warnings.filterwarnings("ignore", message=".*Defaults list is missing `_self_`")
            yield
    finally:
        GlobalHydra.instance().hydra = theirs


@contextlib.contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError) as error:
        cause = f"\n{error.__cause__}" if error.__cause__ else ""
        if "Could not find 'experiment/" in str(error):
            cause += "\nAn experiment chooses a group with `- override /benchmark: NAME`."
        raise UsageError(str(error).split("\nConfig search path")[0].strip() + cause) from None
