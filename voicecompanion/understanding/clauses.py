"""The whole sentence: corrections, second thoughts, and two commands in a breath.

A joining word counts only where what it joins reads as commands. Speech has no sure punctuation,
so none is needed.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from voicecompanion.grammar import Grammar, Intent, fold, number_words
from voicecompanion.grammar.sentences import MAX_WORDS
from voicecompanion.grammar.words import split
from voicecompanion.understanding.classifier import shipped_classifier
from voicecompanion.understanding.guessing import guess, understand, words_of
from voicecompanion.understanding.marks import NUMBER, POINTERS, TIME, WHO, Word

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
_IN_A_LIST = ("the", "s", "her", "his", "their", "my")
_AMENDMENT = r"i meant?|make (?:that|it)|(?:or )?rather|correction|it was|that'?s|it'?s"


def _run(*words: str) -> str:
    return rf"(?:\b(?:{'|'.join(words)})\b\W*)"


_WITHDRAWN = re.compile(rf"{_run(_HESITATION)}*{_run(_WITHDRAWAL)}+{_run(_HESITATION)}*$", re.I)
_CORRECTED = re.compile(rf"{_run(_WITHDRAWAL, _HESITATION, _AMENDMENT)}+", re.I)
_FIRM = re.compile(rf"\b(?:{_WITHDRAWAL}|no|nope|i meant?|rather|correction)\b", re.I)
_SECOND_THOUGHT = re.compile(r"\b(?:erm?|wait|sorry|actually|oops|hang on|hold on|make)\b", re.I)
_QUESTION = r"(?<!know)(?<!idea)(?<!clue)(?<!sure)(?<! me)(?<! us)\s+(?=(?:whose|who|what|how)\b)"
_JOINED = re.compile(rf"\W*{_run('and|then|also|plus|oh and|but')}+|[,;.!?]+\s+|{_QUESTION}", re.I)
_A_NUMBER = re.compile(rf"\s+(?=(?:\d+|{'|'.join(map(number_words, range(1, 13)))})\s)", re.I)
_LEADING_ON = {"those", "these", "of", "not", "than", "or", "and", "to", "from", "by", *POINTERS}
_RESTATING = ("that", "thats", "so", "which")


class Clauses(NamedTuple):
    texts: list[str]
    """What is to be done, in order. None is left of a command that was taken back."""
    corrected: bool = False
    """Whether the speaker changed their mind about the first words."""


class _Clause(NamedTuple):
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
            are_two = second and _are_two(first, second, joint, words_of(rest[0], grammar))
            if second and are_two and not _is_one_command(text, joint, first, second, grammar):
                return Clauses([head, *rest])
    for head, _, tail in _cuts(_A_NUMBER, text) if most > 1 else ():  # "two shot one stabbed"
        before = words_of(head, grammar)
        if not _has_a_number(before) or before[-1].kind or before[-1].token in _LEADING_ON:
            continue
        if first := _reading(head, grammar, CLEAR):
            second = _reading(tail, grammar, CLEAR)
            if second and first.intent != second.intent and first.intent.name == second.intent.name:
                return Clauses([head, tail])
    return Clauses([text])


def afterthought(said: str, done: Intent, whole: str, grammar: Grammar) -> tuple[bool, list[str]]:
    """Whether to take back `said`, with which `whole` began, and what is left to do."""
    texts, corrected = clauses(whole, grammar)
    first = understand(texts[0], grammar) if texts else None
    if first and first.intent == done:
        return False, texts[1:]
    if corrected or (first and _is_longer_number(said, texts[0], grammar)):
        return True, texts
    goes_on = f"{fold(whole)} ".startswith(f"{fold(said)} ")
    if first and goes_on and first.is_sure and first.intent.name != done.name:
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


def _is_one_command(
    text: str, joint: str, first: _Clause, second: _Clause, grammar: Grammar
) -> bool:
    """Whether one guess explains all of both halves: "the third one lived, remove him"."""
    is_alike = first.intent.name == second.intent.name
    if second.exact or second.is_query or (split(joint) and not is_alike):
        return False
    whole = guess(text, grammar)
    if whole is None or whole.risk == "none" or whole.leftovers or not whole.is_sure:
        return False
    return is_alike or whole.intent in (first.intent, second.intent)


def _is_a_list(head: str, tail: str, grammar: Grammar) -> bool:
    """Whether the halves are one list: "victims six and seven", or "foot and leg for Ann"."""
    before, after = (
        [
            word.kind
            for word in words_of(text, grammar)
            if word.text and word.token not in _IN_A_LIST
        ]
        for text in (head, tail)
    )
    if not (before and after and before[-1] and before[-1] == after[0]):
        return False
    return len(after) == 1 or after[0] not in (TIME, WHO)


def _has_a_number(words: list[Word]) -> bool:
    befores = ["", *(word.token for word in words)]
    return any(
        word.kind == NUMBER and not (word.token == "one" and before in POINTERS)
        for before, word in zip(befores, words, strict=False)
    )


def _cuts(pattern: re.Pattern[str], text: str) -> Iterator[tuple[str, str, str]]:
    for found in pattern.finditer(text):
        head, tail = text[: found.start()], text[found.end() :]
        if split(head) and split(tail):
            yield head, found[0], tail


def _reading(
    text: str, grammar: Grammar, least: float, *, any_time: bool = False
) -> _Clause | None:
    if (readings := grammar.read(text)) and all(each.phrase.alone for each in readings):
        return None
    for reading in [each for each in readings if not each.phrase.alone][:1]:
        if not reading.free_words and (any_time or reading.phrase.expected):
            return _Clause(reading.intent, True, _is_query(reading.intent))
    found = guess(text, grammar, any_time=any_time)
    if found and found.legal and found.probability >= least:
        return _Clause(found.intent, False, found.risk == "none")
    return None


def _is_query(intent: Intent) -> bool:
    labels = shipped_classifier().labels
    return any(label.intent == intent.name and label.risk == "none" for label in labels)


def _withdraws(head: str, grammar: Grammar) -> bool:
    """Whether there is a command to withdraw. After anything else, "scratch that" is itself one."""
    first = _reading(head, grammar, CLEAR)
    return first is not None and first.intent.name not in ("undo", "no")


def _correction(head: str, joint: str, tail: str, grammar: Grammar) -> str | None:
    """What is left to do, if the tail corrects the head."""
    said = fold(head).split()
    if joint.strip().casefold() == "no" and (said[0] == "no" or said[-1] in ("and", "or")):
        return None  # "no ears and no feet"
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


def _is_instead(first: _Clause, second: _Clause) -> bool:
    """Whether the tail, after "sorry" or "actually", replaces the head rather than adds to it."""
    return first.intent.name == second.intent.name or (first.exact and second.exact)


def _with(new: Word, words: list[Word]) -> str | None:
    """The words with `new` in place of the last of its kind."""
    last = next((word for word in reversed(words) if word.kind == new.kind), None)
    return last and " ".join((new if word is last else word).text for word in words if word.text)


def _are_two(first: _Clause, second: _Clause, joint: str, tail: list[Word]) -> bool:
    """Whether they are two commands, and not one said twice over: "man down, that's a kill"."""
    one, other, is_joined = first.intent, second.intent, bool(split(joint))
    is_alike = one.name == other.name
    if tail[0].token in _RESTATING and one.slots.get("count", 0) == other.slots.get("count"):
        return False
    if first.exact and second.exact:
        return one != other or is_joined
    if is_alike and tail[0].token not in _RESTATING:
        is_new = _has_a_number(tail) or tail[0].token in ("a", "an", "another")
        if is_new and (is_joined or (one != other and _has_a_number(tail))):
            return True
    if is_alike:
        people = ({v for v in each.slots.values() if isinstance(v, str)} for each in (one, other))
        return is_joined and any(word.kind for word in tail) and next(people) != next(people)
    both_have_details = bool(one.slots and other.slots) and any(word.kind for word in tail)
    return is_joined or both_have_details or (second.is_query and not first.is_query)
