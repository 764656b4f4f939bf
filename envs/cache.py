"""Tables kept in memory and on disk, under a hash of all that decides them."""

import functools
import hashlib
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import numpy as np

from ..disk_cache import cache_root, read_entry, write_entry

_KEPT_IN_MEMORY = 64
_memory: dict[str, bytes] = {}


def remembered(
    kind: str, settings: str, arrays: list[np.ndarray], compute: Callable[[], np.ndarray]
) -> np.ndarray:
    """What `compute` gives for these inputs, flattened, as read-only doubles.

    `kind` names a folder of the cache. `settings` should include a `source_digest`.
    """
    forms = [(array.shape, array.dtype) for array in arrays]
    digest = hashlib.sha256(f"{kind} {settings} {forms}".encode())
    for array in arrays:
        digest.update(array.tobytes())
    key = digest.hexdigest()
    path = cache_root() / kind / key
    data = _memory.pop(key, None) or read_entry(path)
    if data is None:
        data = compute().astype("<f8").tobytes()
        write_entry(path, data)
    _memory[key] = data
    for oldest in list(_memory)[:-_KEPT_IN_MEMORY]:
        _memory.pop(oldest, None)
    return np.frombuffer(data, "<f8")


@functools.cache
def source_digest(*places: Path) -> str:
    """Of these files, the modules in these folders, and the numerical libraries' versions."""
    paths = (path for place in places for path in sorted(place.glob("*.py")) or [place])
    source = b"".join(path.read_bytes() for path in paths)
    return " ".join(
        [hashlib.sha256(source).hexdigest(), *map(version, ("scipy", "numpy", "numba"))]
    )
