"""A CSV file as people save it, read so that every fault can name its line."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from ....errors import UsageError, unknown

MAX_BYTES = 200_000_000
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?", re.ASCII)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path} is over the limit of {MAX_BYTES:,} bytes")
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}") from None


@dataclass(frozen=True)
class Table:
    path: Path
    rows: list[list[str]]
    """Without the empty ones, and without spaces around cells."""
    lines: list[int]

    @classmethod
    def parse(cls, path: Path, data: bytes) -> Self:
        # Only numbers and ASCII names are read, so a place name in any encoding does no harm.
        text = data.decode("utf-8-sig", errors="replace")
        if "\0" in text:
            raise UsageError(f"{path} is not UTF-8 text; save it as CSV in UTF-8")
        # Commas may also be decimal ones, and then a row has about as many as it has cells.
        counts = {mark: text.count(mark) for mark in ";\t|"} | {",": text.count(",") / 2}
        reader = csv.reader(
            io.StringIO(text, newline=None),
            delimiter=max(counts, key=counts.__getitem__),
            skipinitialspace=True,
        )
        rows, lines = [], []
        try:
            for row in reader:
                if any(cells := [cell.strip() for cell in row]):
                    rows.append(cells)
                    lines.append(reader.line_num)
        except csv.Error as error:
            raise UsageError(f"{path}, line {reader.line_num}: {error}") from None
        return cls(path, rows, lines)

    def below(self, row: int) -> Self:
        if row + 1 >= len(self.rows):
            raise UsageError(f"{self.path} has no rows of data")
        return type(self)(self.path, self.rows[row + 1 :], self.lines[row + 1 :])

    def fault(self, row: int, cause: str) -> UsageError:
        return UsageError(f"{self.path}, line {self.lines[row]}: {cause}")

    def find(self, row: int, name: str) -> int:
        """The column that has `name` in this row, in any letter case."""
        found = [n for n, cell in enumerate(self.rows[row]) if cell.lower() == name.lower()]
        if len(found) > 1:
            raise self.fault(row, f"{len(found)} columns are named {name}")
        if not found:
            others = unknown("column", name, filter(None, self.rows[row])).partition(".")[2]
            raise self.fault(row, f"there is no column {name!r}.{others:.300}")
        return found[0]

    def cells(self, column: int) -> list[str]:
        return [row[column] if column < len(row) else "" for row in self.rows]

    def require_width(self, width: int) -> None:
        """A row that is too long has had its cells shifted, as by a decimal comma."""
        for number, row in enumerate(self.rows):
            if any(row[width:]):
                raise self.fault(number, f"it has more than the {width} cells of the header")

    def numbers(self, columns: Sequence[tuple[str, int, float, float]]) -> np.ndarray:
        """(rows, columns), for columns given by name, place, and least and most value."""
        cells = [self.cells(column) for _, column, _, _ in columns]
        distinct = {cell for column in cells for cell in column}
        commas = {cell for cell in distinct if "," in cell}
        unclear = any("." in cell for cell in distinct) or all(
            map(_MAYBE_THOUSANDS.fullmatch, commas)
        )
        values = {
            cell: float(cell.replace(",", "."))
            for cell in distinct
            if _NUMBER.fullmatch(cell) and not (unclear and cell in commas)
        }
        table = np.array([[values.get(cell, np.nan) for cell in column] for column in cells])
        for (name, _, least, most), column, read in zip(columns, cells, table, strict=True):
            for row in np.flatnonzero(~((read >= least) & (read <= most)))[:1]:
                if not column[row]:
                    raise self.fault(row, f"{name} is missing")
                hint = ", with one kind of decimal mark and none between thousands"
                raise self.fault(
                    row,
                    f"{name} is {column[row]!r:.40}; expected a number from {least:g} to {most:g}"
                    + hint * (column[row] in commas),
                )
        return table.T
