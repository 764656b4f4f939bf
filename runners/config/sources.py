"""What a user's module is made of: local source files, or an installed distribution."""

import functools
import importlib.util
import site
import sys
import sysconfig
from importlib.machinery import ModuleSpec, PathFinder
from importlib.metadata import packages_distributions
from pathlib import Path

from ...user_code import imports_in, project_files, with_local_imports
from ..store.files import sha256


def source_hashes(code: str) -> dict[str, str]:
    """Of a module, or of the file or folder at an absolute path, with what it imports."""
    if not (path := Path(code)).is_absolute():
        return _module_hashes(code)
    folder = path if path.is_dir() else path.parent
    files = project_files(path) if path.is_dir() else with_local_imports(path)
    return {file.relative_to(folder).as_posix(): sha256(file.read_bytes()) for file in files}


@functools.cache
def _module_hashes(module: str) -> dict[str, str]:
    """By module name. Cached, since a process goes on running the code it first imported."""
    home = module.partition(".")[0]
    hashes: dict[str, str] = {}
    visited = set()
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if not name or name in visited:
            continue
        visited.add(name)
        waiting.append(name.rpartition(".")[0])
        spec = _find(name)
        if not (spec and spec.has_location and spec.origin):
            continue
        if name.partition(".")[0] == home or _is_local(name, Path(spec.origin)):
            data = Path(spec.origin).read_bytes()
            if spec.origin.endswith(".py"):
                source = importlib.util.decode_source(data)
                data = source.encode()
                waiting += imports_in(source, spec.parent or "")
            hashes[name] = sha256(data)
    return hashes


@functools.cache
def distributions_of(module: str) -> list[str]:
    """The installed distributions that a module comes from. An editable one counts as local."""
    spec = None if Path(module).is_absolute() else _find(module)
    if not (spec and spec.origin) or _is_local(module, Path(spec.origin)):
        return []
    return sorted(packages_distributions().get(module.partition(".")[0], []))


def _find(name: str) -> ModuleSpec | None:
    """Unlike `importlib.util.find_spec`, this imports no parent package."""
    parent, _, last = name.rpartition(".")
    if not parent:
        return None if name == "__main__" else importlib.util.find_spec(name)
    package = _find(parent)
    if not (package and package.submodule_search_locations):
        return None
    folders = list(package.submodule_search_locations)
    spec = PathFinder.find_spec(last, folders)
    if spec and spec.origin:
        return importlib.util.spec_from_file_location(name, spec.origin)
    if spec:
        spec.submodule_search_locations = [str(Path(folder, last)) for folder in folders]
    return spec


def _is_local(name: str, path: Path) -> bool:
    top = name.partition(".")[0]
    if top == "rlbench" or top in sys.stdlib_module_names:
        return False
    installed = [*site.getsitepackages(), site.getusersitepackages(), sysconfig.get_path("stdlib")]
    return not any(path.is_relative_to(folder) for folder in installed)
