"""A table whose header gives each column's role."""

import re
from contextlib import suppress
from itertools import product

from voicecompanion.engine.options import MOST_ENTRIES, Column, Sheet
from voicecompanion.grammar import fold
from voicecompanion.settings.sheets.marks import SERIAL, Entry
from voicecompanion.settings.sheets.question import Question
from voicecompanion.settings.sheets.rows import Row, RowError
from voicecompanion.settings.sheets.workbook import MOST_COLUMNS

MOST_COPIES = 100
COPIES = Column("Copies", ("(?:number of )?copies|count|qty|quantity|how many",), needed=False)
CHOICES = Column(
    "A, with the other choices under B, C and D",
    ("[a-h]|(?:option|choice|answer)[ _]?[a-h1-8]",),
    needed=False,
    hint=".*(?:option|choice|alternative).*",
)


def parts(cells: list[str]) -> list[str]:
    """A row's filled cells, or the parts of a typed "Front / Back"."""
    filled = list(filter(None, cells))
    return filled[0].split("/") if len(filled) == 1 else filled


def is_header(cells: list[str], sheet: Sheet) -> bool:
    headings = list(map(_heading, filled := parts(cells)))
    if sheet.answers and len(headings) > 1 and "q" in headings:  # as in "Who has gadgets?,Q"
        return all(" " not in cell or sheet.is_title([cell]) for cell in filled)
    return all(_places(column, headings) for column in sheet.columns if column.needed)


def entries(header: Row, rows: list[Row], sheet: Sheet) -> list[Entry]:
    width, headings = len(header.cells), list(map(_heading, header.cells))
    if width > MOST_COLUMNS:
        raise RowError(header.line, f"it has {width:,} columns; the most is {MOST_COLUMNS}")
    for row in (each for each in rows if any(each.cells[width:])):
        cause = "it has more cells than the header. Put quotation marks round one with a comma"
        raise RowError(row.line, cause)
    rows = [Row(line, cells + [""] * width) for line, cells in rows if cells != header.cells]
    roles, choices = _layout(header, headings, rows, sheet)
    copies_at, found = roles.pop(COPIES, width), list[Entry]()
    for line, cells in rows:
        own, copies = [cells[at] for at in roles.values()], _whole(cells[copies_at]) or "1"
        if not any(own):
            continue
        if not (copies.isdecimal() and len(copies) < 4 and int(copies) <= MOST_COPIES):
            raise RowError(line, f"the copies must be 0 to {MOST_COPIES}")
        if sheet.answers:
            offered = {headings[at][-1]: cells[at] for at in choices if cells[at]}
            entry = Question(line, own[0], "".join(own[1:]), offered).entry()
        else:
            entry = Entry(line, sheet.joined(list(map(_whole, own))))
        found += [entry] * int(copies)
        if len(found) > MOST_ENTRIES:
            raise RowError(line, f"there are too many entries; the most is {MOST_ENTRIES:,}")
    return found


def _whole(cell: str) -> str:
    """A whole number as it is typed, however a spreadsheet wrote it."""
    with suppress(ValueError):
        if float(cell).is_integer():
            return f"{float(cell):.0f}"
    return cell


def _heading(cell: str) -> str:
    """A heading as it is compared, without a remark such as "(optional)"."""
    return fold(re.split(r"\(| - ", cell)[0])


def _places(column: Column, headings: list[str]) -> list[int]:
    found = ([at for at, h in enumerate(headings) if re.fullmatch(p, h)] for p in column.headings)
    return next(filter(None, found), [])


def _layout(
    header: Row, headings: list[str], rows: list[Row], sheet: Sheet
) -> tuple[dict[Column, int], list[int]]:
    """The places of the columns and of the choices. One that might be a missing one is refused."""
    width = len(headings)
    choices = sorted(_places(CHOICES, headings), key=lambda at: headings[at][-1])
    if not (sheet.answers and choices[1:]):  # a lone A is the answer
        choices = []
    others = ["" if at in choices else heading for at, heading in enumerate(headings)]
    values = [[row.cells[at].casefold() for row in rows if row.cells[at]] for at in range(width)]
    roles = _roles(header, others, values, (*sheet.columns, COPIES))
    lacks_choices = sheet.answers and not choices
    missing = [c for c in sheet.columns if c not in roles] + ([CHOICES] if lacks_choices else [])
    unknown = [at for at in range(width) if values[at] and at not in (*choices, *roles.values())]
    for at, column in product(unknown, missing):
        by_cells = not lacks_choices and all(re.fullmatch(column.hint, v) for v in values[at])
        if by_cells or (headings[at] and re.fullmatch(column.hint, headings[at])):
            cause = f"it is not clear what the column {header.cells[at][:40]!r} is"
            raise RowError(header.line, f"{cause}. Head it {column.name}, or take it out")
    return roles, choices


def _roles(
    header: Row, headings: list[str], values: list[list[str]], columns: tuple[Column, ...]
) -> dict[Column, int]:
    roles = {}
    for column in columns:
        found = _places(column, headings)
        # Beside "Question", a column "Question #" only numbers the rows.
        found = [at for at in found if not all(map(SERIAL.fullmatch, values[at]))] or found
        if found[1:]:
            both = " and ".join(repr(header.cells[at][:40]) for at in found[:2])
            raise RowError(header.line, f"{both} could each be {column.name}. Rename one")
        if found:
            roles[column] = found[0]
    return roles
