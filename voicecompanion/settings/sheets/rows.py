"""The rows of a host's file: a workbook, a spreadsheet saved as text, or a typed list."""

import csv
import re
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import NamedTuple

from voicecompanion.errors import InputError
from voicecompanion.media.plain_text import read_bytes
from voicecompanion.settings.sheets import workbook
from voicecompanion.settings.text_files import MOST_BYTES, text_of, tidy

MOST_LINES = workbook.MOST_ROWS
MOST_TITLE_ROWS = 5
MARKS = "\t;,"

# "#1", a column headed "#" and a spreadsheet's "#N/A" are no comments.
_COMMENT = re.compile(r"#(?![\d,;\t]|[A-Z/0]+[!?]?[,;\t])|```|sep=.?$")
# The marks that belong to a typed cell's own text: "cars, roughly", "1,000" and "the 2,500".
_SPACED = re.compile(r"""(?<![?.!])(?<![?.!]")[,;](?= +[^" ])""")
_THOUSANDS = re.compile(
    r"(?<=\d),(?=000\b)|(?:(?<=[ $£€]\d)|(?<=[ $£€]\d\d)|(?<=[ $£€]\d{3})),(?=\d{3}\b)"
)
_HIDDEN, _SHOWN = str.maketrans(",;", "\ue000\ue001"), str.maketrans("\ue000\ue001", ",;")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class RowError(Exception):
    """What is wrong with a line, and how to settle it."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}.")


def read_rows(path: Path, is_header: Callable[[list[str]], bool]) -> list[Row]:
    """The rows that hold anything, without comments. Raises InputError or RowError."""
    data = read_bytes(path, MOST_BYTES)
    if data.startswith(workbook.SIGNATURES):
        return _workbook(path, data, is_header)
    lines = [line.strip(" ") for line in text_of(path, data).split("\n")]
    if (count := sum(map(bool, lines))) > MOST_LINES:
        raise InputError(f"{path} has {count:,} lines; the most is {MOST_LINES:,}.")
    lines = ["" if _COMMENT.match(line.lstrip()) else line for line in lines]
    for line, mark in product(list(filter(None, lines))[: MOST_TITLE_ROWS + 1], MARKS):
        if mark in line and is_header([tidy(cell).strip('"') for cell in line.split(mark)]):
            return _table(lines if f"{mark} " in line else _hidden(_SPACED, lines), mark)
    lines = _hidden(_THOUSANDS, _hidden(_SPACED, lines))
    unquoted = list(filter(None, re.sub('"[^"]*"', "x", "\n".join(lines)).split("\n")))
    marked = {mark: sum(mark in line for line in unquoted) for mark in MARKS}
    mark = max(marked, key=marked.__getitem__)
    try:
        if path.suffix.casefold() in (".csv", ".tsv") or 2 * marked[mark] > len(unquoted):
            return _table(lines, mark)
    except RowError:
        if marked[mark]:  # otherwise it is a list, with quotation marks of its own
            raise
    return _kept([Row(number, [_typed(line)]) for number, line in enumerate(lines, 1)])


def _hidden(marks: re.Pattern[str], lines: list[str]) -> list[str]:
    return [marks.sub(lambda mark: mark[0].translate(_HIDDEN), line) for line in lines]


def _table(lines: list[str], mark: str) -> list[Row]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise RowError(line, "a quotation mark is not closed at the end of its cell") from None
    return _kept(rows)


def _typed(line: str) -> str:
    inner = line.strip()[1:-1]
    is_quoted = line.strip() == f'"{inner}"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if is_quoted else line


def _kept(rows: list[Row]) -> list[Row]:
    tidied = (Row(line, [tidy(cell.translate(_SHOWN)) for cell in cells]) for line, cells in rows)
    return [row for row in tidied if row.filled]


def _workbook(path: Path, data: bytes, is_header: Callable[[list[str]], bool]) -> list[Row]:
    """Its only sheet with anything in it, or the only one with the right header."""
    sheets = {}
    for name, cells in workbook.visible_sheets(path, data).items():
        rows = _kept([Row(*numbered) for numbered in enumerate(cells, 1)])
        sheets[name] = [row for row in rows if row.filled[1:] or not _COMMENT.match(row.filled[0])]
    used = [name for name in sheets if sheets[name]]
    headed = [n for n in used if any(is_header(r.cells) for r in sheets[n][: MOST_TITLE_ROWS + 1])]
    if len(names := headed or used) > 1:
        shown = " and ".join(repr(tidy(name)) for name in names[:2])
        raise InputError(
            f"{path} has the sheets {shown}. Save the one to use as a file of its own."
        )
    return sheets[names[0]] if names else []
