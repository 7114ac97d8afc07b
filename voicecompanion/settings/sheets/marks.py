"""An entry of a list, and the marks before it that are no part of it."""

import re
from typing import NamedTuple

SERIAL = re.compile(r"(?:q|question ?|#|\()?\d{1,4}(?:\.0| ?[.):])?|[-*\u2022]", re.IGNORECASE)
"""A cell that only numbers its row."""
NUMBERING = re.compile(
    r"^(?:(?:q|question ?|#|\()?\d{1,4} ?[.):]+(?: |(?=[^\W\d]))|#\d{1,4} |[-*\u2022] )(?=\S)", re.I
)
ANSWER = r"(?:the[ ])?(?:correct[ ]|right[ ])?answer|ans|solution|correct"
ROLE = re.compile(
    rf"""(?:(?P<question>(?:\d+[.)]\ )?(?:q|question)\ ?[.:)])
    | (?:{ANSWER}|a(?=\d))\ ?\d*(?:\ ?[:=]|[.)]|\ [-\u2013])
    | (?:[-\u2022]\ )?(?P<star>\*)?\(?(?P<letter>[a-h])(?:[:)]|\.(?=\ ))
    )\ ?(?P<text>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
"""A line that says that it is a question, an answer or a lettered choice."""
_BARE_NUMBER = re.compile(r"(\d{1,4})(?: ?[-,\u2013\u2014])? (?=\S+ \S)")


class Entry(NamedTuple):
    line: int
    text: str
    answer: str = ""


def is_marked(text: str) -> bool:
    return bool(NUMBERING.match(text) or SERIAL.fullmatch(text) or ROLE.match(text))


def unnumbered(entries: list[Entry]) -> list[Entry]:
    # With no full stop after it, a number may belong to its entry ("3 men go in", "7 bumping").
    # It is numbering only where the whole list counts up from one.
    counted = [int(found[1]) for entry in entries if (found := _BARE_NUMBER.match(entry.text))]
    mark = (
        _BARE_NUMBER if entries[1:] and counted == list(range(1, len(entries) + 1)) else NUMBERING
    )
    return [
        entry._replace(text=entry.text[found.end() :])
        if (found := mark.match(entry.text))
        else entry
        for entry in entries
    ]
