"""Vosk as a recogniser of one grammar's sentences.

Given a grammar, Vosk learns only which word may follow which, and forces any sound onto those
words. So it also gets decoys to force other speech onto, and its transcript is parsed again.
"""

import json
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voicecompanion.audio.samples import LISTENING_RATE, Samples, to_pcm
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.grammar import Grammar, Position
from voicecompanion.grammar.pairs import word_runs
from voicecompanion.grammar.words import split
from voicecompanion.heard import Transcript
from voicecompanion.hearing.recognisers.interface import CERTAIN, PossibleWakeWord, Spotter, Verdict
from voicecompanion.hearing.recognisers.weighing import chance

UNKNOWN = "[unk]"
DECOYS = """
    a about all and are as at be been but by can come could did do for from get go going good had
    has have he her here him his how i if in is it just know like look me my not now of oh on or
    out over really right said say see she so some that the them then there they think this time
    to up very want was we well were what when where who why will with would you your
"""
"""Common English words. Those that a model lacks are left out."""

# Not tuned: no English model could be measured. Any rival word lowers a word's confidence.
LEAST_CONFIDENCE, LEAST_BARE_CONFIDENCE = 0.6, 0.85
LAST_PHONE = 0.15
"""Seconds before a word ends at which the ear would hear its last phone."""
SKIPPED, SKIPPED_BARE = 0.2, 0.1
"""Seconds before the speech. The ear wants them, but they throw Vosk off. A bare phrase keeps
more, as its start is where it grew loud and not where a spotter placed it."""
SOFT_START = 0.2
"""Seconds of a word's faint start, such as an s, that Vosk counts with the silence before."""
LEAD, LOOK, ONSET = 2, 6, 3.0
"""Chunks before and from a rise in power of that much, in which the wake word is looked for."""
MOST_KEPT = 8
RENEW_AFTER = 500
"""Utterances after which a recogniser is rebuilt: its memory grows."""


class _Word(NamedTuple):
    text: str
    confidence: float
    begins: float
    ends: float


