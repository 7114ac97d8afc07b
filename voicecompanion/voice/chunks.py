"""A line as short pieces of plain text, which are rendered and cached one by one."""

import re
import unicodedata

from voicecompanion.media.plain_text import ESCAPE
from voicecompanion.voice.reading.abbreviations import read_abbreviations
from voicecompanion.voice.reading.figures import read_figures, read_signs
from voicecompanion.voice.reading.roman_numerals import read_roman_numerals

# Piper needs about 17 MB for each second of one piece, and nothing is heard until it is done.
COMFORTABLE_LENGTH = 60
MOST_LENGTH = 80

_SENTENCE_END = re.compile(r"(?<!\b[A-Z]\.)(?<=[.!?])\s+")
_PAUSE = re.compile(r"(?<=[,;:])\s")
_JOINT = re.compile(r"\s(?=(?:and|or|but|that|who|which|when|before|after|until|with|if|to)\s)")
_SPACE = re.compile(r"\s")
# [[...]] is phonemes to eSpeak, Piper and macOS; <...> is SSML; a backslash opens other tags.
_MARKUP = re.compile(r"[\[\]<>{}\\|*_#^~`]")


def plain(text: str) -> str:
    """Text in which no speech engine can find an instruction."""
    text = _MARKUP.sub(" ", ESCAPE.sub(" ", unicodedata.normalize("NFKC", text)))
    text = "".join(" " if unicodedata.category(c).startswith("C") else c for c in text)
    return " ".join(text.replace("&", " and ").split())


def sentences(text: str) -> list[str]:
    # In this order, "Vol. II" has become "Volume II" when its numeral is read.
    spoken = read_figures(read_roman_numerals(read_abbreviations(plain(read_signs(text)))))
    pieces = (piece for whole in _SENTENCE_END.split(spoken) for piece in _shortened(whole))
    return [piece for piece in pieces if any(c.isalnum() for c in piece)]


def _shortened(text: str) -> list[str]:
    """Break a long sentence near its middle, where a speaker would breathe."""
    if len(text) <= COMFORTABLE_LENGTH:
        return [text]
    for pattern in (_PAUSE, _JOINT, _SPACE) if len(text) > MOST_LENGTH else (_PAUSE,):
        places = [m.start() for m in pattern.finditer(text) if 8 <= m.start() <= len(text) - 8]
        if places:
            place = min(places, key=lambda at: abs(at - len(text) / 2))
            first = text[:place] if pattern is _PAUSE else text[:place] + ","
            return _shortened(first) + _shortened(text[place + 1 :])
    return [text[at : at + MOST_LENGTH + 1] for at in range(0, len(text), MOST_LENGTH + 1)]
