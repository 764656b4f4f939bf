"""A sheet as CSV, Markdown or LaTeX. In each, users' text stays text."""

import csv
import io
import re
from collections.abc import Sequence

from .sheets import Cell, Number, Sheet, written

_LATEX = str.maketrans(
    {sign: "\\" + sign for sign in "&%$#_{}"}
    # After the end of a row, a bracket or a star would be read as its argument.
    | {sign: f"{{{sign}}}" for sign in "[]*-`"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
    }
)
_LATEX_ROWS = 40
"""About a page."""


def as_csv(sheet: Sheet) -> str:
    """Numbers in full, with an estimate's interval, method and remark in columns of their own."""
    columns: list[list[Cell]] = []
    for heading, cells in zip(sheet.headings, zip(*sheet.cells, strict=True), strict=True):
        if not any(isinstance(cell, Number) for cell in cells):
            columns.append([heading, *cells])
            continue
        parts = zip(*map(_parts, cells), strict=True)
        for suffix, part in zip(("", " low", " high", " method", " remark"), parts, strict=True):
            if any(value != "" for value in part):
                columns.append([heading + suffix, *part])
    text = io.StringIO()
    rows = zip(*([_inert(cell) for cell in column] for column in columns), strict=True)
    csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()


def as_markdown(sheet: Sheet, subject: str) -> str:
    def line(cells: Sequence[Cell]) -> str:
        texts = (_markdown(it) if isinstance(it, str) else written(it) for it in cells)
        return f"| {' | '.join(texts)} |"

    rule = f"|{'|'.join('--:' if numeric else ':--' for numeric in sheet.numeric)}|"
    parts = [
        _markdown(_caption(sheet, subject)),
        "\n".join([line(sheet.headings), rule, *map(line, sheet.cells)]),
        *map(_markdown, sheet.notes),
    ]
    return "\n\n".join(parts) + "\n"


def as_latex(sheet: Sheet, subject: str, label: str) -> str:
    def line(cells: Sequence[Cell]) -> str:
        return (
            " & ".join(_latex(it) if isinstance(it, str) else _maths(it) for it in cells) + r" \\"
        )

    rows, floats = list(map(line, sheet.cells)), []
    for first in range(0, len(rows), _LATEX_ROWS):
        caption = rf"\caption{{{_latex(_caption(sheet, subject))}}}\label{{tab:{label}}}"
        notes = [rf"{_latex(note)}\par" for note in sheet.notes] if not first else []
        floats.append(
            [
                r"\begin{table}[htbp]\centering\small",
                rf"Table~\ref{{tab:{label}}}, continued.\par" if first else caption,
                r"\smallskip\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
                rf"\begin{{tabular}}{{{''.join('lr'[numeric] for numeric in sheet.numeric)}}}",
                *(r"\toprule", line(sheet.headings), r"\midrule"),
                *rows[first : first + _LATEX_ROWS],
                *(r"\bottomrule", r"\end{tabular}}"),
                *([r"\par\smallskip\footnotesize\raggedright", *notes] if notes else []),
                r"\end{table}",
            ]
        )
    tables = "\n\\clearpage\n".join("\n".join(lines) for lines in floats)
    return f"% Needs \\usepackage{{booktabs,graphicx}}.\n{tables}\n"


def _caption(sheet: Sheet, subject: str) -> str:
    return f"{subject}: {sheet.title.lower()}. {sheet.caption} {sheet.methods}".strip()


def _parts(cell: Cell) -> tuple[Cell, ...]:
    if not isinstance(cell, Number):
        return "", "", "", "", cell
    found = cell.estimate
    return found.value, *(found.interval or ("", "")), str(found.method or ""), cell.remark


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+\-@]|[\t\r]", cell) else cell


def _markdown(text: str) -> str:
    """An underscore within a word means nothing, and some signs matter only at the start."""
    signs = r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]"
    escaped = re.sub(signs, r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])(?= )", r"\1\\\2", escaped)


def _latex(text: str) -> str:
    escaped = " ".join(text.split()).translate(_LATEX)
    return escaped.replace(r"\textgreater{}=", r"$\geq$").replace(r"\textless{}=", r"$\leq$")


def _maths(cell: Cell) -> str:
    """Our own figures, with real minus signs."""
    text = written(cell).replace("-", "$-$").replace(">=", r"$\geq$").replace("<=", r"$\leq$")
    return text.replace("$$", "")
