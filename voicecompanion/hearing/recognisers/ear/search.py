"""Finding words in the ear's scores.

A reading's cost is how much less likely it is than the best free reading of the same sound, in
which any phone may follow any other. So a sentence that was really said costs about nothing, and
the nearest legal sentence to something else costs a lot.
"""

import heapq
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicecompanion.audio.samples import LISTENING_RATE, Samples
from voicecompanion.grammar import Position, number_words
from voicecompanion.grammar.sentences import after
from voicecompanion.hearing.recognisers.ear.network import STEP
from voicecompanion.hearing.recognisers.ear.phones import BLANK, Phones, learn, pronounce

Rows: TypeAlias = NDArray[np.float64]

SECONDS = STEP / LISTENING_RATE
GAP = 10
"""Steps of silence after which further speech is no longer part of the sentence."""
RUN_ON_COST = 4.0
"""The cost of speech after such a gap, so that a sentence that accounts for it wins."""
PROGRESS = 1.6
"""Credit for each phone of the free reading that a hypothesis has got past."""
HOPELESS, CONTENDING = 20.0, 12.0
"""The costs at which a hypothesis is given up. The first grows by one for each phone heard."""
TRIES_A_PHONE, LEAST_TRIES, MOST_FOUND = 4, 70, 8
NEVER = -1e6


class Paths(NamedTuple):
    """For each hypothesis and each count of steps, the best score of having said it by then."""

    sounding: Rows
    """The score with its last phone still sounding."""
    silent: Rows
    last: NDArray[np.int64]

    def rows(self, first: int, stop: int) -> "Paths":
        return Paths(self.sounding[first:stop], self.silent[first:stop], self.last[first:stop])

    @property
    def either(self) -> Rows:
        return np.maximum(self.sounding, self.silent)


class Fit(NamedTuple):
    cost: float
    ends: int
    """The step after its last phone."""
    runs_on: bool


class Lattice:
    """One sound's scores, summed so that a phone is added to many hypotheses at once."""

    def __init__(self, scores: Samples) -> None:
        best = scores.max(axis=1, keepdims=True)
        self.steps = len(scores)
        self._sums = np.zeros((scores.shape[1], self.steps + 1))
        np.cumsum((scores - best).T, axis=1, out=self._sums[:, 1:])
        free = scores.argmax(axis=1)
        self.phone_steps = np.flatnonzero((free != BLANK) & (np.diff(free, prepend=BLANK) != 0))
        """Where the free reading's phones begin."""
        self.blur = float(-best.sum()) / (len(self.phone_steps) + 2)
        """How unsure even the free reading is, for each phone."""

    def beginning(self, *, anywhere: bool = False) -> Paths:
        silent = np.zeros(self.steps + 1) if anywhere else self._sums[BLANK]
        return Paths(np.full((1, self.steps + 1), NEVER), silent[None], np.array([BLANK]))

    def silence(self, first: int, stop: int) -> float:
        """The cost of those steps holding no phone."""
        return float(self._sums[BLANK, first] - self._sums[BLANK, max(first, stop)])

    def add(self, paths: Paths, phones: NDArray[np.int64]) -> Paths:
        """Add one phone to each row. A phone said twice needs a silent step between."""
        ready = np.where((phones == paths.last)[:, None], paths.silent, paths.either)
        sounding = _held(ready, self._sums[phones])
        return Paths(sounding, _held(sounding, self._sums[BLANK][None]), phones)

    def after(self, paths: Paths, phones: Phones) -> Paths:
        for phone in phones:
            paths = self.add(paths, np.array([phone]))
        return paths

    def fit(self, paths: Paths) -> Fit:
        """How well the first row fits, as all that was said."""
        blank = self._sums[BLANK]
        whole = paths.sounding[0] + blank[-1] - blank
        cut = paths.sounding[0, :-GAP] + blank[GAP:] - blank[:-GAP] - RUN_ON_COST
        runs_on = bool(cut.max(initial=NEVER) > whole.max())
        best = cut if runs_on else whole
        return Fit(-float(best.max()), int(best.argmax()), runs_on)


def _held(ready: Rows, sums: Rows) -> Rows:
    """The scores of entering a state from `ready` at any step, and staying one step or more."""
    held = np.full((max(len(ready), len(sums)), ready.shape[1]), NEVER)
    held[:, 1:] = np.maximum.accumulate((ready - sums)[:, :-1], axis=1) + sums[:, 1:]
    return held


