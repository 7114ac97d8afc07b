"""Three ways to lead the transcriber: freely, through given texts, and through a grammar."""

import heapq
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from voicecompanion.grammar import Position
from voicecompanion.grammar.sentences import after
from voicecompanion.hearing.recognisers.transcriber.decoding import Row, Run, Step, score
from voicecompanion.hearing.recognisers.transcriber.tokens import END, MARKS, Tokens

BEAM = 5
"""The texts that a guide follows."""
NEAR, NEAR_AND_LEGAL = 6.0, 8.0
"""How far behind its best it gives one up."""
WIDE = 16, 12.0


class Freely:
    def __init__(self) -> None:
        self._ended = -np.inf

    def __call__(self, rows: Mapping[Run, Row]) -> list[Step]:
        steps = [
            (row, int(token))
            for row in rows.values()
            for token in np.flatnonzero(row.odds > row.odds.max() - NEAR)
            if token >= MARKS or token == END
        ]
        steps = heapq.nlargest(BEAM, steps, key=score)
        self._ended = max([self._ended, *(score(step) for step in steps if step[1] == END)])
        best = max([self._ended, *map(score, steps)])
        return [step for step in steps if score(step) > best - NEAR]


def through(texts: Collection[Run], rows: Mapping[Run, Row]) -> Iterator[Step]:
    for run, row in rows.items():
        yield from ((row, (*text, END)[len(run)]) for text in texts if text[: len(run)] == run)


class _Way(NamedTuple):
    run: Run
    """Up to the end of its last word."""
    before: Position
    word: str


class Legally:
    def __init__(self, tokens: Tokens, start: Position, *, wide: bool = False) -> None:
        """A `wide` beam is for words that the model doesn't expect, and so scores low at first."""
        self._tokens = tokens
        self._beam, self._near = WIDE if wide else (BEAM, NEAR_AND_LEGAL)
        self._ways = self._onwards((), start)

    def __call__(self, rows: Mapping[Run, Row]) -> list[Step]:
        length, ways = len(next(iter(rows))), []
        for way in (way for way in self._ways if way.run[:length] in rows):
            is_whole = len(way.run) == length
            ways += self._onwards(way.run, after(way.before, way.word)) if is_whole else [way]
        steps = {way.run[: length + 1]: (rows[way.run[:length]], way.run[length]) for way in ways}
        self._ways = ways
        ending = [step for step in steps.values() if step[1] == END]
        going = heapq.nlargest(self._beam, (s for s in steps.values() if s[1] != END), key=score)
        return ending + [step for step in going if score(step) > score(going[0]) - self._near]

    def _onwards(self, run: Run, position: Position) -> list[_Way]:
        ways = [_Way(run + more, position, w) for w, more in _spelt(self._tokens, position.words())]
        return ways + [_Way((*run, END), position, "")] * bool(position.readings())


@lru_cache(maxsize=512)
def _spelt(tokens: Tokens, words: frozenset[str]) -> list[tuple[str, Run]]:
    return [(word, run) for word in sorted(words) if (run := tokens.encode(word))]
