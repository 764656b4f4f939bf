"""Numba compilation, with a disk cache that cannot go stale."""

import functools
import hashlib
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import binding
from numba.core import caching, compiler, serialize
from numba.core.runtime import rtsys

from .disk_cache import cache_root, read_entry, write_entry

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile `function` on its first call. rlbench's own kernels are cached on disk."""
    return _compiled(function)


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no array and returns none, and is merged into its callers.

    It counts no references, which would take two atomic operations per array and call.
    """
    return _compiled(function, _nrt=False, forceinline=True)


def _compiled(function: Function, **options: Any) -> Function:
    dispatcher: Any = numba.njit(nogil=True, error_model="numpy", **options)(function)
    # The cache's key covers only our source, so it would miss edits to a user's helper file.
    if function.__module__.startswith("rlbench.") and not function.__closure__:
        dispatcher._cache = _Cache(function)
    return cast(Function, dispatcher)


class _Cache(caching.NullCache):
    """One self-checking file for each signature, and no index.

    Numba's own cache numbers its files through an index that it does not lock. Two processes
    that compile different signatures can both take number 1, and the code for one signature is
    then loaded for the other from that day on. It also will not read a folder that is read-only.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__qualname__}"

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # Numba's own cache loads the whole compiler here, which is a sixth of a short command.
        rtsys.initialize(target_context)
        if data := read_entry(self._path(sig, target_context.codegen())):
            stored, payload = pickle.loads(data)
            if stored == sig:  # Two types can have one name.
                return compiler.CompileResult._rebuild(target_context, *payload)
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        if not cres.library.has_dynamic_globals:  # Addresses hold only in this process.
            write_entry(self._path(sig, cres.codegen), serialize.dumps((sig, cres._reduce())))

    def _path(self, sig: Any, codegen: Any) -> Path:
        key = hashlib.sha256(f"{sig} {codegen.magic_tuple()}".encode())
        return cache_root() / "kernels" / _source_key() / f"{self._name}.{key.hexdigest()[:32]}"


@functools.cache
def _source_key() -> str:
    """Stands for this source on this kind of CPU.

    A kernel holds the code of those that it calls, so an edit to any of them counts.
    """
    package = Path(__file__).parent
    tools = sys.implementation.cache_tag, numba.__version__, binding.get_host_cpu_name()
    key = hashlib.sha256(str(tools).encode())
    key.update(Path(__file__).read_bytes())
    for path in sorted([*package.glob("envs/**/*.py"), *package.glob("runners/**/*.py")]):
        source = path.read_bytes()
        # Kernels freeze the constants that they import, and those of games are anywhere in envs.
        if b"kernels import" in source or path.is_relative_to(package / "envs"):
            key.update(source)
    return key.hexdigest()[:16]
