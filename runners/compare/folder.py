"""Replacing an earlier comparison's files in a folder that may also hold the user's own."""

import json
from collections.abc import Mapping
from pathlib import Path

from ...errors import UsageError
from ..store.files import sha256, write_atomically, write_json

LEDGER = ".rlbench-compare.json"
"""For each file that was written there, the hashes by which it is known to be unedited."""
FIGURES, TABLES = "figures", "tables"


def publish(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Write `files` and remove the earlier ones. Returns those of them that stay, being edited."""
    ledger = _read_ledger(folder)
    hashes = {name: sha256(data) for name, data in files.items()}
    # From a listing, so that no ledger can name a file elsewhere.
    there = {
        name: sha256(path.read_bytes())
        for place in (folder, folder / FIGURES, folder / TABLES)
        for path in place.glob("*")
        if (name := path.relative_to(folder).as_posix()) in files or name in ledger
    }
    edited = [
        name for name in there if there[name] not in (*ledger.get(name, ()), hashes.get(name))
    ]
    if in_the_way := sorted(name for name in edited if name in files):
        raise UsageError(
            f"compare would replace files in {folder} that it did not write, or that were edited: "
            f"{', '.join(in_the_way)}. Rename them, or choose another --out"
        )
    # Both versions are entered first, so that an interrupted comparison leaves nothing unknown.
    new = {name: [digest] for name, digest in hashes.items()}
    write_json(folder / LEDGER, ledger | {name: ledger.get(name, []) + new[name] for name in new})
    for name in there.keys() - files.keys() - set(edited):
        (folder / name).unlink(missing_ok=True)
    for name, data in files.items():
        if there.get(name) != hashes[name]:
            # Not synced: there may be thousands, and they can be made again.
            write_atomically(folder / name, data, synced=False)
    write_json(folder / LEDGER, new | {name: ledger[name] for name in edited})
    return [folder / name for name in sorted(edited)]


def _read_ledger(folder: Path) -> dict[str, list[str]]:
    try:
        ledger = json.loads((folder / LEDGER).read_bytes())
        return {name: list(hashes) for name, hashes in ledger.items()}
    except (FileNotFoundError, ValueError, TypeError, AttributeError):
        return {}  # Then every file counts as the user's.
