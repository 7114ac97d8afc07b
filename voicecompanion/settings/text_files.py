"""Text files as people save them: any usual encoding and line end."""

import codecs
import re
import unicodedata
from pathlib import Path

from voicecompanion.errors import InputError

MOST_BYTES = 1_000_000
MOST_LINE_LENGTH = 10_000

# Left to choose among every code page, chardet misreads a short file with one accent in it.
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CONTROLS_AS_TABS = bytes.maketrans(bytes(range(1, 32)), b"\t" * 31)
_DOCUMENTS = {
    b"PK\x03\x04": "an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_REMEDY = "Save it as plain text, in UTF-8."
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_ESCAPE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]")


def read_text(path: Path) -> str:
    """The file's text, with "\\n" for every line end and accents in their composed form."""
    text = _decode(_read_bytes(path), path).replace("\ufeff", "")
    text = unicodedata.normalize("NFC", re.sub(r"\r+\n|[\r\u2028\u2029]", "\n", text))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MOST_LINE_LENGTH:
            raise InputError(
                f"{path}, line {number}: a line may have {MOST_LINE_LENGTH:,} characters at most."
            )
    return text


def tidy(text: str) -> str:
    """One line with single spaces, and nothing that a terminal would obey."""
    text = " ".join(_ESCAPE.sub("", text).split())
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", text).split())


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except FileNotFoundError as error:
        raise InputError(f"{path} does not exist.") from error
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"Can't read {str(path)!r}: {error}.") from error
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise InputError(f"{path} is {kind}. {_REMEDY}")
    if len(data) > MOST_BYTES:
        raise InputError(f"{path} is too large: the most is {MOST_BYTES // 1_000_000} MB.")
    return data


def _decode(data: bytes, path: Path) -> str:
    try:
        encoding = _encoding(data := data.removeprefix(codecs.BOM_UTF8))
        if encoding.startswith("utf"):
            text = data.decode(encoding)
        else:  # a file that two editors have touched may have lines of UTF-8 too
            text = "".join(line.decode(_encoding(line)) for line in data.splitlines(keepends=True))
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is damaged, or in an unknown encoding. {_REMEDY}") from error
    if len(_BINARY.findall(text)) > max(2, len(text) // 20):
        raise InputError(f"{path} is not a text file. {_REMEDY}")
    return text


def _encoding(data: bytes) -> str:
    import chardet  # a tenth of a second, which a start with no settings file need not spend

    # It takes a very short file, or one with a stray control character, for binary data.
    sample = data.translate(_CONTROLS_AS_TABS) * (100 if len(data) < 100 else 1)
    found = chardet.detect(sample, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)
    return (found["encoding"] or "cp1252").lower()
