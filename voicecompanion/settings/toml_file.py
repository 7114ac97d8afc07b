"""Reading TOML, with a plain message for each mistake."""

import re
import tomllib
from pathlib import Path
from typing import Any

from voicecompanion.errors import InputError
from voicecompanion.settings.text_files import read_text, tidy

MOST_DEPTH = 10

_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_TRUTH = re.compile(r"(?<==)\s*(?:true|false)(?=\s*(?:#|$))", re.I)
_CURLY = re.compile("[\u201c\u201d\u201e]")
_CURLY_SINGLE = re.compile(r"(?<!\w)[\u2018\u2019]|[\u2018\u2019](?!\w)")
_SECRET = re.compile(r"^(follow(?:.?password)?|password).*", re.I)
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
# The parser's work grows with the square of a dotted key's parts, so those are refused unread.
_DOTTED = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){{{MOST_DEPTH}}}""")
_HINTS = {
    "Invalid value": 'text needs quotation marks, as in name = "text"',
    "Expected '=' after a key": "a setting is written as name = value, with no space in the name",
    "Cannot overwrite a value": "this setting is given twice",
    "Cannot declare": "this section is given twice",
    "Illegal character '\\n'": "a closing quotation mark is missing",
    "Unclosed array": "a comma or a closing ] is missing in this list",
}


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        if _DOTTED.search(text):
            raise RecursionError
        table = tomllib.loads(mended(text))
        _check_limits(table, MOST_DEPTH)
    except RecursionError:
        raise InputError(f"{path} is nested too deeply: the most is {MOST_DEPTH} levels.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(_explain(error, text, path)) from error
    except ValueError as error:
        raise InputError(f"{path} holds a number that is far too long.") from error
    return table


def mended(text: str) -> str:
    """The text as it is read. A file that is valid as it stands is never mended."""
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return "\n".join(map(_mended_line, text.split("\n")))
    return text


def _mended_line(line: str) -> str:
    """The line without what a word processor or a phone's keyboard puts in as one types."""
    line = _TRUTH.sub(lambda match: match[0].lower(), _ODD_SPACE.sub(" ", line))
    # Curly quotes inside a straight pair belong to the text.
    if not re.search(r'"[^"]*"', line):
        line = _CURLY.sub('"', line)
    return line if '"' in line else _CURLY_SINGLE.sub("'", line)


def _explain(error: tomllib.TOMLDecodeError, text: str, path: Path) -> str:
    lines, place = text.rstrip().split("\n"), _PLACE.search(str(error))
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    cause = _PLACE.sub("", str(error))
    hint = next((hint for start, hint in _HINTS.items() if cause.startswith(start)), cause)
    line = _SECRET.sub(r"\1 = ...", tidy(lines[number - 1]))[:80]
    return f"{path}, line {number}: can't read `{line}`: {hint}."


def _check_limits(value: object, depth: int) -> None:
    """Our limits on depth and numbers, raised as the parser raises its own far larger ones."""
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError
    if isinstance(value, dict | list):
        if depth == 0:
            raise RecursionError
        for each in value.values() if isinstance(value, dict) else value:
            _check_limits(each, depth - 1)
