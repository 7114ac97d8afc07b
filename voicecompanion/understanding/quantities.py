"""Numbers and lengths of time in ordinary talk. Each is read whole, or marked as unreadable."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from num2words import num2words
from text_to_num import alpha2digit

from voicecompanion.grammar import fold
from voicecompanion.grammar.words import number_forms

UNKNOWN = "?"
"""The amount in "a few kills" or "five five". No plain command takes it."""
PLAIN_NUMBERS = ("one", "#")
"""The tokens of the numbers that are neither ordinals nor words such as "double"."""
LONGEST_NUMBER = 12
"""The most words, and the most digits, in a number."""

_DIGITS = re.compile(r"(-?\d+(?:\.\d+)?)(st|nd|rd|th)?")
_TIMES_OVER = {"both": 2, "double": 2, "twice": 2, "triple": 3, "treble": 3, "quadruple": 4}
_TIMES_OVER |= {"twos": 2, "pairs": 2, "couples": 2, "threes": 3, "trios": 3, "hat trick": 3}
_GROUPS = {"couple": 2, "pair": 2, "brace": 2, "trio": 3, "dozen": 12, "bakers dozen": 13}
_VAGUE = ["a few", "few", "several", "a bunch", "a handful", "dozens", "hundreds", "a load"]
_VAGUE += ["thousands", "millions", "trillion", "zillion", "gazillion", "umpteen", "infinity"]
_SCALES = ("hundred", "thousand", "million", "billion")
_SECONDS = {"hour": 3600, "hr": 3600, "minute": 60, "min": 60, "second": 1, "sec": 1}
_ABBREVIATED = re.compile(r"(\d+)(h|m|s|(?:hour|hr|minute|min|second|sec)s?)")
_LETTERS = {"h": "hour", "m": "minute", "s": "second"}
_PARTS = {"half": 0.5, "quarter": 0.25, "quarters": 0.25}
_AMOUNT = r"(?:\d{1,6}(?:\.\d+)?|an?|another|\?)"
_PART = rf"(?:{_AMOUNT} )?(?:{'|'.join(_PARTS)})\b"
_CHANGES = ("another", "more", "extra", "additional", "further", "less", "fewer")
_SPAN = re.compile(
    rf"(?:and )?(?:(?P<share>{_PART})(?: of)?(?: an?)?"
    rf"|(?P<whole>{_AMOUNT})(?: of)?(?: and (?P<before>{_PART}))?) "
    rf"(?:(?:full|whole|{'|'.join(_CHANGES)}) )?"
    rf"(?P<unit>{'|'.join(_SECONDS)})s?\b(?: and (?P<after>{_PART})(?! of| an? ))? ?"
)


class Quantity(NamedTuple):
    words: int
    """How many words it took."""
    value: str
    token: str
    """All that the classifier is told of it. "One" and "second" are often no number at all."""


@cache
def _idioms() -> dict[str, tuple[str, str]]:
    """What text2num doesn't read: "one oh five", "half a dozen", "double", "a few"."""
    values = {form: n for n in range(100, 1000) for form in number_forms(n)} | {"nil": 0}
    values |= {f"{a}{group}": n for group, n in _GROUPS.items() for a in ("", "a ", "one ")}
    values |= {f"{form} dozen": 12 * n for n in range(2, 10) for form in number_forms(n)}
    values |= {"half a dozen": 6, "half dozen": 6, "a half dozen": 6}
    known = {form: (str(n), "#") for form, n in values.items()}
    known |= {form: (str(n), form.replace(" ", "")) for form, n in _TIMES_OVER.items()}
    return known | dict.fromkeys(_VAGUE, (UNKNOWN, "#"))


