"""English words and first names, from Debian's `wamerican` and `miscfiles`."""

import gzip
import re
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import yaml
from num2words import num2words

from testkit.hearing.trials import NEAR_MISSES
from voicecompanion.grammar.words import split
from voicecompanion.hearing.recognisers.ear.phones import learn, pronounce, to_phones

DICTIONARIES = Path("/usr/share/dict")
WORDS = yaml.load(Path(__file__).with_name("words.yaml").read_bytes(), yaml.BaseLoader)
NAMES = WORDS["names"].split()
WAKE_WORD = "referee"
REPORTED = [word.lower() for word in (*NEAR_MISSES, "computer", "jarvis")]
"""The benchmark's near misses and other wake words, which no synthetic voice may say."""
NEAREST = 1500
WEAK = to_phones("\N{LATIN SMALL LETTER SCHWA}\N{LATIN SMALL LETTER SCHWA WITH HOOK}")


@cache
def dictionary():
    words = (DICTIONARIES / "american-english").read_text("utf-8").split()
    return frozenset(word for word in words if re.fullmatch("[A-Z]?[a-z']+", word))


def _unreported(words):
    """Without those that begin with the sound of a reported word, its weak vowels aside."""
    learn([*words, *REPORTED])
    barred = tuple(map(_outline, REPORTED))
    return [word for word in words if not _outline(word).startswith(barred)]


def _outline(word):
    return bytes(phone for phone in pronounce(word) if phone not in WEAK)


@cache
def first_names():
    listed = gzip.decompress((DICTIONARIES / "propernames.gz").read_bytes()).decode().split()
    return _unreported([name for name in listed if re.fullmatch("[A-Z][a-z]+", name)])


def name(rng):
    return rng.choice(rng.choice((NAMES, first_names())))


@cache
def near_misses():
    """The words that sound most like the wake word, the nearest first."""
    words = {w for w in (*dictionary(), *first_names()) if re.fullmatch("[A-Za-z]{4,11}", w)}
    words = [w for w in words if re.search("^re|e(f|v|ph)|(y|ee|ie|i)$", w, re.IGNORECASE)]
    words = _unreported(sorted(w for w in words if not w.lower().startswith(WAKE_WORD)))
    wake = pronounce(WAKE_WORD)
    words.sort(key=lambda word: -SequenceMatcher(None, pronounce(word), wake).ratio())
    return words[:NEAREST]


def written(text):
    """As the transcriber writes: numbers spelt, no punctuation, and capitals for names alone."""
    return " ".join(map(_written, split(text)))


def _written(word):
    if found := re.fullmatch(r"(\d+)(st|nd|rd|th)?(.*)", word):
        spelt = num2words(found[1], to="ordinal" if found[2] else "cardinal")
        return " ".join(split(spelt)) + found[3]
    stem = word.partition("'")[0]
    is_name = stem == "i" or (stem not in dictionary() and stem.capitalize() in dictionary())
    return word.capitalize() if is_name else word
