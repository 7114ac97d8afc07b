"""Where a line can fairly be cut short, and which other words could pass for its next."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, islice

from voicecompanion.captions.sayings import SMALL_WORDS, WORD, Saying
from voicecompanion.grammar import fold

DECOYS = 2
MOST_TRIED = 50
_SUFFIX = re.compile(r"(?:ing|ed|ly|(?<!s)s)?$")


class Endings:
    def __init__(self, said: Sequence[Saying], names: Collection[str]) -> None:
        self._names = names
        self._keys = sorted({saying.key for saying in said})
        self._words: dict[tuple[str | None, str | None, bool], dict[str, None]] = defaultdict(dict)
        """The film's words by their suffix, the word before, and whether they end a line."""
        for words in (saying.words for saying in said if saying.can_be_quoted):
            for place, word in enumerate(words[1:], 1):
                if word.isalpha() and word.islower() and word not in SMALL_WORDS:
                    for kind in _kinds(words[place - 1], word):
                        self._words[*kind, place == len(words) - 1][word] = None

    def of(self, line: Saying) -> tuple[str, tuple[str, ...]]:
        """A line's opening and its `next_words`; nothing if another line opens in the same way."""
        words = line.words
        telling = [fold(word) not in SMALL_WORDS and word not in self._names for word in words]
        cut = len(words) - (2 if len(words) > 5 and all(telling[-2:]) else 1)
        opening = line.text[: list(WORD.finditer(line.text))[cut].start()].rstrip(" ,;:")
        first = bisect_left(self._keys, key := fold(opening))
        has_a_rival = any(other.startswith(key) for other in self._keys[first + 1 : first + 2])
        if has_a_rival or not (telling[-1] and any(telling[:cut]) and cut >= 4):
            return "", ()
        kinds = _kinds(words[cut - 1], words[cut].lower())
        alike = (self._words.get((*kind, last), ()) for kind in kinds for last in (True, False))
        taken = {word[:4].lower() for word in words}
        fitting = (word for word in islice(chain(*alike), MOST_TRIED) if word[:4] not in taken)
        return opening, (words[cut].lower(), *list(dict.fromkeys(fitting))[:DECOYS])


def _kinds(before: str, word: str) -> list[tuple[str | None, str | None]]:
    """What a word may share with another, the most telling first."""
    suffix = _SUFFIX.findall(word)[0]
    return [(suffix, before.lower()), (suffix, None), (None, before.lower()), (None, None)]
