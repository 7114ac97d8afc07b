"""The whole sentence: corrections, second thoughts, and two commands in a breath.

A joining word counts only where what it joins reads as commands. Speech has no sure punctuation,
so none is needed.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from voicecompanion.grammar import Grammar, Intent, number_words
from voicecompanion.grammar.sentences import MAX_WORDS
from voicecompanion.grammar.words import split
from voicecompanion.understanding.classifier import shipped_classifier
from voicecompanion.understanding.guessing import guess, understand, words_of
from voicecompanion.understanding.marks import TIME, Word

MOST_CLAUSES = 3
PLAUSIBLE, CLEAR = 0.5, 0.85

_HESITATION = r"no|nope|wait|hang on|hold on|sorry|actually|oh|oops|u[hm]|erm?"
_WITHDRAWAL = (
    r"never ?mind(?: that)?|(?:scratch|scrap|cancel|forget|ignore|strike|belay|undo) (?:that|it)"
    r"|(?:i )?take (?:that|it) back|(?:just |only |i'?m )?(?:kidding|joking)|my (?:bad|mistake)"
    r"|false alarm|no wait|wait no|actually no|actually don'?t|no don'?t|or not"
)
_AROUND_A_MARK = frozenset(
    {"the", "a", "by", "to", "just", "only", "did", "is", "was", "has", "then", "please", "sorry"}
)
_AMENDMENT = r"i meant?|make (?:that|it)|(?:or )?rather|correction|it was|that'?s|it'?s"


def _run(*words: str) -> str:
    return rf"(?:\b(?:{'|'.join(words)})\b\W*)"


_WITHDRAWN = re.compile(rf"{_run(_HESITATION)}*{_run(_WITHDRAWAL)}+{_run(_HESITATION)}*$", re.I)
_CORRECTED = re.compile(rf"{_run(_WITHDRAWAL, _HESITATION, _AMENDMENT)}+", re.I)
_FIRM = re.compile(rf"\b(?:{_WITHDRAWAL}|no|nope|i meant?|rather|correction)\b", re.I)
_SECOND_THOUGHT = re.compile(r"\b(?:erm?|wait|sorry|actually|oops|hang on|hold on|make)\b", re.I)
_QUESTION = r"(?<!know)(?<!idea)(?<!clue)(?<!sure)(?<! me)(?<! us)\s+(?=(?:whose|who|what|how)\b)"
_JOINED = re.compile(rf"\W*{_run('and|then|also|plus|oh and|but')}+|[,;.!?]+\s+|{_QUESTION}", re.I)


class Clauses(NamedTuple):
    texts: list[str]
    """What is to be done, in order. None is left of a command that was taken back."""
    corrected: bool = False
    """The speaker changed their mind about the first words."""


class _Reading(NamedTuple):
    intent: Intent
    exact: bool
    is_query: bool


def clauses(text: str, grammar: Grammar, most: int = MOST_CLAUSES) -> Clauses:
    text = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if len(split(text)) > MAX_WORDS:
        return Clauses([text])
    if (end := _WITHDRAWN.search(text)) and _withdraws(text[: end.start()], grammar):
        return Clauses([], corrected=True)
    for head, joint, tail in _cuts(_CORRECTED, text):
        if meant := _correction(head, joint, tail, grammar):
            return Clauses(clauses(meant, grammar, most).texts, corrected=True)
    for head, joint, tail in _cuts(_JOINED, text) if most > 1 else ():
        if _is_lone_mark(head, grammar) or (_is_lone_mark(tail, grammar) and not split(joint)):
            continue
        if _is_a_list(head, tail, grammar):
            continue
        if first := _reading(head, grammar, CLEAR):
            rest = clauses(tail, grammar, most - 1).texts
            second = _reading(rest[0], grammar, CLEAR, any_time=True) if rest else None
            if second and _are_two(first, second, joint):
                return Clauses([head, *rest])
    return Clauses([text])


def afterthought(said: str, done: Intent, whole: str, grammar: Grammar) -> tuple[bool, list[str]]:
    """`whole` began with `said`. Whether that is to be taken back, and what is left to do."""
    texts, corrected = clauses(whole, grammar)
    first = understand(texts[0], grammar) if texts else None
    if first and first.commands[0].intent == done:
        return False, texts[1:]
    if corrected or (first and _is_longer_number(said, texts[0], grammar)):
        return True, texts
    return False, texts[1:]


def _is_longer_number(first: str, whole: str, grammar: Grammar) -> bool:
    """Whether `whole` is `first` with more of its last number: "twenty", and then "seven"."""
    before, after = (words_of(text, grammar) for text in (first, whole))
    same = [w.kind or w.token for w in before] == [w.kind or w.token for w in after]
    old, new = (_in_words(words[-1].text) for words in (before, after))
    return same and bool(after[-1].kind) and (after[-1].kind == TIME or new.startswith(f"{old} "))


def _in_words(text: str) -> str:
    return number_words(int(text)) if text.isdecimal() and len(text) < 6 else text


def _is_lone_mark(text: str, grammar: Grammar) -> bool:
    return [bool(word.kind) for word in words_of(text, grammar)] == [True]


def _is_a_list(head: str, tail: str, grammar: Grammar) -> bool:
    """As in "the one between ear and shoulder"."""
    kinds = {word.kind for word in (words_of(head, grammar)[-1], words_of(tail, grammar)[0])}
    return len(kinds) == 1 and "" not in kinds and _is_lone_mark(tail, grammar)


def _cuts(pattern: re.Pattern[str], text: str) -> Iterator[tuple[str, str, str]]:
    for found in pattern.finditer(text):
        head, tail = text[: found.start()], text[found.end() :]
        if split(head) and split(tail):
            yield head, found[0], tail


def _reading(
    text: str, grammar: Grammar, least: float, *, any_time: bool = False
) -> _Reading | None:
    for reading in grammar.read(text)[:1]:
        if not reading.free_words and (any_time or reading.phrase.expected):
            return _Reading(reading.intent, True, _is_query(reading.intent))
    found = guess(text, grammar, any_time=any_time)
    if found and found.legal and found.probability >= least:
        return _Reading(found.commands[0].intent, False, found.risk == "none")
    return None


def _is_query(intent: Intent) -> bool:
    labels = shipped_classifier().labels
    return any(label.intent == intent.name and label.risk == "none" for label in labels)


def _withdraws(head: str, grammar: Grammar) -> bool:
    """After anything but a command, "scratch that" is itself one."""
    first = _reading(head, grammar, CLEAR)
    return first is not None and first.intent.name not in ("undo", "no")


def _correction(head: str, joint: str, tail: str, grammar: Grammar) -> str | None:
    """What is left to do, if the tail corrects the head."""
    firm = _FIRM.search(joint)
    if not (firm or _SECOND_THOUGHT.search(joint)):
        return None
    if not (first := _reading(head, grammar, PLAUSIBLE)):
        return None
    new = words_of(tail, grammar)
    marks = [word for word in new if word.kind]
    if len(marks) == 1 and all(
        word.token in _AROUND_A_MARK for word in new if word.text and not word.kind
    ):
        return _with(marks[0], words_of(head, grammar))
    # "Two kills, no spoilers": the word that seemed to correct belongs to the tail.
    if joint.strip().casefold() == "no" and not any(word.kind for word in new):
        second = _reading(tail, grammar, CLEAR)
        return tail if second and second.exact and second.intent != first.intent else None
    second = _reading(tail, grammar, PLAUSIBLE)
    return tail if second and (firm or _is_instead(first, second)) else None


def _is_instead(first: _Reading, second: _Reading) -> bool:
    """After "sorry" or "actually", unless the tail only adds to the head."""
    return first.intent.name == second.intent.name or (first.exact and second.exact)


def _with(new: Word, words: list[Word]) -> str | None:
    """The words with `new` in place of the last of its kind."""
    last = next((word for word in reversed(words) if word.kind == new.kind), None)
    return last and " ".join((new if word is last else word).text for word in words if word.text)


def _are_two(first: _Reading, second: _Reading, joint: str) -> bool:
    """People often say one thing twice over: "man down, that's a kill"."""
    if first.exact and second.exact:
        return first.intent != second.intent or bool(split(joint))
    if first.intent.name == second.intent.name:
        people = (
            {v for v in r.intent.slots.values() if isinstance(v, str)} for r in (first, second)
        )
        return bool(split(joint)) and next(people) != next(people)
    both_have_details = bool(first.intent.slots and second.intent.slots)
    return bool(split(joint)) or both_have_details or (second.is_query and not first.is_query)
