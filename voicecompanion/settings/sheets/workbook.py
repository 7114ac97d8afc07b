"""The cells of an XLSX, XLS or ODS file, as text."""

import datetime
import io
import zipfile
from pathlib import Path

from voicecompanion.errors import InputError

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MOST_ROWS, MOST_COLUMNS = 20_000, 100
MOST_UNPACKED_BYTES = 30_000_000


def visible_sheets(path: Path, data: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    sheets = {}
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(b"PK") else []
        if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            raise InputError(f"{path} is too large: unpacked, the most is 30 MB.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            if last_row >= MOST_ROWS or last_column >= MOST_COLUMNS:
                raise InputError(
                    f"{path} has something in row {last_row + 1:,} or column {last_column + 1:,}; "
                    f"the most is {MOST_ROWS:,} rows of {MOST_COLUMNS} columns."
                )
            rows = sheet.to_python(skip_empty_area=False)
            sheets[about.name] = [list(map(_written, cells)) for cells in rows]
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError) as error:
        raise InputError(
            f"{path} is an office document or archive that can't be read as a spreadsheet. "
            "Save it as XLSX or ODS with no password, or as plain text."
        ) from error
    return sheets


def _written(value: object) -> str:
    if isinstance(value, datetime.date) and not isinstance(value, datetime.datetime):
        return f"{value.day} {value:%B %Y}"
    return f"{value:.15g}" if isinstance(value, float) else str(value)
