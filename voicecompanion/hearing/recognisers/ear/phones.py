"""Words as the phones that the ear hears. eSpeak NG says how each is pronounced."""

# ruff: noqa: RUF001 (the letters are the phonetic alphabet's)

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import TypeAlias

from voicecompanion.grammar.words import split
from voicecompanion.hearing.recognisers.ear import espeak

Phones: TypeAlias = tuple[int, ...]

MOST_LETTERS = 60
BLANK = 0
"""What the model gives between phones."""
_CONSONANTS = "p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j"
_VOWELS = "i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɚ aɪ aʊ ɔɪ"
PHONES = ("_", *_CONSONANTS.split(), *_VOWELS.split())
# Differences that depend on the accent or on the next word, and never change the meaning.
_SAME = {"ɾ": "t", "ʔ": "t", "ɐ": "ə", "ᵻ": "ɪ", "ɜ": "ɚ", "o": "ɔ", "r": "ɹ", "x": "k", "ɬ": "l"}
_SAME |= {"a": "æ", "e": "ɛ"}
_PHONE = re.compile("|".join(sorted([*PHONES[1:], *_SAME], key=len, reverse=True)))
_LANGUAGE = re.compile(r"\([\w-]+\)")
_NAME = re.compile(r"\b(?!An\b)[A-Z][a-z]+\b")
_IN_A_SENTENCE = {"a": "ə"}
ALIKE = 0.6
"""The share of their phones that two words have in common."""

_known: dict[str, Phones] = {}


def to_phones(ipa: str) -> Phones:
    ipa = _LANGUAGE.sub("", ipa).replace("n\N{COMBINING VERTICAL LINE BELOW}", "ən")
    return tuple(PHONES.index(_SAME.get(phone, phone)) for phone in _PHONE.findall(ipa))


def learn(words: Iterable[str]) -> None:
    """Look many words up at once, which takes hardly longer than one."""
    if new := sorted({word.lower() for word in words}.difference(_known)):
        said = espeak.in_ipa([word[:MOST_LETTERS] for word in new])
        for word, ipa in zip(new, said, strict=True):
            _known[word] = to_phones(_IN_A_SENTENCE.get(word, ipa))


def pronounce(text: str) -> Phones:
    """The phones of `text`, which is words with spaces between, and no punctuation."""
    words = text.lower().split()
    learn(words)
    return tuple(phone for word in words for phone in _known[word])


def sound_of(name: str) -> Phones | str:
    """A name's phones, with weak vowels alike. With no eSpeak, as in typed play, the name."""
    weak = {PHONES.index("ɚ"): PHONES.index("ə")}
    phones = pronounce(" ".join(split(name))) if espeak.is_installed() else ()
    return tuple(weak.get(phone, phone) for phone in phones) or name


def sounds_like(name: str, wake_word: str) -> bool:
    """Whether one could be taken for the other across a room."""
    return SequenceMatcher(None, sound_of(name), sound_of(wake_word)).ratio() > ALIKE


def respelt(text: str, names: Sequence[str]) -> str:
    """The text with each name as the players spell it: Ann and Cat for "Anne" and "Kat"."""
    spellings = {pronounce(name): name for name in names if name.isalpha()}
    return _NAME.sub(lambda word: spellings.get(pronounce(word[0]), word[0]), text)
