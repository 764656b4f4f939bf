"""Grouping runs, and naming each group by the settings that set it apart."""

import collections
import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ..store.files import json_sha256
from ..store.manifest import Manifest

Item = TypeVar("Item")

_LONGEST = 40


def method_of(manifest: Manifest) -> dict[str, Any]:
    identity, parent = manifest.identity, manifest.parent
    start = "none"
    if parent:
        shared = parent.seed == manifest.seed
        start = parent.family[:12] if shared else f"{parent.fingerprint[:12]}/seed_{parent.seed}"
    own = {"steps": identity["steps"], "init_from": start, "evaluation": identity["evaluation"]}
    trained_on = {"benchmark": settings_of(identity["benchmark"])}
    return settings_of(identity["algorithm"]) | _flat(own | trained_on)


def settings_of(identity: dict[str, Any]) -> dict[str, Any]:
    rest = {key: value for key, value in identity.items() if key != "settings"}
    if "sources" in rest:
        rest["sources"] = json_sha256(rest["sources"])[:12]
    return _flat(identity["settings"] | rest)


def _flat(tree: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        flat |= (
            _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        )
    return flat


def grouped(runs: Sequence[Item], key: Callable[[Item], str]) -> list[list[Item]]:
    groups = collections.defaultdict(list)
    for run in runs:
        groups[key(run)].append(run)
    return list(groups.values())


def labels(items: list[tuple[str, dict[str, Any]]]) -> list[str]:
    """Each name, followed by the settings that vary among the items of that name."""
    first: dict[str, dict[str, Any]] = {}
    varying: dict[str, set[str]] = collections.defaultdict(set)
    for name, settings in items:
        other = first.setdefault(name, settings)
        varying[name] |= {key for key in settings | other if settings.get(key) != other.get(key)}
    return [
        " ".join([name, *(f"{key}={_shown(settings.get(key))}" for key in sorted(varying[name]))])
        for name, settings in items
    ]


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return value
    text = json.dumps(value, separators=(",", ":"))
    return text if len(text) <= _LONGEST else f"{text[:12]}..#{json_sha256(value)[:6]}"
