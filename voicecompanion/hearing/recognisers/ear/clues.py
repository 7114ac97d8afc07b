"""What the phones of one whole utterance tell."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from voicecompanion.audio.samples import Samples
from voicecompanion.grammar import Grammar, Position
from voicecompanion.hearing.recognisers.ear import search
from voicecompanion.hearing.recognisers.ear.phones import BLANK, Phones, pronounce, to_phones
from voicecompanion.hearing.recognisers.ear.search import SECONDS, Fit, Lattice
from voicecompanion.hearing.recognisers.weighing import Candidate, Clues, Evidence

GREETINGS = ("hey", "okay", "so", "oi")
"""Words that may come before the wake word."""
ARTICLE_VOWELS = to_phones("\N{LATIN SMALL LETTER SCHWA}\N{LATIN SMALL LETTER TURNED V}")
ARTICLE_STEPS = 5
"""How few steps before the wake word those vowels are "the" or "a"."""
DRILLED = "referee"
"""The wake word that the models know well. Any other costs more when it is really said."""
LATEST_START = 20
"""Steps into the sound by which the wake word has begun."""
MOST_COST = 150.0
NOTHING_MORE = 3.0
"""The most that silence after the wake word costs, where it was said alone."""


def longest(phones: Phones) -> int:
    """The most steps that the wake word takes."""
    return 8 + 3 * len(phones)


class Examination:
    def __init__(self, scores: Samples, grammar: Grammar, wake_word: str | None) -> None:
        self._grammar, self._lattice = grammar, Lattice(scores)
        self._start, self._since = self._lattice.beginning(), 0
        self.wake = self._find_wake_word(scores, pronounce(wake_word)) if wake_word else None

    def _find_wake_word(self, scores: Samples, phones: Phones) -> Clues:
        """The wake word's clues. The command is then read from its end, with none of its cost."""
        lattice = self._lattice
        cost, self._since = search.best_end(scores[: LATEST_START + longest(phones)], phones)
        first = search.best_start(scores, phones, self._since)
        later = Lattice(scores[first:])
        rest = later.after(later.beginning(), phones)
        self._start = rest._replace(
            sounding=np.pad(rest.sounding + cost, ((0, 0), (first, 0)), constant_values=-1e6),
            silent=np.pad(rest.silent + cost, ((0, 0), (first, 0)), constant_values=-1e6),
        )
        greeted = (lattice.after(lattice.beginning(), pronounce(word)) for word in GREETINGS)
        before = min(lattice.silence(0, first), *(-g.either[0, first] for g in greeted))
        earlier = scores[max(first - ARTICLE_STEPS, 0) : first].argmax(axis=1)
        last = next((phone for phone in earlier[::-1] if phone != BLANK), BLANK)
        doubt = math.sqrt(max(cost, 0) * 6 / len(phones))
        return {
            "always": 1,
            "doubt": doubt,
            "doubt of a new word": doubt * (phones != pronounce(DRILLED)),
            "blur": min(lattice.blur, 1),
            "words before": min(before, 8),
            "article": last in ARTICLE_VOWELS and before > NOTHING_MORE,
        }

    @cached_property
    def evidence(self) -> Evidence:
        lattice = self._lattice
        found = search.sentences(lattice, self._grammar.start, self._start)
        alone = self.wake is not None and lattice.fit(self._start).cost < NOTHING_MORE
        ends = float(lattice.phone_steps.max(initial=self._since)) * SECONDS
        candidates = tuple(self._candidate(*each) for each in found)
        return Evidence("ear", candidates, self.wake, alone, ends)

    def fits(self, texts: Sequence[str]) -> dict[str, Fit]:
        return search.fits(self._lattice, self._start, texts) | {"": self._lattice.fit(self._start)}

    def clues(self, text: str, position: Position | None, fit: Fit) -> Clues:
        """How well a text fits and, for a sentence of the grammar, how likely it was to be said."""
        cost, phones = min(max(fit.cost, 0), MOST_COST), len(pronounce(text))
        clues = {
            "always": 1,
            "phones": phones,
            "root phones": math.sqrt(phones),
            "cost": cost,
            "root cost": math.sqrt(cost),
            "blur": self._lattice.blur,
            "blurred cost": cost * self._lattice.blur,
            "runs on": fit.runs_on,
            "words on offer": math.log(len(self._grammar.vocabulary) + 1),
            "foreign": self._grammar.foreign,
            "bare": self.wake is None and not self._grammar.foreign,
        }
        for reading in position.readings()[:1] if position else ():
            clues["odds"] = math.log(max(reading.odds, 1e-6))
            clues["out of turn"] = not reading.phrase.expected
        return clues

    def _candidate(self, text: str, position: Position, fit: Fit) -> Candidate:
        meaning = position.readings()[0].meaning
        return Candidate(text, fit, self.clues(text, position, fit), meaning, position.may_change)
