"""One clause as the plain command that it most likely stands for."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from voicecompanion.grammar import Grammar, Intent, Words, fold
from voicecompanion.grammar.sentences import MAX_WORDS
from voicecompanion.understanding.classifier import Roles, shipped_classifier
from voicecompanion.understanding.labels import ASIDE, CANNOT, Details, Label, Risk
from voicecompanion.understanding.leftovers import LESS, NEGATIONS, leftovers
from voicecompanion.understanding.marks import NUMBER, TIME, WHO, Word, known_in, marked
from voicecompanion.understanding.plain import PlainCommand, is_plain
from voicecompanion.understanding.quantities import PLAIN_NUMBERS

SURE = {"none": 0.55, "usual": 0.75, "grave": 0.95, "final": 0.95}
"""The probability at which a guess is acted on, by what a mistake would cost."""
WORTH_ASKING, A_WISH, WORTH_REFUSING = 0.35, 0.2, 0.85
UNLIKELY, MAY_BE_A_NAME = 0.03, 0.15
MOST_MARKS = 7
NAMES, TOPIC = "names", "topic"
STEM = 5
"""Letters that two forms of a word have in common."""


@dataclass(frozen=True, slots=True)
class Guess:
    commands: tuple[PlainCommand, ...]
    """What it stands for: several only where one thing is said of several people or parts."""
    legal: bool
    probability: float = 1.0
    risk: Risk = "usual"
    exact: bool = False
    """Whether it is the grammar's reading, and no guess at all."""
    leftovers: tuple[str, ...] = ()
    """The words that it doesn't explain."""

    @property
    def intent(self) -> Intent:
        return self.commands[0].intent

    @property
    def is_a_wish(self) -> bool:
        """Whether it asks for something that there is no command for."""
        return self.intent.name == CANNOT

    @property
    def is_sure(self) -> bool:
        """Whether it was surely meant. A guess must be surer to be refused with a reason."""
        return self.probability >= (SURE[self.risk] if self.legal or self.exact else WORTH_REFUSING)

    @property
    def may_be_obeyed(self) -> bool:
        """Words that it doesn't explain will do only if a mistake is free."""
        if self.risk == "none":
            return self.is_sure and (not self.leftovers or self.probability >= SURE["grave"])
        return self.is_sure and not self.leftovers and (self.exact or self.risk != "final")

    @property
    def is_worth_asking(self) -> bool:
        """Whether to ask. An unsure guess that ignores a negation may well be the opposite."""
        may_be_denied = not (self.is_sure or NEGATIONS.isdisjoint(self.leftovers))
        return self.legal and self.probability >= WORTH_ASKING and not may_be_denied


class _Candidate(NamedTuple):
    chance: float
    label: Label
    details: Details
    commands: tuple[PlainCommand, ...]


def understand(text: str, grammar: Grammar, *, on_turn: Collection[str] = ()) -> Guess | None:
    """What a clause means, by the grammar or else the classifier. A remark means nothing."""
    reading = next(iter(grammar.read(text)), None)
    if reading is None:
        return _but_for_its_numbers(text, grammar) or guess(text, grammar, on_turn=on_turn)
    exact = Guess((PlainCommand(text, reading.intent),), reading.phrase.expected, exact=True)
    if is_plain(text, reading):
        return exact
    found = guess(text, grammar, on_turn=on_turn)
    if found and found.legal and found.is_sure and found.intent.name != reading.intent.name:
        return found
    free = (str(reading.intent.slots[slot]) for slot in reading.free_slots)
    is_talk = found is None and shipped_classifier().ordinary & set(fold(" ".join(free)).split())
    return None if is_talk else exact


def _but_for_its_numbers(text: str, grammar: Grammar) -> Guess | None:
    """A plain command, once its amounts are put plainly: "add two and a half minutes"."""
    words = words_of(text, grammar)
    if any(word.kind == NUMBER and word.token not in PLAIN_NUMBERS for word in words):
        return None  # "sixth kill" is not six kills
    plain = " ".join(word.text or word.token for word in words)
    for reading in grammar.expected.read(plain)[:1]:
        if not reading.free_words:
            return Guess((PlainCommand(plain, reading.intent),), True, exact=True)
    return None


