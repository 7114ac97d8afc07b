"""The text of a settings file or a list, and making any text safe to show."""

import unicodedata
from pathlib import Path

from voicecompanion.errors import InputError
from voicecompanion.media import plain_text

MOST_BYTES = 1_000_000
MOST_LINE_LENGTH = 10_000


def read_text(path: Path) -> str:
    return text_of(path, plain_text.read_bytes(path, MOST_BYTES))


def text_of(path: Path, data: bytes) -> str:
    """The file's text, with "\\n" for every line end and accents in their composed form."""
    text = unicodedata.normalize("NFC", plain_text.decode(path, data))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MOST_LINE_LENGTH:
            raise InputError(
                f"{path}, line {number}: a line may have {MOST_LINE_LENGTH:,} characters at most."
            )
    return text


def tidy(text: str) -> str:
    """One line with single spaces, and nothing that a terminal would obey."""
    text = " ".join(plain_text.ESCAPE.sub("", text).split())
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", text).split())
