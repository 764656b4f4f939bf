"""Results go to standard output, and everything else to standard error."""

import contextlib
import dataclasses
import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

# Users' text stays text: nothing in it is read as markup, and a log's lines are never folded.
messages = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def say(text: str, style: str | None = None) -> None:
    # A closed terminal or pipe must not stop a run from being saved.
    with contextlib.suppress(OSError):
        if messages.is_terminal:
            messages.print(text, style=style)
        else:
            print(text, file=sys.stderr, flush=True)


def print_json(document: Any) -> None:
    print(json.dumps(document, indent=2, default=dataclasses.asdict))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    rows = list(rows)
    if not console.is_terminal:
        # Rich takes about a millisecond a row, which a campaign of thousands of runs would feel.
        widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
        for row in (headings, *rows):
            print("  ".join(map(str.ljust, row, widths)).rstrip())
        return
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*row)
    console.print(table)


def number(value: float | None, places: int = 3) -> str:
    return "" if value is None else f"{value:.{places}f}"


def short(path: str) -> str:
    """Relative to the working folder, if it is inside it."""
    return path.removeprefix(f"{Path.cwd()}{os.sep}")


@contextlib.contextmanager
def results_only() -> Iterator[None]:
    """Send what a user's own code prints meanwhile, from Python or C, to standard error."""
    sys.stdout.flush()
    original = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            sys.stdout.flush()
        os.dup2(original, 1)
        os.close(original)
