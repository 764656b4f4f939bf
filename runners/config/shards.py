"""`--shard I/N`: one slice of the work, whatever part of it is finished."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from ...errors import UsageError

Item = TypeVar("Item")


@dataclass(frozen=True)
class Shard:
    index: int
    count: int

    @classmethod
    def parse(cls, text: str | None) -> Self:
        """N/N is the slice 0/N, so tasks cover everything whether they count from 0 or from 1."""
        found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", "0/1" if text is None else str(text))
        index, count = map(int, found.groups()) if found else (0, 0)
        if not count or index > count:
            raise UsageError(f"--shard takes I/N, with I from 0 to N-1 or 1 to N, not {text!r:.40}")
        return cls(index % count, count)

    def of_sweep(self, plans: Sequence[Item]) -> list[Item]:
        """Dealt out in turn, so that slices are even and each gets its share of slow runs."""
        return list(plans[self.index :: self.count])

    def of_stored(self, folders: Sequence[Path]) -> list[Path]:
        """By name and not by position, since runs may appear while some slices still wait."""
        return [folder for folder in folders if _number(folder) % self.count == self.index]


def _number(folder: Path) -> int:
    folder = folder.resolve()
    seed = re.fullmatch(r"seed_(\d+)", folder.name)
    name = folder.parent.name if seed else folder.name
    return zlib.crc32(bytes(Path(name))) + (int(seed[1]) if seed else 0)
