"""The grammar for one moment: what is expected, and what needs no wake word (G-12)."""

from dataclasses import dataclass
from functools import lru_cache

from voicecompanion.engine.players import COLOURS, common_lists
from voicecompanion.engine.words.files import Sentences
from voicecompanion.engine.words.phrasebook import COMMON, Phrasebook
from voicecompanion.games import GAMES, AnyGame
from voicecompanion.grammar import Grammar, Phrase, Words
from voicecompanion.grammar.phrases import SlotList
from voicecompanion.referee.offers import buttons

NOBODY = Words(())


@dataclass(frozen=True, slots=True)
class Expectation:
    """What the referee is ready to hear, by the commands' names."""

    legal: frozenset[str]
    asked: frozenset[str]
    """The commands that would answer what the game is waiting for."""
    answers: frozenset[str] = frozenset()
    """The commands that would answer the referee's own question."""
    just_asked: bool = True
    noisy: bool = False
    setting_up: bool = True
    regulars: tuple[str, ...] = ()
    """The people whom the referee remembers."""
    running: str | None = None
    """The command that has just been reported aloud, and may be again at once."""
    phase: str | None = None
    people: Words = NOBODY
    """The words for those who wait in the lobby."""

    def is_bare(self, name: str, group: Sentences) -> bool:
        if group.bare == "run":
            return name == self.running and name in self.legal
        if self.noisy or group.bare == "never":
            return False
        if group.bare == "always":
            return name in self.legal
        return self.just_asked and name in self.asked | self.answers

    def wants(self, name: str, group: Sentences) -> bool:
        """Whether to listen for it at all. What is not legal is heard, to be given a reason."""
        if group.setup and not self.setting_up:
            return False
        if group.shouted_in:
            return self.phase == group.shouted_in and not self.answers
        if not group.terse:
            return True
        return name in self.answers or name in (self.asked if group.bare == "reply" else self.legal)


def asked_for(game: AnyGame, legal: set[str]) -> set[str]:
    """Those of the legal commands that are more than an aside."""
    drawn = list(buttons.candidates(game, legal))
    minor, main = ({b.intent.name for b in drawn if b.minor == kind} for kind in (True, False))
    return legal - (minor - main)


@lru_cache(maxsize=8)
def _topics(phrasebook: Phrasebook) -> Words:
    phrasebooks = (
        [phrasebook]
        if phrasebook is not COMMON
        else [COMMON, *(g.phrasebook for g in GAMES.values())]
    )
    explanations = (item for each in phrasebooks for item in each.explanations.items())
    return Words(tuple((name, topic) for topic, told in explanations for name in told.names))


def lists(
    game: AnyGame | None, regulars: tuple[str, ...] = (), waiting: Words = NOBODY
) -> tuple[tuple[str, SlotList], ...]:
    people = dict.fromkeys([*(game.roster().names() if game else ()), *regulars, *COLOURS])
    common = common_lists() | {
        "game": Words(tuple((kind.title.lower(), name) for name, kind in GAMES.items())),
        "topic": _topics(game.phrasebook if game else COMMON),
        "person": game.person_words() if game else waiting,
        "regular": Words(tuple((name, name) for name in people)),
    }
    return tuple((common | (game.lists() if game else {})).items())


@lru_cache(maxsize=64)
def phrases(
    phrasebook: Phrasebook, expectation: Expectation, *, all_terse: bool = False
) -> tuple[Phrase, ...]:
    """What to listen for. Answers come first, and so win where another has the same words."""
    names = sorted(phrasebook.intents, key=lambda name: name not in expectation.answers)
    return tuple(
        phrase
        for name in names
        for group in phrasebook.intents[name]
        if expectation.wants(name, group)
        or (all_terse and group.bare in ("reply", "always") and not group.shouted_in)
        for phrase in group.phrases(
            name,
            expected=name in expectation.legal | expectation.answers,
            bare=expectation.is_bare(name, group),
        )
    )


@lru_cache(maxsize=32)
def _kept(grammar: Grammar) -> Grammar:
    """An equal grammar that has been used already, with its work done."""
    return grammar


def grammar(game: AnyGame | None, expectation: Expectation, *, all_terse: bool = False) -> Grammar:
    phrasebook = game.phrasebook if game else COMMON
    sentences = phrases(phrasebook, expectation, all_terse=all_terse)
    slots = lists(game, expectation.regulars, expectation.people)
    return _kept(Grammar(sentences, slots, tuple(phrasebook.rules.items()), expectation.noisy))
