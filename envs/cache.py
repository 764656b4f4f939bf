"""Tables kept in memory and on disk, under a hash of all that decides them."""

import functools
import hashlib
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import numpy as np

from ..kernels import cache_root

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
    data = _memory.pop(key, None) or _read(path)
    if data is None:
        data = compute().astype("<f8").tobytes()
        # Rival writers write the same bytes, and a half-written file fails its checksum.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_checksum(path, data) + data)
    _memory[key] = data
    for oldest in list(_memory)[:-_KEPT_IN_MEMORY]:
        _memory.pop(oldest, None)
    return np.frombuffer(data, "<f8")


def _read(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, data = stored[:32], stored[32:]
    return data if checksum == _checksum(path, data) else None


def _checksum(path: Path, data: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + data).digest()


@functools.cache
def source_digest(*places: Path) -> str:
    """Of these files, the modules in these folders, and the numerical libraries' versions."""
    paths = (path for place in places for path in sorted(place.glob("*.py")) or [place])
    source = b"".join(path.read_bytes() for path in paths)
    return " ".join(
        [hashlib.sha256(source).hexdigest(), *map(version, ("scipy", "numpy", "numba"))]
    )
