"""What a reader must know about some rows of a table, said once however many they are."""

from collections.abc import Sequence

SEEDS_LEFT_OUT = "some seeds are left out, and those that remain may not be typical."

_NAMED = 4


class Notes:
    def __init__(self) -> None:
        self._subjects: dict[str, list[str]] = {}

    def add(self, text: str, about: str | None = None) -> None:
        self._subjects.setdefault(text, []).extend([] if about is None else [about])

    def sentences(self) -> list[str]:
        return [
            f"{listed(names)}: {text}" if names else text for text, names in self._subjects.items()
        ]


def listed(names: Sequence[str]) -> str:
    if len(names) > _NAMED:
        return f"{', '.join(names[: _NAMED - 1])} and {len(names) - _NAMED + 1:,} others"
    return ", ".join(names)
