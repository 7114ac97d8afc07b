"""The players' voices, made from whatever the referee's own voice has already installed."""

from collections.abc import Callable, Sequence

import numpy as np
import soxr

from voicecompanion.audio.samples import SPEAKING_RATE, Samples
from voicecompanion.downloads import Store
from voicecompanion.errors import CompanionError
from voicecompanion.voice.catalogue import PIPER_VOICES, piper_is_installed
from voicecompanion.voice.chunks import sentences
from voicecompanion.voice.synthesis import HAS_ESPEAK_VOICES, Synthesiser, Voice

# These are the clearest of eSpeak's voices. Its women's are often misheard.
ESPEAK_VOICES = ("en-us+klatt2", "en-gb-x-rp+m3", "en-gb-x-rp+klatt", "en-gb-x-rp+edward")
PITCHES = (1.08, 0.8, 1.15, 0.87)
"""The pitches of players who borrow the referee's voice: higher and lower in turn."""
MAN_PITCHES = (1.0, 0.93)
SLOWER = 0.975
"""The pace of a repeat. The very same sound would be missed in the same way."""


class PlayerVoices:
    def __init__(
        self, names: Sequence[str], referee: Synthesiser, store: Store, tell: Callable[[str], None]
    ) -> None:
        parts = [(referee, pitch) for pitch in PITCHES]
        if referee.engine != "piper" and HAS_ESPEAK_VOICES:
            parts = [(Synthesiser([Voice.pyttsx3(f"gmw/{v}")], tell), 1.0) for v in ESPEAK_VOICES]
        elif piper_is_installed() and store.has(PIPER_VOICES["john"]):
            john = Voice.piper(store.ensure(PIPER_VOICES["john"]))
            man = Synthesiser([john, Voice.pyttsx3()], tell)
            parts[1::2] = [(man, pitch) for pitch in MAN_PITCHES]
        self._parts = dict(zip(names, parts, strict=False))

    def render(self, player: str, text: str, attempt: int) -> Samples:
        """The player's words as sound, at SPEAKING_RATE."""
        synthesiser, pitch = self._parts[player]
        sound = np.concatenate([synthesiser.render(sentence) for sentence in sentences(text)])
        if not len(sound):
            raise CompanionError("The demo's players need a voice, and none works.")
        rate = SPEAKING_RATE * pitch * SLOWER**attempt
        return np.asarray(soxr.resample(sound, rate, SPEAKING_RATE))

    def close(self) -> None:
        for synthesiser, _ in self._parts.values():
            synthesiser.close()
