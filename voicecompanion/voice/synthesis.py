"""Sentences as sound: from the preferred voice while it works, and cached."""

import json
import logging
import sys
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import soxr

from voicecompanion.audio.helper_process import HelperError, HelperProcess
from voicecompanion.audio.samples import SPEAKING_RATE, Samples, from_pcm, silence, to_pcm
from voicecompanion.system.packages import install_command
from voicecompanion.voice import tts_process

log = logging.getLogger(__name__)

CACHE_BYTES = 4_000_000  # a minute and a half of speech
LOADING_SECONDS = 60.0
PATIENCE = 5.0  # seconds for an answer, and as many again for every 30 letters
REST_SECONDS = 30.0
PEAK = 0.7
HAS_ESPEAK_VOICES = sys.platform == "linux"
"""Whether pyttsx3 speaks through eSpeak NG. Elsewhere it has the system's one chosen voice."""
VOICE_REMEDY = (
    install_command("espeak-ng") if HAS_ESPEAK_VOICES else "voicecompanion models download ljspeech"
)
_PROCESS = {
    "OPENBLAS_NUM_THREADS": "1",
    # Makes glibc give Piper's large buffers back at once: 141 MB at rest, where 202 MB stayed.
    "MALLOC_MMAP_THRESHOLD_": "131072",
    # eSpeak plays nothing here, but its search for a sound server would leave files behind.
    "PULSE_SERVER": "unix:/dev/null",
}


class Voice:
    """One engine with one voice. Its process starts when it is first needed."""

    def __init__(self, engine: str, voice: str) -> None:
        self.engine = engine
        self.helper: HelperProcess | None = None
        self._voice = voice

    @classmethod
    def piper(cls, folder: Path) -> "Voice":
        return cls("piper", str(next(folder.glob("*.onnx"))))

    @classmethod
    def pyttsx3(cls, voice: str = "gmw/en-us") -> "Voice":
        return cls("pyttsx3", voice)

    def render(self, text: str) -> Samples:
        """The text as sound, at SPEAKING_RATE and an even level, with no silence at either end."""
        try:
            if self.helper is None:
                self.helper = HelperProcess(
                    tts_process.__name__, self.engine, self._voice, env=_PROCESS
                )
                _answer(self.helper, LOADING_SECONDS)
            self.helper.write(json.dumps(text).encode() + b"\n")
            answer = _answer(self.helper, PATIENCE * (1 + len(text) / 30))
            sound = from_pcm(self.helper.read(answer["size"], PATIENCE))
        except HelperError:
            self.close()
            raise
        if answer["rate"] != SPEAKING_RATE:
            sound = soxr.resample(sound, answer["rate"], SPEAKING_RATE)
        peak = np.abs(sound).max(initial=0)
        if peak < 0.001:
            return sound[:0]
        loud = np.flatnonzero(np.abs(sound) > peak / 200)
        return sound[loud[0] : loud[-1] + 1] * np.float32(PEAK / peak)

    def close(self) -> None:
        helper, self.helper = self.helper, None
        if helper:
            helper.close()


def _answer(helper: HelperProcess, patience: float) -> dict[str, int]:
    answer = helper.read_json(patience)
    if "problem" in answer:
        raise HelperError(answer["problem"])
    return answer


class Synthesiser:
    """The voices in order of preference. One thread renders."""

    def __init__(self, voices: Sequence[Voice], tell: Callable[[str], None]) -> None:
        self._voices = list(voices)
        self._tell = tell
        self._cache: OrderedDict[str, bytes] = OrderedDict()
        self._resting_until = 0.0
        self._told_dumb = self._abandoned = False

    @property
    def engine(self) -> str:
        return self._voices[0].engine

    def has(self, sentence: str) -> bool:
        return sentence in self._cache

    def render(self, sentence: str) -> Samples:
        """The sentence and the pause after it; empty while no voice works."""
        if not self.has(sentence):
            sound = self._render_anew(sentence)
            if sound is None:
                return silence(0, SPEAKING_RATE)
            pause = silence(0.25 if sentence[-1] in ".!?" else 0.12, SPEAKING_RATE)
            self._cache[sentence] = to_pcm(np.concatenate([sound, pause]))
        self._cache.move_to_end(sentence)
        data = self._cache[sentence]
        while sum(map(len, self._cache.values())) > CACHE_BYTES:
            self._cache.popitem(last=False)
        return from_pcm(data)

    def _render_anew(self, sentence: str) -> Samples | None:
        if time.monotonic() < self._resting_until:
            return None
        problems: list[str] = []
        # The first voice is tried once more, in a new process, before giving up.
        for _ in range(len(self._voices) + 1):
            if self._abandoned:
                return None
            try:
                sound = self._voices[0].render(sentence)
            except HelperError as error:
                problems.append(f"The {self.engine} voice failed: {error}.")
                self._voices.append(self._voices.pop(0))
                continue
            if problems:
                log.warning("%s", " ".join(problems))
                self._tell(f"{problems[0]} Going on with {self.engine}.")
                self._cache.clear()  # or two voices would take turns within a line
            return sound
        self._resting_until = time.monotonic() + REST_SECONDS
        if not self._told_dumb:
            self._told_dumb = True
            causes = " ".join(dict.fromkeys(problems))
            log.error("%s", causes)
            self._tell(f"{causes} Nothing can be spoken. Try: {VOICE_REMEDY}")
        return None

    def abandon(self) -> None:
        """Make a render that is under way return now. Any thread may call it."""
        self._abandoned = True
        for voice in list(self._voices):
            if helper := voice.helper:
                helper.kill()

    def close(self) -> None:
        for voice in self._voices:
            voice.close()
