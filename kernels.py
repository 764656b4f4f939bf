"""Numba compilation, with a disk cache that cannot go stale."""

import functools
import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from llvmlite import binding

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile `function` on its first call. rlbench's own kernels are cached on disk."""
    return _compiled(function)


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no array and returns none, and is merged into its callers.

    It counts no references, which would take two atomic operations per array and call.
    """
    return _compiled(function, _nrt=False, forceinline=True)


def cache_root() -> Path:
    return Path(os.environ.get("RLBENCH_CACHE") or platformdirs.user_cache_dir("rlbench"))


def _compiled(function: Function, **options: Any) -> Function:
    # The cache's key covers only our source, so it would miss edits to a user's helper file.
    folder = _cache_folder() if function.__module__.startswith("rlbench.") else None
    # Numba reads this setting while decorating; other users of Numba keep their own.
    config: Any = numba.config
    previous, config.CACHE_DIR = config.CACHE_DIR, folder
    try:
        compiler = numba.njit(cache=folder is not None, nogil=True, error_model="numpy", **options)
        return cast(Function, compiler(function))
    finally:
        config.CACHE_DIR = previous


@functools.cache
def _cache_folder() -> str | None:
    """A folder for this source on this kind of CPU, or None where none can be written.

    Numba notices an edit to a kernel's own file, but not to a callee in another.
    """
    package = Path(__file__).parent
    key = hashlib.sha256(f"{numba.__version__} {binding.get_host_cpu_name()}".encode())
    for path in sorted(
        [Path(__file__), *package.glob("envs/**/*.py"), *package.glob("runners/**/*.py")]
    ):
        source = path.read_bytes()
        # Kernels freeze the constants that they import, and those of games are anywhere in envs.
        if b"kernel" in source or path.is_relative_to(package / "envs"):
            key.update(source)
    folder = cache_root() / "kernels" / key.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return str(folder) if os.access(folder, os.W_OK) else None