def best_end(scores: Samples, phones: Phones, ends_from: int = 0) -> tuple[float, int]:
    """The cost and the stop of the phones' best fit, whatever comes before and after."""
    forwards = Lattice(scores)
    ends = forwards.after(forwards.beginning(anywhere=True), phones).sounding[0]
    stop = ends_from + int(ends[ends_from:].argmax())
    return -float(ends[stop]), stop


def best_start(scores: Samples, phones: Phones, stop: int) -> int:
    """The first step of the phones' best fit that has that stop."""
    backwards = Lattice(scores[: max(stop, 1)][::-1])
    starts = backwards.after(backwards.beginning(), phones[::-1]).sounding[0]
    return max(stop - int(np.flatnonzero(starts > starts.max() - 1e-6)[-1]), 0)


class _Words(NamedTuple):
    """Words and their nth phones. The longest are first, so those with an nth come together."""

    words: Sequence[str]
    columns: Sequence[NDArray[np.int64]]


@lru_cache(maxsize=512)
def _sounded(words: frozenset[str]) -> _Words:
    spoken = [w for w in words if not (w.isdecimal() and number_words(int(w)).split()[0] in words)]
    return _in_columns(spoken)


def _in_columns(texts: Sequence[str]) -> _Words:
    learn(word for text in texts for word in text.split())
    ranked = sorted(((pronounce(t), t) for t in texts), key=lambda pair: (-len(pair[0]), pair[1]))
    ranked = [pair for pair in ranked if pair[0]]
    longest = len(ranked[0][0]) if ranked else 0
    columns = [np.array([p[n] for p, _ in ranked if len(p) > n]) for n in range(longest)]
    return _Words([word for _, word in ranked], columns)


def _each_word(lattice: Lattice, paths: Paths, words: _Words) -> Paths:
    shape = (len(words.words), lattice.steps + 1)
    done = Paths(np.empty(shape), np.empty(shape), np.empty(shape[0], np.int64))
    for phones in words.columns:
        paths = lattice.add(paths.rows(0, len(phones)), phones)
        for whole, part in zip(done, paths, strict=True):
            whole[: len(phones)] = part
    return done


def fits(lattice: Lattice, paths: Paths, texts: Sequence[str]) -> dict[str, Fit]:
    """How well each text fits after `paths`. One with no phones is left out."""
    sounded = _in_columns(texts)
    grown = _each_word(lattice, paths, sounded)
    return {text: lattice.fit(grown.rows(n, n + 1)) for n, text in enumerate(sounded.words)}


class _Hypothesis(NamedTuple):
    rank: float
    serial: int
    score: float
    words: tuple[str, ...]
    before: Position
    """Where its last word began."""
    paths: Paths
    row: int


def sentences(lattice: Lattice, start: Position, paths: Paths) -> list[tuple[str, Position, Fit]]:
    """The cheapest sentences that can follow `paths`, by a best-first search over words.

    The ear can't spell, so none has a new name in it.
    """
    passed = np.searchsorted(lattice.phone_steps, np.arange(lattice.steps + 1))
    credit, serial = PROGRESS * (passed - passed[-1]), count()
    found: list[tuple[str, Position, Fit]] = []
    floor = float(paths.either.max()) - HOPELESS - len(lattice.phone_steps)
    pending: list[_Hypothesis] = []
    words: tuple[str, ...] = ()
    position = start
    for _ in range(max(LEAST_TRIES, TRIES_A_PHONE * len(lattice.phone_steps))):
        if words and any(not reading.free_words for reading in position.readings()[:1]):
            found.append((" ".join(words), position, fit := lattice.fit(paths)))
            floor = max(floor, -fit.cost - CONTENDING)
        following = _sounded(position.words())
        grown = _each_word(lattice, paths, following)
        best, promise = grown.either.max(axis=1), (grown.either + credit).max(axis=1)
        for row in np.flatnonzero(best > floor).tolist():
            longer = (*words, following.words[row])
            entry = -promise[row], next(serial), best[row], longer, position, grown, row
            heapq.heappush(pending, _Hypothesis(*entry))
        while pending and pending[0].score < floor:
            heapq.heappop(pending)
        if not pending:
            break
        *_, words, before, grown, row = heapq.heappop(pending)
        position, paths = after(before, words[-1]), grown.rows(row, row + 1)
    found.sort(key=lambda sentence: sentence[2].cost)
    return [each for each in found[:MOST_FOUND] if each[2].cost < found[0][2].cost + CONTENDING]
