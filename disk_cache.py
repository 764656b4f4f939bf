"""Files that only save time. Any number of processes may share them, and none depends on them."""

import contextlib
import hashlib
import os
import uuid
from pathlib import Path

import platformdirs


def cache_root() -> Path:
    return Path(os.environ.get("RLBENCH_CACHE") or platformdirs.user_cache_dir("rlbench"))


def read_entry(path: Path) -> bytes | None:
    """None unless the file is whole, and was written under this name."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, data = stored[:32], stored[32:]
    return data if checksum == _checksum(path, data) else None


def write_entry(path: Path, data: bytes) -> None:
    """Does nothing where the cache is read-only or full."""
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(_checksum(path, data) + data)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


def _checksum(path: Path, data: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + data).digest()
