"""Whisper's vocabulary."""

import json
import re
from functools import cache
from pathlib import Path

HEAD_SIZE = 64
END = 50257
COMMA, STOP = 11, 13
ENDINGS = (END, STOP, 0, 30)  # the last two are "!" and "?"
PREVIOUS = 50361
OPENING = (50258, 50259, 50359, 50363)  # start, English, transcribe, no timestamps

# Tokens are numbered by frequency. Only the commonest, and those that a grammar asks for, are
# scored: the output layer is otherwise half of the decoder's work.
SCORED = 16_384

_PIECES = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?[^\s\w]+")


def _byte_letters() -> list[str]:
    """The letter that stands for each byte in `vocab.json`."""
    spare = iter(range(256, 512))
    return [chr(b if b != 32 and chr(b).isprintable() else next(spare)) for b in range(256)]


class Tokens:
    """Text to tokens and back. A token's number is also its merge rank."""

    def __init__(self, path: Path) -> None:
        self._numbers: dict[str, int] = json.loads(path.read_text(encoding="utf-8"))
        self._texts = sorted(self._numbers, key=self._numbers.__getitem__)
        self._letters = _byte_letters()
        self._bytes = {letter: byte for byte, letter in enumerate(self._letters)}

    def encode(self, text: str) -> tuple[int, ...]:
        return tuple(token for piece in _PIECES.findall(text) for token in self._merge(piece))

    def _merge(self, piece: str) -> list[int]:
        parts = [self._letters[byte] for byte in piece.encode()]
        if (whole := "".join(parts)) in self._numbers:
            return [self._numbers[whole]]
        while len(parts) > 1:
            pairs = range(len(parts) - 1)
            rank, at = min((self._numbers.get(parts[i] + parts[i + 1], END), i) for i in pairs)
            if rank == END:
                break
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self._numbers[part] for part in parts]

    def decode(self, *tokens: int) -> str:
        letters = "".join(self._texts[token] for token in tokens if token < END)
        return bytes(self._bytes[letter] for letter in letters).decode(errors="replace")


load_tokens = cache(Tokens)