class VoskEngine:
    name, writes = "Vosk", True

    def __init__(self, folder: Path, decoys: str = DECOYS) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise CompanionError(
                f"Vosk can't be loaded ({error}). On ARM it needs the package libatomic1."
            ) from error
        self._vosk = vosk
        vosk.SetLogLevel(-2)
        if not any((folder / name).is_file() for name in ("graph/Gr.fst", "Gr.fst")):
            raise InputError(
                f"{folder} is not a Vosk model that takes a grammar. "
                'Name the unpacked folder of one of the "small" models.'
            )
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises the bare class
            raise InputError(f"The Vosk model in {folder} is damaged.") from error
        self._decoys = [word for word in (UNKNOWN, *decoys.split()) if self._knows(word)]
        self._builder = ThreadPoolExecutor(1)  # building one can take seconds on a small board
        self._kept: dict[tuple[Grammar | None, str | None], Future[Any]] = {}

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def can_hear(self, text: str) -> bool:
        words = split(text.lower())
        return bool(words) and all(map(self._knows, words))

    def _build(self, grammar: Grammar | None, wake_word: str | None) -> Any:
        """A recogniser for one context: changing a live one's grammar crashes or leaks.

        With no grammar it spots the wake word, and with neither it has the whole vocabulary.
        """
        opening = " ".join(split((wake_word or "").lower()))
        # Vosk takes a word's odds from how often it is listed. Spotting must be lenient.
        runs = [opening, *word_runs(grammar, opening, self._knows)] if grammar else [opening] * 50
        phrases = json.dumps([run for run in (*runs, *self._decoys) if run], ensure_ascii=False)
        limits = [phrases] if grammar or wake_word else []
        recogniser = self._vosk.KaldiRecognizer(self._model, LISTENING_RATE, *limits)
        recogniser.SetWords(True)
        recogniser.uses, recogniser.seconds = 0, 0.0  # its word times run on between utterances
        return recogniser

    def _recogniser(self, grammar: Grammar | None, wake_word: str | None) -> Future[Any]:
        kept, key = self._kept, (grammar, wake_word)
        kept[key] = kept.pop(key) if key in kept else self._builder.submit(self._build, *key)
        for stale in [each for each in kept if each[0]][:-MOST_KEPT]:
            del kept[stale]
        return kept[key]

    def _words(self, sound: Samples, grammar: Grammar | None, wake_word: str | None) -> list[_Word]:
        recogniser = self._recogniser(grammar, wake_word).result()
        recogniser.AcceptWaveform(to_pcm(sound))
        # Never ask for `Result` first: the end of this sound would then open the next one.
        found, began = json.loads(recogniser.FinalResult()).get("result", ()), recogniser.seconds
        recogniser.seconds += len(sound) / LISTENING_RATE
        recogniser.uses += 1
        if recogniser.uses == RENEW_AFTER:
            self._kept[grammar, wake_word] = self._builder.submit(self._build, grammar, wake_word)
        return [_Word(w["word"], w["conf"], w["start"] - began, w["end"] - began) for w in found]

    def prepare(self, grammar: Grammar, wake_word: str | None) -> None:
        for key in ((None, wake_word), (grammar, wake_word), (None, None)):
            self._recogniser(*key)

    def spotter(self, wake_word: str) -> Spotter:
        """Vosk's own spotter, since its model may be for a language that the ear does not know."""
        opening, chunks = split(wake_word.lower()), deque[Samples](maxlen=LEAD + LOOK)

        def spot(sound: Samples, scores: Samples) -> PossibleWakeWord | None:
            chunks.append(sound)
            powers = [float(np.square(chunk).mean()) for chunk in chunks]
            if len(chunks) <= LOOK or powers[-LOOK] <= ONSET * powers[-LOOK - 1]:
                return None
            window = np.concatenate(chunks)
            found = [word for word in self._words(window, None, wake_word) if word.text in opening]
            if not found:
                return None
            # With so few words to choose from, Vosk's confidence here proves little.
            now = len(window) / LISTENING_RATE
            return PossibleWakeWord(now - found[0].begins + SOFT_START, now - found[-1].ends, 0.5)

        return spot

    def reconsider(
        self, verdict: Verdict, sound: Samples, grammar: Grammar, wake_word: str | None
    ) -> Verdict:
        """What is no sentence is written down, less the wake word, however that is spelt."""
        if verdict.fit >= 0 or wake_word is None:
            return verdict
        words = self._words(sound, None, None)
        opening, texts = split(wake_word.lower()), [word.text for word in words]
        first = texts.index(opening[-1]) + 1 if opening[-1] in texts[:4] else len(opening)
        if not words[first:]:
            return verdict
        sureness = float(np.mean([word.confidence for word in words[first:]]))
        return replace(verdict, readings=(Transcript(" ".join(texts[first:]), sureness),))

    def read(self, sound: Samples, grammar: Grammar, wake_word: str | None) -> Verdict:
        skipped = SKIPPED if wake_word else SKIPPED_BARE
        words = self._words(sound[round(skipped * LISTENING_RATE) :], grammar, wake_word)
        words = [word._replace(ends=word.ends + skipped) for word in words]
        call = CERTAIN
        if wake_word:
            # A film's sound around a command comes out as the unknown word.
            while words and words[0].text == UNKNOWN:
                del words[0]
            while words and words[-1].text == UNKNOWN:
                del words[-1]
            opening = split(wake_word.lower())
            if [word.text for word in words[: len(opening)]] != opening:
                return Verdict(call=-CERTAIN)
            call = _log_odds(words[: len(opening)], LEAST_CONFIDENCE)
            del words[: len(opening)]
            if not words:
                return Verdict(call=call, only_wake_word=True)
        position = reduce(Position.after, (word.text for word in words), grammar.start)
        readings = [reading for reading in position.readings() if not reading.free_words]
        if not words or not readings:
            return Verdict(call=call, ends=words[-1].ends if words else 0)
        lenient = wake_word and readings[0].phrase.expected
        fit = _log_odds(words, LEAST_CONFIDENCE if lenient else LEAST_BARE_CONFIDENCE)
        reading = Transcript(" ".join(word.text for word in words), chance(fit))
        ends = words[-1].ends - LAST_PHONE
        return Verdict((reading,), fit, chance(fit), call, False, ends, position.may_change)


def _log_odds(words: list[_Word], enough: float) -> float:
    """The least sure word's confidence on the listener's scale: 1 at `enough`, 5 at certainty."""
    return 1 + 4 * (min(word.confidence for word in words) - enough) / (1 - enough)
