"""A host's deck or questions, from a file. A row or column whose role is in doubt is refused."""

from itertools import takewhile
from pathlib import Path

from voicecompanion.engine.options import MOST_ENTRIES, Sheet
from voicecompanion.errors import InputError
from voicecompanion.settings.sheets import columns, marks, typed_questions
from voicecompanion.settings.sheets.marks import Entry
from voicecompanion.settings.sheets.rows import MOST_TITLE_ROWS, Row, RowError, read_rows


def read_entries(path: Path, sheet: Sheet) -> list[Entry]:
    """A file's entries, without its title, header, bullets or numbering."""
    try:
        rows = read_rows(path, lambda cells: columns.is_header(cells, sheet))
        entries = marks.unnumbered(_entries(rows, sheet))
        answers = dict[str, str]()
        for line, text, answer in entries:
            if answer and answers.setdefault(text, answer) != answer:
                raise RowError(line, "this question is there already, with another answer")
    except RowError as error:
        raise InputError(f"{path}, {error}") from None
    if not entries:
        raise InputError(f"{path} is empty: it needs at least one entry, each on its own line.")
    if len(entries) > MOST_ENTRIES:
        raise InputError(f"{path} has {len(entries):,} entries; the most is {MOST_ENTRIES:,}.")
    return entries


def _entries(rows: list[Row], sheet: Sheet) -> list[Entry]:
    def is_title(row: Row) -> bool:
        return not marks.is_marked(row.filled[0]) and sheet.is_title(row.filled)

    for at, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        if columns.is_header(row.cells, sheet):
            for early in (r for r in rows[:at] if len(r.filled) >= len(row.filled)):
                if early.filled[0].endswith("?"):
                    raise RowError(early.line, f"it comes before the header on line {row.line}")
            if row.filled[1:]:
                return columns.entries(row, rows[at + 1 :], sheet)
            return _by_position(rows[at + 1 :], sheet, is_headed=True)
        parts = columns.parts(row.cells)
        if sheet.is_two_sided and len(parts) == 2 and not sheet.may_be_a_header(parts):
            break  # after a card, "front / back" is another
    rest = rows[len(list(takewhile(is_title, rows[:MOST_TITLE_ROWS]))) :]
    rows = rest if 2 * sum(map(is_title, rest)) < len(rest) else rows
    doubts = (sheet.may_be_a_header(row.filled) for row in rows)
    if next(doubts, False) and 2 * (1 + sum(doubts)) <= len(rows):
        names = ",".join(column.name for column in sheet.columns)
        raise RowError(rows[0].line, f"it may be a header or a card. Begin with the header {names}")
    return _by_position(rows, sheet, is_headed=False)


def _by_position(rows: list[Row], sheet: Sheet, *, is_headed: bool) -> list[Entry]:
    if sheet.answers:
        return typed_questions.entries(rows, None if is_headed else sheet.is_title)
    numbered = not sheet.numbers or all(
        row.filled[0] == str(count) and "".join(row.filled[1:])[:1].isdecimal()
        for count, row in enumerate(rows, 1)
    )
    entries = []
    for row in rows:
        has_a_serial = numbered and len(row.cells) > 1 and marks.SERIAL.fullmatch(row.filled[0])
        if cells := row.filled[1:] if has_a_serial else row.filled:
            entries.append(Entry(row.line, sheet.joined(cells)))
    return entries