def _read(words: Sequence[str]) -> tuple[str, str] | None:
    """The value and the token, if the words are one number."""
    if idiom := _idioms().get(" ".join(words)):
        return idiom
    text = " ".join(words)
    if len(words) == 2 and words[0].isdecimal() and len(words[0]) < 4:
        text = f"{fold(num2words(words[0]))} {words[1]}"  # "2 million"
    if words[0] == "a" and words[1:2] and words[1] in _SCALES:
        text = f"one{text[1:]}"
    if not (found := _DIGITS.fullmatch(alpha2digit(text, "en", 0))):
        return (UNKNOWN, "#") if len(words) == 1 and re.search(r"\d", text) else None
    if text.endswith("s") or text == "o":  # "ones", "seconds"
        return None
    value = found[1] if len(found[1]) <= LONGEST_NUMBER else UNKNOWN
    if found[2]:
        return value, {"1": "first", "2": "second"}.get(value, "#th")
    return value, "one" if value == "1" else "#"


def _longest(words: Sequence[str]) -> Quantity | None:
    for length in range(min(len(words), LONGEST_NUMBER), 0, -1):
        # "A twenty second countdown" has no ordinal in it.
        if (found := _read(words[:length])) and not (length > 1 and words[length - 1] == "second"):
            if list(words[length : length + 3]) == ["and", "a", "half"]:
                return Quantity(length + 3, f"{found[0]}.5", found[1])
            return Quantity(length, *found)
    return None


def number(words: Sequence[str]) -> Quantity | None:
    """The number that the folded `words` begin with. Several that run together are unreadable."""
    if not (first := _longest(words)) or first.token not in PLAIN_NUMBERS:
        return first
    joint = words[first.words : first.words + 1] in (["point"], ["oh"])
    rest = number(words[first.words + joint :])
    if rest and rest.token in PLAIN_NUMBERS:
        return Quantity(first.words + joint + rest.words, UNKNOWN, "#")
    return first


def ordinal(words: Sequence[str]) -> Quantity | None:
    """An ordinal such as "twenty second", where it is known to be no length of time."""
    found = _read(words[:2]) if list(words[1:2]) == ["second"] else None
    return Quantity(2, *found) if found and found[1] == "#th" else None


def duration(words: Sequence[str]) -> Quantity | None:
    """The length of time that the folded `words` begin with, in minutes and seconds.

    Its token is any word inside it that makes it a change, as in "five more minutes".
    """
    if words[0] == "and" or not any(map(_has_a_unit, words)):
        return None
    parts, lengths = list[str](), [0]
    while (at := lengths[-1]) < len(words):
        if short := _ABBREVIATED.fullmatch(words[at]):
            parts += [short[1], _LETTERS.get(short[2], short[2])]
            lengths += [at + 1, at + 1]
        elif (found := number(words[at:])) and found.token in PLAIN_NUMBERS:
            parts.append(found.value if re.fullmatch(_AMOUNT, found.value) else UNKNOWN)
            lengths.append(at + found.words)
        else:
            parts.append(words[at])
            lengths.append(at + 1)
    text, at, seconds, unit = " ".join(parts), 0, 0.0, 0
    while span := _SPAN.match(text, at):
        amount = sum(_amount(span[group]) for group in ("share", "whole", "before", "after"))
        at, unit = span.end(), _SECONDS[span["unit"]]
        seconds += amount * unit
    if unit > 1 and (rest := re.match(r"(?:and )?([1-5]\d|0?5)\b(?!\.)", text[at:])):
        seconds, at = seconds + int(rest[1]) * unit / 60, at + rest.end()  # "an hour twenty"
    taken = text[:at].split()
    amounts = zip(divmod(round(seconds), 60), ("minutes", "seconds"), strict=True)
    value = " ".join(f"{amount} {name}" for amount, name in amounts if amount) or "0 seconds"
    change = next((word for word in taken if word in _CHANGES), "")
    value = UNKNOWN if UNKNOWN in taken else value
    return Quantity(lengths[len(taken)], value, change) if taken else None


def _has_a_unit(word: str) -> bool:
    return word.removesuffix("s") in _SECONDS or bool(_ABBREVIATED.fullmatch(word))


def _amount(text: str | None) -> float:
    total = float(bool(text))
    for word in (text or "").split():
        total *= _PARTS.get(word) or (float(word) if word[0].isdecimal() else 1)
    return total
