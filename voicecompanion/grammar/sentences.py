"""A set of sentences that can be walked word by word, parsed and sampled."""

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

from voicecompanion.grammar.graph import Node, TemplateError, list_graph, template_graph
from voicecompanion.grammar.phrases import AnyWords, Intent, Numbers, Phrase, Slot, SlotList, Words
from voicecompanion.grammar.words import key, split

UNUSUAL_ODDS, UNROUNDED_ODDS = 0.1, 0.3
MAX_WORDS = 40
_DIGITS = re.compile(r"-?[0-9]{1,12}")
_ANY_NUMBER = Numbers(-99, 2000)


class Reading(NamedTuple):
    """One meaning of a whole sentence."""

    intent: Intent
    phrase: Phrase
    odds: float
    free_words: int
    free_slots: tuple[str, ...] = ()
    """The slots that those words went into."""

    @property
    def names_only(self) -> bool:
        """Whether whatever is free in it begins with a capital."""
        return all(str(self.intent.slots[slot])[0].isupper() for slot in self.free_slots)

    @property
    def meaning(self) -> Intent:
        """The intent without its free words: asking aloud could not tell spellings apart."""
        slots = {k: v for k, v in self.intent.slots.items() if k not in self.free_slots}
        return Intent(self.intent.name, slots)


class _Way(NamedTuple):
    """One way through one phrase. Inside a list, `entry` is the place there."""

    phrase: Phrase
    node: Node
    slots: tuple[tuple[str, Slot], ...] = ()
    odds: float = 1.0
    free_words: int = 0
    free_slots: tuple[str, ...] = ()
    source: SlotList | None = None
    slot: str = ""
    entry: Node | None = None
    taken: tuple[str, ...] = ()

    def filled(self, value: Slot) -> "_Way":
        odds = self.odds
        if isinstance(self.source, Numbers) and self.source.usual and isinstance(value, int):
            low, high = self.source.usual
            odds *= 1 if low <= value <= high else UNUSUAL_ODDS
            step = self.source.rounded_to
            odds *= UNROUNDED_ODDS if value > step and value % step else 1
        slots = (*self.slots, (self.slot, value))
        free = (*self.free_slots, self.slot) if self.taken else self.free_slots
        return _Way(self.phrase, self.node, slots, odds, self.free_words + len(self.taken), free)


class Position:
    """Everything that may follow the words read so far. It is false where nothing may."""

    def __init__(self, lists: dict[str, SlotList], ways: Iterable[_Way], any_number: bool) -> None:
        self._lists = lists
        self._any_number = any_number
        self._ways: list[_Way] = []
        self._words: frozenset[str] | None = None
        seen: set[tuple[object, ...]] = set()
        pending = list(ways)[::-1]
        while pending:
            way = pending.pop()
            mark = (id(way.phrase), way.node, way.slots, way.entry, way.slot, way.taken)
            if mark in seen:
                continue
            seen.add(mark)
            if way.source or way.node.words or way.node.final:
                self._ways.append(way)
            pending += reversed(list(self._without_a_word(way)))

    def _without_a_word(self, way: _Way) -> Iterator[_Way]:
        if way.source is None:
            for node in way.node.skips:
                yield way._replace(node=node)
            for name, slot, node in way.node.lists:
                source = self._source(name, way.phrase)
                entry = None if isinstance(source, AnyWords) else list_graph(source)
                yield way._replace(node=node, source=source, slot=slot, entry=entry)
        elif way.taken:
            yield way.filled(" ".join(way.taken))
        elif way.entry is not None and way.entry.value is not None:
            yield way.filled(way.entry.value)

    def _source(self, name: str | Numbers, phrase: Phrase) -> SlotList:
        source = self._lists.get(name) if isinstance(name, str) else name
        if source is None:
            raise TemplateError(f"template {phrase.template[:80]!r}: there is no list {{{name}}}")
        return _ANY_NUMBER if self._any_number and isinstance(source, Numbers) else source

    def __bool__(self) -> bool:
        return bool(self._ways)

    def after(self, word: str) -> "Position":
        plain, ways = key(word), []
        for way in self._ways:
            if way.source is None:
                if node := way.node.words.get(plain):
                    ways.append(way._replace(node=node))
            elif isinstance(way.source, AnyWords):
                if len(way.taken) < way.source.most:
                    ways.append(way._replace(taken=(*way.taken, word)))
            elif way.entry and (node := way.entry.words.get(plain)):
                ways.append(way._replace(entry=node))
            elif way.source is _ANY_NUMBER and _DIGITS.fullmatch(plain):  # noqa: SIM102
                if way.entry is list_graph(_ANY_NUMBER):
                    ways.append(way.filled(int(plain)))
        return Position(self._lists, ways, self._any_number)

    def words(self) -> frozenset[str]:
        """The words that may come next, as they are spelt."""
        if self._words is None:
            places = dict.fromkeys(way.entry if way.source else way.node for way in self._ways)
            self._words = frozenset(n.spelling for at in places if at for n in at.words.values())
        return self._words

    def takes_any_word(self) -> bool:
        return any(
            isinstance(way.source, AnyWords) and len(way.taken) < way.source.most
            for way in self._ways
        )

    @cached_property
    def may_change(self) -> bool:
        """Whether more words could give this whole sentence another meaning."""
        meaning, _, _, free_words, _ = self.readings()[0]
        # Any sentence might be the opening of "{names} are joining", but that is far-fetched.
        ways = (way for way in self._ways if way.free_words + len(way.taken) <= free_words)
        pending = [Position(self._lists, ways, self._any_number)]
        for _ in range(50):
            if not pending:
                return False
            position = pending.pop()
            readings = position.readings()
            if position.takes_any_word() or (readings and readings[0].intent != meaning):
                return True
            pending += (position.after(word) for word in sorted(position.words())[-8:])
        return True

    def readings(self) -> list[Reading]:
        """What the sentence means if it ends here, the best reading of each intent first."""
        found = [
            Reading(
                Intent(way.phrase.intent, dict(way.phrase.slots + way.slots)),
                way.phrase,
                way.odds * way.phrase.odds,
                way.free_words,
                way.free_slots,
            )
            for way in self._ways
            if way.source is None and way.node.final
        ]
        return sorted(found, key=lambda r: (r.free_words, not r.phrase.expected))


