"""Users' code that is named by a path: which files it is made of, and running it apart."""

import ast
import importlib.util
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from .errors import UsageError

MAX_FILES, MAX_BYTES = 5000, 500_000_000
_BY_PRODUCTS = ("__pycache__", "exports", "outputs")
_LOGS = (".log", ".out", ".err")


def imports_in(source: str | bytes, package: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (package or not node.level):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def with_local_imports(script: Path) -> list[Path]:
    """A file, and the modules in its folder that it imports, directly or not."""
    folder, found = script.parent, [script]
    for file in found:
        package = ".".join(file.parent.relative_to(folder).parts)
        try:
            names = list(imports_in(file.read_bytes(), package))
        except (SyntaxError, ImportError):
            continue  # Running it will name the fault.
        for parts in (name.split(".") for name in names if not name.startswith("rlbench")):
            for stem in (folder.joinpath(*parts[: end + 1]) for end in range(len(parts))):
                for module in (stem.with_suffix(".py"), stem / "__init__.py"):
                    if module not in found and module.is_file():
                        found.append(module)
    return sorted(found)


def project_files(folder: Path) -> list[Path]:
    """All but hidden files, logs, virtual environments and results.

    Beside a `submission` folder, only `training` and Python files count, so that whatever a
    command writes at the top changes nothing.
    """
    found, size = [], 0
    for place, folders, names in os.walk(folder, followlinks=True):
        if "pyvenv.cfg" in names or re.fullmatch(r"seed_\d+", Path(place).name):
            folders.clear()
            continue
        if place == str(folder) and "submission" in folders:
            folders[:] = [name for name in folders if name in ("submission", "training")]
            names = [name for name in names if name.endswith(".py")]
        folders[:] = [name for name in folders if name[0] != "." and name not in _BY_PRODUCTS]
        for path in (Path(place, name) for name in names):
            if path.name[0] != "." and path.suffix not in _LOGS and path.is_file():
                found.append(path)
                size += path.stat().st_size
        if len(found) > MAX_FILES or size > MAX_BYTES:
            raise UsageError(
                f"{folder} is over the limit of {MAX_FILES:,} files or {MAX_BYTES:,} bytes"
            )
    return sorted(found)


class Namespace:
    """Inside `with`, modules in `folders` can be imported, and what is printed goes to stderr.

    Those modules are its own, so two users' `helpers`, or two seeds' copies of one, never mix.
    """

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = [str(folder) for folder in folders]
        self._modules: dict[str, ModuleType] = {}
        self._depth = 0

    def run(self, path: Path, name: str) -> ModuleType:
        """The file as module `name`, from its source and never from stale bytecode."""
        spec: Any = importlib.util.spec_from_file_location(name, path)
        with self:
            self._displaced.setdefault(name, sys.modules.get(name))
            module = self._modules[name] = sys.modules[name] = importlib.util.module_from_spec(spec)
            exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
        return module

    def owns(self, filename: str) -> bool:
        inside = any(Path(filename).is_relative_to(folder) for folder in self._folders)
        ours = Path(filename).is_relative_to(Path(__file__).parent / "envs")
        return inside and not ours and "site-packages" not in filename

    def __enter__(self) -> None:
        self._depth += 1
        if self._depth == 1:
            self._outside = sys.path, sys.stdout, sys.dont_write_bytecode
            sys.path, sys.stdout = self._folders + sys.path, sys.stderr
            sys.dont_write_bytecode = True
            self._displaced = {name: sys.modules.get(name) for name in self._modules}
            sys.modules.update(self._modules)
            self._count = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        if self._depth:
            return
        if len(sys.modules) != self._count:
            for name in list(sys.modules)[self._count :]:
                if self._is_local(name):
                    self._modules[name] = sys.modules[name]
        for name in self._modules:
            sys.modules.pop(name, None)
        sys.modules.update({name: module for name, module in self._displaced.items() if module})
        sys.path, sys.stdout, sys.dont_write_bytecode = self._outside

    def _is_local(self, name: str) -> bool:
        spec, top = getattr(sys.modules[name], "__spec__", None), name.partition(".")[0]
        if not spec or top == "rlbench":
            return False
        places = [spec.origin] if spec.origin else spec.submodule_search_locations or []
        return any(
            str(place).startswith(f"{folder}{os.sep}{top}")
            for place in places
            for folder in self._folders
        )