def risk_of(command: Intent) -> Risk:
    labels = (label for label in shipped_classifier().labels if label.intent == command.name)
    return max((label.risk for label in labels), key=SURE.__getitem__, default="usual")


def says_less(text: str) -> bool:
    return not LESS.isdisjoint(fold(text).split())


def may_lower(command: Intent) -> bool:
    labels = shipped_classifier().labels
    return any(label.intent == command.name and label.way in ("down", "set") for label in labels)


def words_of(text: str, grammar: Grammar) -> list[Word]:
    classifier = shipped_classifier()
    return marked(text, known_in(grammar, classifier.kinds), classifier.also_words)


def guess(
    text: str, grammar: Grammar, *, any_time: bool = False, on_turn: Collection[str] = ()
) -> Guess | None:
    """The classifier's guess, if it is no remark. `any_time` ignores what is legal now.

    A command that names nobody is about those `on_turn`, so it may be said with their names.
    """
    words, classifier = words_of(text, grammar), shipped_classifier()
    if not 0 < len(words) <= MAX_WORDS:
        return None
    heard = {phrase.intent for phrase in grammar.phrases}
    legal = heard if any_time else {phrase.intent for phrase in grammar.expected.phrases}
    chances, roles = classifier.read([word.token for word in words], heard, legal)
    said = [word.token for word in words]
    totals: dict[tuple[Intent, ...], float] = defaultdict(float)
    readings: dict[tuple[Intent, ...], list[_Candidate]] = defaultdict(list)
    for label, chance in chances:
        for details, share in _castings(label, words, roles) if chance > UNLIKELY else ():
            details = {**details, **_topic(label, said, grammar)}
            if commands := _commands(label, details, said, grammar):
                meaning = tuple(command.intent for command in commands)
                totals[meaning] += chance * share
                readings[meaning].append(_Candidate(chance * share, label, details, commands))
    if not totals:
        return None
    best = max(totals, key=totals.__getitem__)
    reading = max(readings[best], key=lambda reading: reading.chance)
    label, probability = reading.label, totals[best]
    if label.intent == CANNOT:  # it need only be likelier than a remark, since it changes nothing
        probability = sum(chance for each, chance in chances if each.intent == CANNOT)
        is_likely = probability > max(A_WISH, 1 - sum(chance for _, chance in chances))
        return Guess(reading.commands, True, probability, label.risk) if is_likely else None
    used = _used(reading, words, grammar) | set(() if WHO in label.roles else on_turn)
    left = leftovers(words, used, label, classifier.usage[label.name])
    return Guess(
        reading.commands, label.intent in legal, probability, label.risk, leftovers=tuple(left)
    )


def _used(reading: _Candidate, words: Sequence[Word], grammar: Grammar) -> set[str]:
    """The texts that are details, with any mark that could stand in for one, as team-mates do."""
    _, label, details, commands = reading
    said, meaning = [word.token for word in words], [command.intent for command in commands]
    used = {text for texts in details.values() for each in texts for text in each.split(", ")}
    used |= {f"{text}'s" for text in used}
    for word in (word for word in words if word.kind and word.text not in used):
        for role in (role for role, kind in label.roles.items() if kind == word.kind):
            swapped = _commands(label, {**details, role: [word.text]}, said, grammar)
            used |= {word.text} if [command.intent for command in swapped] == meaning else set()
    return used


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
            text = word.text.removesuffix("'s")  # "Fay's joining"
            options.append([(text, r, p) for r, p in likely.items() if p > UNLIKELY])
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


def _commands(
    label: Label, details: Details, said: Sequence[str], grammar: Grammar
) -> tuple[PlainCommand, ...]:
    """The label's plain commands, all or none. Two names may be one team, and so one command."""
    if label.intent == CANNOT:
        return (PlainCommand("", Intent(CANNOT, {"line": label.name})),)
    commands: dict[Intent, PlainCommand] = {}
    for text in label.commands(details, said):
        intent = next((each for each in grammar.parse(text) if each.name == label.intent), None)
        if intent is None:
            return ()
        commands.setdefault(intent, PlainCommand(text, intent))
    return tuple(commands.values()) if label.each or len(commands) == 1 else ()