after = lru_cache(maxsize=2048)(Position.after)
"""`Position.after` with a cache, for searches, which go the same ways again and again."""


@dataclass(frozen=True)
class Grammar:
    """The sentences on offer at one moment. Equal grammars hash alike, so work can be cached."""

    phrases: tuple[Phrase, ...]
    lists: tuple[tuple[str, SlotList], ...] = ()
    rules: tuple[tuple[str, str], ...] = ()
    noisy: bool = False
    """Whether a loudspeaker that is not ours may be talking too."""
    foreign: bool = False
    """Whether it is from a user's file, and so in words that our models were not trained for."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.phrases, self.lists, self.rules))

    def _start(self, any_number: bool) -> Position:
        ways = (_Way(p, template_graph(p.template, self.rules)) for p in self.phrases)
        return Position(dict(self.lists), ways, any_number)

    @cached_property
    def start(self) -> Position:
        """The position before the first word."""
        return self._start(any_number=False)

    @cached_property
    def bare(self) -> "Grammar":
        """The part that needs no wake word."""
        return replace(self, phrases=tuple(p for p in self.phrases if p.bare))

    @cached_property
    def expected(self) -> "Grammar":
        """The part that makes sense now."""
        return replace(self, phrases=tuple(p for p in self.phrases if p.expected))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word that it spells in letters."""
        spellings = (child.spelling for node in self.nodes() for child in node.words.values())
        return frozenset(word for word in spellings if not word.isdecimal())

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The entries of its lists that begin with a capital."""
        lists = (source for _, source in self.lists if isinstance(source, Words))
        texts = (text for source in lists for text, _ in source.entries)
        return tuple(dict.fromkeys(text for text in texts if text[:1].isupper()))

    def read(self, text: str) -> list[Reading]:
        """Every reading of a whole sentence, the best first."""
        return _read(self.start, text)

    def parse(self, text: str) -> list[Intent]:
        """Every meaning of typed text, the best first; none if it is not understood.

        A number outside its list's range is let through, so that the rules can give the reason.
        """
        readings = self.read(text)
        if not readings or readings[0].free_words or not readings[0].phrase.expected:
            readings = _read(self._start(any_number=True), text) or readings
        return list(dict.fromkeys(reading.intent for reading in readings))

    def nodes(self) -> Iterator[Node]:
        """Every node of the templates and of the lists that they use."""
        lists, seen = dict(self.lists), set[Node]()
        for phrase in self.phrases:
            pending = [template_graph(phrase.template, self.rules)]
            while pending:
                if (node := pending.pop()) in seen:
                    continue
                seen.add(node)
                yield node
                pending += [*node.words.values(), *node.skips]
                for name, _, following in node.lists:
                    source = lists.get(name) if isinstance(name, str) else name
                    if source is None:
                        raise TemplateError(f"there is no list {{{name}}}")
                    pending.append(following)
                    if not isinstance(source, AnyWords):
                        pending.append(list_graph(source))

    def sample(self, rng: random.Random, any_word: str = "Ann") -> str:
        """A random sentence, as it would be spoken."""
        for _ in range(100):
            position = replace(self, phrases=(rng.choice(self.phrases),)).start
            words: list[str] = []
            while position:
                options = sorted(w for w in position.words() if not _DIGITS.fullmatch(w))
                if position.readings() and (not options or rng.random() < 0.5):
                    return " ".join(words)
                words.append(rng.choice(options) if options else any_word)
                position = position.after(words[-1])
        raise TemplateError("the grammar has no sentences")


def _read(position: Position, text: str) -> list[Reading]:
    words = split(text)
    found = reduce(Position.after, words, position).readings() if len(words) <= MAX_WORDS else []
    return [reading for reading in found if not reading.phrase.decoy]
