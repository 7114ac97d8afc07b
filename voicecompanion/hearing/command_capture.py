"""One utterance, followed from its start until it is over and has been read."""

from collections import deque

import numpy as np

from voicecompanion.audio.samples import Samples
from voicecompanion.grammar import Grammar
from voicecompanion.hearing.audio_buffer import FRAME, AudioBuffer, frames
from voicecompanion.hearing.own_voice import OwnVoice
from voicecompanion.hearing.phone_stream import PhoneStream
from voicecompanion.hearing.recognisers.ear.network import shipped_network
from voicecompanion.hearing.recognisers.interface import Engine, Verdict
from voicecompanion.hearing.utterance import Utterance

LEAD, TAIL = frames(0.4), frames(0.4)
# Each is counted from the last phone, which is heard about 0.15 s before the speech ends.
PAUSE, WARY_PAUSE = frames(0.24), frames(0.64)
OVERDUE = frames(2.0)
"""When an utterance is read although there has been no pause."""
WAIT_AFTER_WAKE_WORD = frames(3.8)
NOT_CALLED = -6.0
SURE_FIT = 2.0


class Hearing:
    """What an utterance is heard with."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.buffer = engine, AudioBuffer()
        self.stream, self.own = PhoneStream(shipped_network(), self.buffer), OwnVoice(self.buffer)
        self.voices = deque[float](maxlen=4)
        """The levels of the latest commands."""

    def accept(self, utterance: Utterance, end: int, *, in_a_run: bool = False) -> None:
        """Note that it was a player's, and so no part of the room's noise.

        A run goes by the voice that opened it, or one mistake would let the film go on with it.
        """
        self.buffer.commands.append((utterance.start, end))
        if not in_a_run:
            self.voices.append(utterance.voice)

    def times(self, start: int, last_phone: int) -> tuple[float, float]:
        return self.buffer.time(start), self.buffer.time(last_phone + frames(0.1))


class CommandCapture:
    def __init__(
        self,
        hearing: Hearing,
        utterance: Utterance,
        longest: int,
        wake_word: str | None = None,
        wake_end: int = 0,
    ) -> None:
        self._engine, self._buffer, self._stream = hearing.engine, hearing.buffer, hearing.stream
        self._longest, self.wake_word, self._wake_end = longest, wake_word, wake_end
        self.utterance = utterance
        self.start = self.end = utterance.start
        self.verdict: Verdict | None = None
        """The latest reading."""
        self._first = utterance.start  # of the command; later, where it follows a pause
        self._waits = False  # the wake word was said alone
        self._read_to = self._read_at = self._sound_began = utterance.start
        self.sound: Samples = np.zeros(0, np.float32)
        """What the latest reading was of."""

    def is_over(self, grammar: Grammar, least_pause: int, give_up: int = WARY_PAUSE) -> bool:
        """Take in the newest frames."""
        if self._waits and not self._command_has_begun():
            return self._buffer.now - self._wake_end > WAIT_AFTER_WAKE_WORD
        now, spoken_to = self._buffer.now, self._spoken_to()
        too_long = now - self._first > self._longest
        pause = self._stream.now - spoken_to
        after_comma = self.wake_word and spoken_to <= self._wake_end + frames(0.1)
        if spoken_to > self._read_to or self._read_at < self.end + PAUSE <= now:
            paused = pause >= (WARY_PAUSE if after_comma else PAUSE)
            if not (paused or too_long or now - max(self._read_at, self._first) > OVERDUE):
                return False
            self._read(grammar, spoken_to)
        if (verdict := self.verdict) is None:
            return pause >= give_up
        if verdict.call < NOT_CALLED:
            return True
        if now - self.end < _pause_needed(verdict, least_pause, give_up) and not too_long:
            return False
        if give_up > WARY_PAUSE and verdict.may_go_on and pause < give_up and not too_long:
            return False  # where long sentences are expected, people think half way through
        if self._is_still_to_come(verdict):
            self._waits, self._first = True, max(spoken_to, self.end) + PAUSE
            return False
        return True

    def reconsider(self, grammar: Grammar) -> Verdict:
        assert self.verdict
        return self._take(
            self._engine.reconsider(self.verdict, self.sound, grammar, self.wake_word)
        )

    def _spoken_to(self) -> int:
        """The last frame of speech. A film may hold phones, or be loud, but is seldom both."""
        spoken = max(self._stream.spoken(self._first), default=self._first)
        if self.wake_word and not self._waits:
            spoken = max(spoken, self._wake_end)
        return min(spoken, max(self.utterance.loud(self._first), default=self._first) + 2)

    def _command_has_begun(self) -> bool:
        if self._read_to < self._first and (strong := self.utterance.strong(self._first)):
            self._first = self._read_to = max(strong[0] - frames(0.15), self._wake_end)
            self._read_at = self.end = self._first
            self.verdict = None
        return self._read_to >= self._first

    def _is_still_to_come(self, verdict: Verdict) -> bool:
        """Whether the wake word was said alone, and what has followed it so far was the film."""
        if verdict.fit >= 0 or self._buffer.now - self._wake_end > WAIT_AFTER_WAKE_WORD:
            return False
        faint = self._waits and self.utterance.is_fainter(self._first, self.end + 1)
        return verdict.call > -2 and (verdict.only_wake_word or faint)

    def _read(self, grammar: Grammar, spoken_to: int) -> None:
        buffer = self._buffer
        if self._first - self._wake_end > LEAD + TAIL and self._waits:
            wake_word = buffer.sound(self.start - LEAD, self._wake_end + TAIL)
            self.sound = np.concatenate([wake_word, buffer.sound(self._first - PAUSE, buffer.now)])
        else:
            self.sound = buffer.sound(self.start - LEAD, buffer.now)
        self._read_to, self._read_at = spoken_to, buffer.now
        self._sound_began = buffer.now - len(self.sound) // FRAME
        self._take(self._engine.read(self.sound, grammar, self.wake_word))

    def _take(self, verdict: Verdict) -> Verdict:
        self.verdict, self.end = verdict, max(self._sound_began + frames(verdict.ends), self.start)
        return verdict


def _pause_needed(verdict: Verdict, least: int, give_up: int) -> int:
    if verdict.fit < -2:
        return give_up
    return least if verdict.fit >= SURE_FIT and not verdict.may_go_on else max(least, WARY_PAUSE)
