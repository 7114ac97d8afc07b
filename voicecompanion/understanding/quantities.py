"""Numbers and lengths of time in ordinary talk."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from num2words import num2words

from voicecompanion.grammar import fold
from voicecompanion.grammar.words import number_forms

LARGEST, LARGEST_ORDINAL = 1000, 200
LONGEST_NUMBER = 5
"""In words."""
UNKNOWN = "?"
"""The amount in "a few kills". No plain command takes it."""

_DIGITS = re.compile(r"-?\d+(?:[.,]\d+)*")
_TIMES_OVER = {"both": 2, "double": 2, "twice": 2, "triple": 3, "treble": 3, "quadruple": 4}
_TIMES_OVER |= {"twos": 2, "pairs": 2, "couples": 2, "threes": 3, "trios": 3, "hat trick": 3}
_GROUPS = {"couple": 2, "pair": 2, "brace": 2, "trio": 3, "dozen": 12, "bakers dozen": 13}
_VAGUE = ("a few", "few", "several", "a bunch", "a handful", "dozens", "hundreds", "a load")
_SECONDS = {"hour": 3600, "hr": 3600, "minute": 60, "min": 60, "second": 1, "sec": 1}
_PARTS = {"half": 0.5, "quarter": 0.25, "quarters": 0.25}
_AMOUNT = r"(?:\d{1,6}(?:\.\d+)?|an?)"
_PART = rf"(?:{_AMOUNT} )?(?:{'|'.join(_PARTS)})\b"
_SPAN = re.compile(
    rf"(?:and )?(?:(?P<share>{_PART})(?: of)?(?: an?)?"
    rf"|(?P<whole>{_AMOUNT})(?: of)?(?: and (?P<before>{_PART}))?) "
    rf"(?P<unit>{'|'.join(_SECONDS)})s?\b(?: and (?P<after>{_PART})(?! of| an? ))? ?"
)


class Quantity(NamedTuple):
    words: int
    """How many it took."""
    value: str
    token: str
    """All that the classifier is told of it. "One" and "second" are often no number at all."""


@cache
def _numbers() -> dict[str, tuple[str, str]]:
    values = {form: n for n in range(LARGEST + 1) for form in number_forms(n)}
    for tens in range(20, 100, 10):  # as Whisper writes a number with a pause in it
        for unit in range(1, 10):
            forms = product(number_forms(tens), number_forms(unit))
            values |= dict.fromkeys(map(" ".join, forms), tens + unit)
    values |= {f"{a}{group}": n for group, n in _GROUPS.items() for a in ("", "a ", "one ")}
    values |= {f"{form} dozen": 12 * n for n in range(2, 10) for form in number_forms(n)}
    values |= {"half a dozen": 6, "half dozen": 6, "a half dozen": 6, "hundred": 100}
    known = {form: (str(n), "one" if n == 1 else "#") for form, n in values.items()}
    for n in range(1, LARGEST_ORDINAL):
        token = num2words(n, to="ordinal") if n < 3 else "#th"
        known |= {fold(num2words(n, to=to)): (str(n), token) for to in ("ordinal", "ordinal_num")}
    known |= {form: (str(n), form.replace(" ", "")) for form, n in _TIMES_OVER.items()}
    return known | dict.fromkeys(_VAGUE, (UNKNOWN, "#"))


def number(words: Sequence[str], *, ordinal: bool = True) -> Quantity | None:
    """The longest one that the folded `words` begin with."""
    for length in range(min(len(words), LONGEST_NUMBER), 0, -1):
        found = _numbers().get(" ".join(words[:length]))
        if found and (ordinal or found[1] in ("one", "#")):
            halved = list(words[length : length + 3]) == ["and", "a", "half"]
            return Quantity(length + 3 * halved, found[0] + ".5" * halved, found[1])
    return Quantity(1, words[0], "#") if words and _DIGITS.fullmatch(words[0]) else None


def duration(words: Sequence[str]) -> Quantity | None:
    """The one that the folded `words` begin with, as so many minutes and seconds."""
    if words[0] == "and" or not any(word.removesuffix("s") in _SECONDS for word in words):
        return None
    parts, lengths = [], [0]
    while lengths[-1] < len(words):
        found = number(words[lengths[-1] :], ordinal=False)
        parts.append(found.value if found else words[lengths[-1]])
        lengths.append(lengths[-1] + (found.words if found else 1))
    text, at, seconds, unit = " ".join(parts), 0, 0.0, 0
    while span := _SPAN.match(text, at):
        amount = sum(_amount(span[group]) for group in ("share", "whole", "before", "after"))
        at, unit = span.end(), _SECONDS[span["unit"]]
        seconds += amount * unit
    taken = len(text[:at].split())
    if unit > 1 and taken < len(parts) and parts[taken].isdecimal():  # "an hour twenty"
        seconds, taken = seconds + int(parts[taken][:6]) * unit / 60, taken + 1
    amounts = zip(divmod(round(seconds), 60), ("minutes", "seconds"), strict=True)
    value = " ".join(f"{amount} {name}" for amount, name in amounts if amount) or "0 seconds"
    return Quantity(lengths[taken], value, "") if taken else None


def _amount(text: str | None) -> float:
    total = float(bool(text))
    for word in (text or "").split():
        total *= _PARTS.get(word) or (1 if word.isalpha() else float(word))
    return total
