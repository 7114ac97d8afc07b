"""A text file as people save it: subtitles here, and the settings and their lists."""

import re
from pathlib import Path

from voicecompanion.errors import InputError

# Left to choose among every code page, chardet misreads a short file with one accent in it.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_DOCUMENTS = {
    b"PK\x03\x04": "an office document or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
ESCAPE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]")
"""A terminal's code, such as for a colour."""
_REMEDY = "Save it as plain text, in UTF-8."


def decode(path: Path, data: bytes, *, also: tuple[str, ...] = (), errors: str = "strict") -> str:
    """The file's text, with "\\n" for every line end. `also` names more encodings to allow."""
    import chardet  # a tenth of a second, which a start with no settings file need not spend

    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise InputError(f"{path} is {kind}. {_REMEDY}")
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS + also)
    if found["encoding"] is None:
        raise InputError(f"{path} is not a text file, or holds control characters. {_REMEDY}")
    try:
        text = data.decode(found["encoding"], errors)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is damaged, or in an unknown encoding. {_REMEDY}") from error
    return re.sub(r"\r+\n|[\r\u2028\u2029]", "\n", ESCAPE.sub("", text.replace("\ufeff", "")))


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(most_bytes + 1)
    except FileNotFoundError as error:
        raise InputError(f"{path} does not exist.") from error
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"Can't read {str(path)!r}: {error}.") from error
    if len(data) > most_bytes:
        raise InputError(f"{path} is too large: the most is {most_bytes // 1_000_000} MB.")
    return data
