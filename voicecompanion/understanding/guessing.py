"""One clause as the plain command that it most likely stands for."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from voicecompanion.grammar import Grammar, Intent, Words, fold
from voicecompanion.grammar.sentences import MAX_WORDS
from voicecompanion.understanding.classifier import Roles, shipped_classifier
from voicecompanion.understanding.labels import ASIDE, Details, Label, Risk
from voicecompanion.understanding.marks import NUMBER, TIME, Word, known_in, marked
from voicecompanion.understanding.plain import is_plain

SURE = {"none": 0.55, "usual": 0.75, "grave": 0.95}
"""The probability at which a guess is acted on, by what a mistake would cost."""
WORTH_ASKING = 0.35
UNLIKELY, MAY_BE_A_NAME = 0.03, 0.15
MOST_MARKS = 7
NAMES, TOPIC = "names", "topic"
STEM = 5
"""Letters that two forms of a word have in common."""


@dataclass(frozen=True, slots=True)
class Command:
    text: str
    """A sentence of the grammar."""
    intent: Intent


@dataclass(frozen=True, slots=True)
class Guess:
    commands: tuple[Command, ...]
    """Several only where one thing is said of several people or parts."""
    legal: bool
    probability: float = 1.0
    risk: Risk = "usual"
    exact: bool = False
    """It is the grammar's reading, and no guess at all."""

    @property
    def is_sure(self) -> bool:
        """One that the rules will refuse is worth a reason only if it was surely meant."""
        return self.probability >= SURE[self.risk if self.legal else "grave"]

    def is_sure_if(self, clear: bool) -> bool:
        """Words that were not `clear` are trusted only where a mistake costs nothing."""
        return self.is_sure and (clear or self.risk == "none")

    @property
    def is_worth_asking(self) -> bool:
        return self.legal and self.probability >= WORTH_ASKING and len(self.commands) == 1


def understand(text: str, grammar: Grammar, *, any_time: bool = False) -> Guess | None:
    """By the grammar where that is plain, else by the classifier. None for a remark."""
    reading = next(iter(grammar.read(text)), None)
    if reading is None:
        return guess(text, grammar, any_time=any_time)
    exact = Guess((Command(text, reading.intent),), reading.phrase.expected, exact=True)
    if is_plain(text, reading):
        return exact
    found = guess(text, grammar, any_time=any_time)
    if (
        found
        and found.legal
        and found.is_sure
        and found.commands[0].intent.name != reading.intent.name
    ):
        return found
    free = (str(reading.intent.slots[slot]) for slot in reading.free_slots)
    is_talk = found is None and shipped_classifier().ordinary & set(fold(" ".join(free)).split())
    return None if is_talk else exact


def words_of(text: str, grammar: Grammar) -> list[Word]:
    classifier = shipped_classifier()
    return marked(text, known_in(grammar, classifier.kinds), classifier.also_words)


def guess(text: str, grammar: Grammar, *, any_time: bool = False) -> Guess | None:
    """None for a remark. With `any_time`, what is legal now is not favoured."""
    words, classifier = words_of(text, grammar), shipped_classifier()
    if not 0 < len(words) <= MAX_WORDS:
        return None
    heard = {phrase.intent for phrase in grammar.phrases}
    legal = heard if any_time else {phrase.intent for phrase in grammar.expected.phrases}
    chances, roles = classifier.read([word.token for word in words], heard, legal)
    said = [word.token for word in words]
    totals: dict[tuple[Intent, ...], float] = defaultdict(float)
    wordings: dict[tuple[Intent, ...], tuple[tuple[Command, ...], Label]] = {}
    for label, chance in chances:
        for details, share in _castings(label, words, roles) if chance > UNLIKELY else ():
            texts = label.commands({**details, **_topic(label, said, grammar)}, said)
            if commands := _parsed(texts, label, grammar):
                meaning = tuple(command.intent for command in commands)
                totals[meaning] += chance * share
                wordings.setdefault(meaning, (commands, label))
    if not totals:
        return None
    best = max(totals, key=totals.__getitem__)
    commands, label = wordings[best]
    return Guess(commands, best[0].name in legal, totals[best], label.risk)


def _castings(
    label: Label, words: Sequence[Word], roles: Sequence[Roles]
) -> Iterator[tuple[Details, float]]:
    """The likely ways to give each word a role in the label's commands, or none."""
    options, wanted = [], label.roles
    for word, chances in zip(words, roles, strict=True):
        # An ordinary word may be a name, though not that of anybody here.
        fitting = (r for r, kind in wanted.items() if _can_play(word, kind))
        likely = {role: chances[role] for role in fitting if chances.get(role, 0) > UNLIKELY}
        if likely.get(NAMES, 0) > 0.5:
            options.append([(word.text, NAMES, 1.0)])
        elif likely:
            is_strange = not (word.kind or word.token in shipped_classifier().ordinary)
            named = sum(likely.values())
            likely[ASIDE] = 0 if is_strange and named > MAY_BE_A_NAME else 1 - named
            options.append([(word.text, r, p) for r, p in likely.items() if p > UNLIKELY])
    if sum(len(each) > 1 for each in options) > MOST_MARKS:
        return
    for casting in product(*options):
        details: dict[str, list[str]] = defaultdict(list)
        for text, role, _ in casting:
            if role != ASIDE and text not in details[role]:
                details[role].append(text)
        if NAMES in details:
            details[NAMES] = [", ".join(details[NAMES])]
        if (share := math.prod(chance for *_, chance in casting)) > UNLIKELY:
            yield details, share


def _can_play(word: Word, kind: str) -> bool:
    return word.kind == kind or not {word.kind, kind} & {NUMBER, TIME}


def _topic(label: Label, said: Sequence[str], grammar: Grammar) -> Details:
    """The rule whose name has the most in common with the question."""
    topics = dict(grammar.lists).get(TOPIC)
    if TOPIC not in label.roles or not isinstance(topics, Words):
        return {}

    def stems(words: Sequence[str]) -> set[str]:
        return {word.removesuffix("ing").rstrip("se")[:STEM] for word in words if len(word) > 2}

    asked = stems(said) - {"the", "rul", "gam"}
    names = [(stems(fold(name).split()), name) for name, _ in topics.entries]
    likeness, name = max((2 * len(s & asked) - len(s - asked), name) for s, name in names)
    unknown = [word for word in said[-1:] if word not in shipped_classifier().ordinary]
    return {TOPIC: [name]} if likeness > 0 else {TOPIC: unknown} if unknown else {}


def _parsed(texts: Sequence[str], label: Label, grammar: Grammar) -> tuple[Command, ...]:
    """All or none. Two names may be one team, and then there is one command."""
    commands: dict[Intent, Command] = {}
    for text in texts:
        intent = next((each for each in grammar.parse(text) if each.name == label.intent), None)
        if intent is None:
            return ()
        commands.setdefault(intent, Command(text, intent))
    return tuple(commands.values()) if label.each or len(commands) == 1 else ()
