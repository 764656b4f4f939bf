"""A component's identity: everything about it that decides a result, in canonical form."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from ...settings import Component
from ..store.files import sha256
from .sources import distributions_of, source_hashes
from .targets import TARGET, Registered, code_named, is_built_in, to_values


def identity_of(component: Component) -> dict[str, Any]:
    settings = {
        name: _canonical(value)
        for name, value in component.model_dump(exclude=set(component.unfingerprinted)).items()
        if name not in component.added_later or value != component.added_later[name]
    }
    target = to_values(component)[TARGET]
    identity = {TARGET: target, "revision": component.revision, "settings": settings}
    libraries = list(component.libraries)
    sources = {} if is_built_in(target) else source_hashes(type(component).__module__)
    code = code_named(type(component), dict(component))
    # One that is outside the fingerprint names a server, which needs trust but has no source.
    names = [name for key, name in code.items() if key not in component.unfingerprinted]
    modules = [name.partition(":")[0] for name in names]
    if isinstance(component, Registered):
        behind, identity["registered"] = component.registration()
        modules += behind
    for module in modules:
        if installed := distributions_of(module):
            libraries += installed
        else:
            sources = sources | source_hashes(module)
    if libraries:
        identity["libraries"] = {name: version(name) for name in libraries}
    if sources:
        identity["sources"] = sources
    return identity


def changes(before: Any, after: Any, key: str = "") -> list[str]:
    """The dotted keys at which two identities differ."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return [] if before == after else [key.lstrip(".")]
    return [
        change
        for name in before | after
        for change in changes(before.get(name), after.get(name), f"{key}.{name}")
    ]


def _canonical(value: Any) -> Any:
    """The schema has already made `1e-4` and `0.0001` one float. A file counts by its contents."""
    if isinstance(value, Path):
        return {"sha256": sha256(value.read_bytes())}
    if isinstance(value, dict):
        return {str(key): _canonical(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_canonical(item) for item in value]
    return value + 0.0 if isinstance(value, float) else value  # -0.0 becomes 0.0.
