"""Where one speaker gives way to another within a cue: at a dash, or at a label."""

import re
from collections.abc import Iterator

_DASH = re.compile(r"^\s*[-\u2010-\u2015]+\s*|>>+\s*|(?<=[.!?])\s+[-\u2013]\s*", re.M)
_CAPITAL = r"[A-Z\u00c0-\u00de\u0400-\u042f]"
_TITLE = r"(?:(?i:mrs?|ms|dr|st|lt|sgt|capt|col|gen|prof)|[A-Z])\.\ ?"
_PROPER = rf"{_CAPITAL}[\w'\u2019-]*"
_SHOUTED = rf"(?:Ma?c)?{_CAPITAL}(?:{_CAPITAL}|['\u2019-])+"
_COLON = r"(?:\ \#?\d+)?\ *:(?:\s+|$|(?=[^\W\d]))"
_LABEL = re.compile(
    rf"""
    # A name that opens a line, or stands between two sentences,
    (?:^\ *|(?<=[.!?\u2026]\ )(?=[^:]*:\ *{_CAPITAL}))
    (?:{_TITLE}|{_PROPER}\ ){{0,3}}{_PROPER}{_COLON}
    # or one in capitals that breaks into a sentence,
    | (?<=[a-z,]\ ) (?:{_TITLE}|{_SHOUTED}\ ){{0,3}}{_SHOUTED}{_COLON}(?![\ a-z])
    # or what is left of one that was in brackets.
    | ^\ *:
    """,
    re.MULTILINE | re.VERBOSE,
)


def is_marked(text: str) -> bool:
    return bool(_LABEL.match(text) or _DASH.search(text))


def speeches(text: str) -> Iterator[tuple[str, str]]:
    """Each speaker's name, which may be empty, with their words."""
    for part in _DASH.split(re.sub(" +", " ", text)):
        speaker, start = "", 0
        for label in _LABEL.finditer(part):
            yield speaker, part[start : label.start()]
            speaker, start = label[0].strip(" :\n").title(), label.end()
        yield speaker, part[start:]
