"""The transcriber's text: letters and apostrophes, in Whisper's pieces."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from voicecompanion.grammar.words import key, split

END, PREVIOUS, OPENING = 0, 1, (2, 3, 4, 5)
"""Whisper's marks come first: the text's end, a prompt's start, and four before the text."""
MARKS = 6
MOST_TOKENS, MOST_PROMPT_TOKENS = 96, 36

_RUNS = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[A-Za-z]+|'")


class Tokens:
    def __init__(self, pieces: Sequence[str]) -> None:
        """The `pieces` are in the order in which they merge."""
        self.pieces = pieces
        self._numbers = {piece: number for number, piece in enumerate(pieces, MARKS)}

    def encode(self, text: str) -> tuple[int, ...]:
        runs = _RUNS.findall("".join(f" {_plain(word)}" for word in split(text)))
        return tuple(self._numbers[piece] for run in runs for piece in [*self.merges(run)][-1])

    def merges(self, run: str) -> Iterator[list[str]]:
        """The pieces of a run of letters, after each merge."""
        parts = [run] if run in self._numbers else list(run)
        yield parts
        while pairs := [
            (self._numbers[a + b], at)
            for at, (a, b) in enumerate(pairwise(parts))
            if a + b in self._numbers
        ]:
            at = min(pairs)[1]
            yield (parts := [*parts[:at], parts[at] + parts[at + 1], *parts[at + 2 :]])

    def decode(self, tokens: Sequence[int]) -> str:
        return "".join(self.pieces[token - MARKS] for token in tokens if token >= MARKS).strip()

    def opening(self, prompt: str) -> tuple[int, ...]:
        """All that comes before the text. A prompt that is too long loses its start."""
        told = self.encode(prompt)[-MOST_PROMPT_TOKENS:]
        return (PREVIOUS, *told, *OPENING) if told else OPENING


def _plain(word: str) -> str:
    plain = "'".join(map(key, word.split("'")))
    return plain.capitalize() if word[0].isupper() else plain
