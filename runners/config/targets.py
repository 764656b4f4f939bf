"""From a `_target_` and its settings to a benchmark or an algorithm."""

import importlib
import inspect
import os
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

from ...errors import UsageError
from ...settings import Component
from .catalogue import Catalogue

Kind = TypeVar("Kind", bound=Component)

TARGET = "_target_"
TRUST = "RLBENCH_TRUST"
"""The environment variable that lists code which stored runs may import."""


@runtime_checkable
class Registered(Protocol):
    """A component whose `names_code` settings may also be keys of a library's registry."""

    @classmethod
    def is_code(cls, name: str) -> bool:
        """Whether looking `name` up imports a module that it chooses."""

    def registration(self) -> tuple[list[str], str]:
        """The modules that the registry's entry leads to, and the rest of the entry as text."""


def code_named(kind: type[Component], values: Mapping[str, Any]) -> dict[str, str]:
    """The settings among `values` that name code to import."""
    names = {key: str(values[key]) for key in kind.names_code if values.get(key)}
    if issubclass(kind, Registered):
        return {key: name for key, name in names.items() if kind.is_code(name)}
    return names


def is_built_in(target: str) -> bool:
    # Not all of `rlbench.`: in a checkout, `rlbench.exports` would reach into run folders.
    return target.startswith(("rlbench.envs.", "rlbench.runners."))


def require_trust(values: dict[str, Any], catalogue: Catalogue) -> None:
    """Refuse stored settings that name code, unless the user's own command names it too."""
    target = str(values.get(TARGET))
    if not is_built_in(target):
        _require_named({TARGET: target}, catalogue)
    kind = _locate(target, "the run's ", catalogue)
    if inspect.isclass(kind) and issubclass(kind, Component):
        # Even rlbench's own functions need naming here: the run chooses their arguments.
        code = code_named(kind, values)
        chosen = {key: name for key, name in code.items() if name != kind.model_fields[key].default}
        _require_named(chosen, catalogue)


def _require_named(code: dict[str, str], catalogue: Catalogue) -> None:
    trusted = [name.strip() for name in os.environ.get(TRUST, "").split(",") if name.strip()]
    if missing := [
        name
        for setting, name in code.items()
        if not _is_among(name, trusted) and not _is_set(setting, name, catalogue)
    ]:
        raise UsageError(
            f"this run uses code or a server from outside rlbench: {', '.join(missing)}. To allow "
            "it, pass the --config-dir whose YAML file names it, or start the command with "
            f"{TRUST}={shlex.quote(','.join(trusted + missing))}"
        )


def _is_among(name: str, trusted: list[str]) -> bool:
    """A stored path is absolute, and the user's own may be relative."""
    return name in trusted or any(name == str(Path(own).expanduser().resolve()) for own in trusted)


def _is_set(setting: str, name: str, catalogue: Catalogue) -> bool:
    spellings = [name]
    if Path(name).is_absolute():
        spellings += [relative := os.path.relpath(name), f"./{relative}"]
    return any(catalogue.sets(setting, spelling) for spelling in spellings)


def instantiate(kind: type[Kind], group: str, values: Any, catalogue: Catalogue) -> Kind:
    if not isinstance(values, dict) or not isinstance(values.get(TARGET), str):
        raise UsageError(f"{group}.{TARGET} is missing: it names the {group}'s class")
    settings = dict(values)
    target = settings.pop(TARGET)
    found = _locate(target, f"{group}.", catalogue)
    if not (inspect.isclass(found) and issubclass(found, kind)):
        raise UsageError(f"{group}.{TARGET}: {target} is not a subclass of {kind.__name__}")
    if inspect.isabstract(found):
        missing = ", ".join(sorted(found.__abstractmethods__))
        raise UsageError(f"{group}.{TARGET}: {target} does not define {missing}")
    if found.names_code:
        _reach_user_code(catalogue)
    return found.parse(settings, group)


def to_values(component: Component) -> dict[str, Any]:
    """What `instantiate` takes, with every setting spelled out."""
    kind = type(component)
    return {TARGET: f"{kind.__module__}.{kind.__name__}"} | component.model_dump(mode="json")


def _locate(target: str, owner: str, catalogue: Catalogue) -> Any:
    module, _, name = target.rpartition(".")
    if module in ("", "__main__"):
        raise UsageError(f"{owner}{TARGET}: {target} must be module.Class, in a file of its own")
    if not is_built_in(target):
        _reach_user_code(catalogue)
    try:
        return getattr(importlib.import_module(module), name)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise UsageError(f"{owner}{TARGET}: cannot import {target} ({cause})") from error


def _reach_user_code(catalogue: Catalogue) -> None:
    sys.path += [
        str(path) for path in (*catalogue.folders, Path.cwd()) if str(path) not in sys.path
    ]
