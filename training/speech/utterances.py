"""An endless supply of things said: cut from the clips, joined, or spliced from single words."""

import random
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from testkit.material import RATE, at_level
from training.speech import lexicon, texts
from training.speech.lexicon import WAKE_WORD

SOURCES = {"real": 44, "spliced": 10, "kokoro": 30, "piper": 12, "espeak": 4}
AS_SPOKEN, OPENED, GOES_ON = 0.5, 0.7, 0.07
"""Of synthetic lines, the share left whole; of the rest, those given one of their speaker's
openers; and the share that another line follows."""
LENGTHS = {(1, 2): 14, (3, 11): 70, (12, 22): 16}
"""The words in a piece of real speech."""


class Utterance(NamedTuple):
    text: str
    sound: np.ndarray
    prompt: str = ""
    """The players' names and the wake word."""


class Utterances:
    def __init__(self, aligned, sentences, seed):
        """Draw on the `aligned` clips, and splice any of the `sentences` that their words allow."""
        self._dice, self._pools = random.Random(seed), defaultdict(list)
        self._speakers, words = defaultdict(list), defaultdict(lambda: defaultdict(list))
        for clip, places in aligned:
            self._pools[clip.source].append((clip, places))
            self._speakers[clip.speaker].append((clip, places))
            for word, (start, end) in zip(clip.words, places, strict=True):
                if end - start > max(0.055 * len(word), 0.12) * RATE:
                    words[clip.source][word.lower()].append(clip.sound[start:end])
        self._words = words["kokoro"] | {w: each for w, each in words["real"].items() if each[2:]}
        self._pools["spliced"] = [
            text for text in sentences if all(w in self._words for w in text.lower().split())
        ]
        self._odds = {source: n for source, n in SOURCES.items() if self._pools[source]}
        # The volunteers' microphones and accents are the most like guests'.
        lengths = (len(c.sound) * (1 + ("volunteers" in c.speaker)) for c, _ in self._pools["real"])
        self._real_odds = list(accumulate(lengths))

    def draw(self):
        dice = self._dice
        source = dice.choices(list(self._odds), list(self._odds.values()))[0]
        text, sound = {"real": self._real, "spliced": self._spliced}.get(source, self._line)(source)
        if len(sound) < RATE // 10:
            return self.draw()
        # The prompt tells a game's talk from prose, or the kind of voice would have to.
        is_prompted = dice.random() < (0.2 if source == "real" else 0.93)
        return Utterance(text, sound, prompt(text, dice) if is_prompted else "")

    def _real(self, source):
        dice = self._dice
        clip, places = dice.choices(self._pools[source], cum_weights=self._real_odds)[0]
        count = dice.randint(*dice.choices(list(LENGTHS), list(LENGTHS.values()))[0])
        first = dice.randint(0, max(len(places) - count, 0))
        last = min(first + count, len(places))
        while last > first + 1 and places[last - 1, 1] - places[first, 0] > 8 * RATE:
            last -= 1
        return " ".join(clip.words[first:last]), _cut(clip, places, first, last)

    def _spliced(self, source):
        dice = self._dice
        opener = dice.choice(("", "", WAKE_WORD, texts.false_call(dice)))
        words = dice.choice(self._pools[source]).split()
        words = [opener, *words] if opener.lower() in self._words else words
        parts = [_faded(dice.choice(self._words[word.lower()])) for word in words]
        return " ".join(words), np.concatenate(parts)

    def _line(self, source):
        """A speaker's openers and sentences are mixed, so that neither gives the other away."""
        dice = self._dice
        clip, places = dice.choice(self._pools[source])
        theirs = self._speakers[clip.speaker]
        parts = [(" ".join(clip.words), _faded(clip.sound))]
        if dice.random() > AS_SPOKEN:
            parts = [_sentence(clip, places)]
            opened = [each for each in theirs if each[0].opener]
            if opened and dice.random() < OPENED:
                clip, places = dice.choice(opened)
                call = clip.opener, _cut(clip, places, 0, len(clip.opener.split()))
                parts = [call] if dice.random() < 0.05 else [call, self._pause(0.6), *parts]
        if dice.random() < GOES_ON:
            parts += [self._pause(1.3), _sentence(*dice.choice(theirs))]
        return " ".join(text for text, _ in parts if text), np.concatenate([s for _, s in parts])

    def _pause(self, longest):
        return "", np.zeros(round(longest * self._dice.random() ** 2 * RATE), np.float32)


def prompt(text, dice):
    """Most of the names in the text among some others, and a wake word, which is mostly ours."""
    words = [word.partition("'")[0] for word in text.split()] or [""]
    names = [w for w in dict.fromkeys(words) if w.istitle() and w != "I" and dice.random() < 0.75]
    names += [lexicon.name(dice) for _ in range(dice.choice((0, 2, 3, 4, 4, 4, 6, 8)) - len(names))]
    dice.shuffle(names)
    own_choice = words[0] if len(words[0]) > 4 else texts.false_call(dice)
    return " ".join(names[:8] + dice.choices((WAKE_WORD, own_choice, ""), (80, 14, 6))).strip()


def _sentence(clip, places):
    return clip.text, _cut(clip, places, len(clip.opener.split()), len(places))


def _cut(clip, places, first, stop):
    return _faded(clip.sound[places[first, 0] : places[stop - 1, 1]])


def _faded(sound):
    ramp = np.minimum(np.arange(len(sound), dtype=np.float32) / 80, 1)
    return at_level(np.pad(sound * ramp * ramp[::-1], (0, max(320 - len(sound), 0))) + 1e-3, 1)
