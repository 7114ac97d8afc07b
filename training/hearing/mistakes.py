"""What the transcriber writes in place of what was said, for the classifier to learn from."""

import random
from collections import Counter, defaultdict
from difflib import SequenceMatcher

import numpy as np

from testkit.material import RATE, at_level, through
from training.phrases.mishearing import A_NAME, A_NUMBER
from training.speech import texts, voices
from training.speech.clips import punctuated
from training.speech.lexicon import WAKE_WORD, written
from training.speech.rooms import stretched
from voicecompanion.grammar import number_words
from voicecompanion.hearing.recognisers.transcriber.decoding import shipped_transcriber
from voicecompanion.hearing.recognisers.transcriber.guides import Freely

VOICES = (voices.festival, voices.flite, voices.espeak)
NEAR = 2.5
"""How far behind the best a reading may be, in log-probability."""
NUMBERS = {word for number in range(101) for word in number_words(number).split()} - {"and"}


def heard(number, around, work):
    """A new sentence, and the likely readings of it across a noisy room."""
    dice, model = random.Random(f"mistake {number}"), shipped_transcriber()
    text = written(texts.own_words(dice).text)
    said = dice.choice(VOICES)(dice, work)(punctuated(WAKE_WORD, text, dice))
    sound = np.pad(stretched(said, dice.uniform(0.88, 1.26)), RATE // 2)
    sound = at_level(through(sound, around.room())[: len(sound)], 1)
    encoded = model.hear(sound + around.noise(len(sound))[0] * 10 ** -dice.uniform(0.45, 1))
    names = [word for word in text.split() if _is_a_name(word) and dice.random() < 0.7]
    opening = model.tokens.opening(" ".join([*names, WAKE_WORD])) + model.tokens.encode(WAKE_WORD)
    found = model.search(encoded, model.begin(encoded, opening), [Freely()])
    least = max(found.values(), default=0) - NEAR
    return text, [model.tokens.decode(run) for run, score in found.items() if score > least]


def _is_a_name(word):
    return word.istitle() and word != "I"


def _swaps(said, words):
    """Each single word that became one or two others."""
    for _, first, stop, start, end in SequenceMatcher(None, said, words).get_opcodes():
        if stop - first == 1 and end - start in (1, 2):
            yield said[first], words[start:end]


def table(pairs):
    """For each word, what it was written as, and how often. Names go together, as do numbers."""
    found = defaultdict(Counter)
    swaps = (_swaps(text.split(), each.split()) for text, readings in pairs for each in readings)
    for word, instead in (swap for some in swaps for swap in some):
        kind = A_NAME if _is_a_name(word) else A_NUMBER if word in NUMBERS else word.lower()
        if not any(_is_a_name(each) or each in NUMBERS or each == word.lower() for each in instead):
            found[kind][" ".join(instead)] += word != instead[0]
    return {
        word: dict((+counts).most_common()) for word, counts in sorted(found.items()) if +counts
    }
