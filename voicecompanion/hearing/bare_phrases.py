"""Phrases that need no wake word. They count only when said on their own, not within chatter."""

from collections.abc import Callable

import numpy as np

from voicecompanion.grammar import Grammar
from voicecompanion.heard import Speech
from voicecompanion.hearing.audio_buffer import SILENT, Track, frames
from voicecompanion.hearing.command_capture import PAUSE, WARY_PAUSE, CommandCapture, Hearing
from voicecompanion.hearing.judging import Kind, judge
from voicecompanion.hearing.utterance import QUIETEST_SPEECH, Onsets, Utterance, peaks
from voicecompanion.hearing.wake_word import WakeWordCommands

ALONE_FOR, ALONE_BY = frames(0.6), 6.0
PROMINENT = 10.0
LOST = -6.0
LONGEST, LONGEST_SENTENCE = frames(4), frames(15)
THINKING_PAUSE = frames(1.4)


class BarePhrases:
    def __init__(self, hearing: Hearing, called: WakeWordCommands | None) -> None:
        """Follow bare phrases, or whole sentences where no wake word gives `called` commands."""
        self._hearing, self._buffer, self._stream = hearing, hearing.buffer, hearing.stream
        self._own, self._called = hearing.own, called
        self._levels = Track(blank=SILENT)
        """The buffer's levels, without our own voice."""
        self._onsets = Onsets(self._levels)
        self._capture: CommandCapture | None = None
        self._settled = 0

    @property
    def began(self) -> int | None:
        capture = self._capture
        return capture.start if capture and capture.utterance.prominence >= PROMINENT else None

    @property
    def is_following(self) -> bool:
        return self._capture is not None

    def forget(self, until: int) -> None:
        """Drop any phrase that began before frame `until`."""
        self._settled = max(self._settled, until)
        if self._capture and self._capture.start < until:
            self._capture = None

    def step(self, offered: Callable[[int], Grammar]) -> Speech | None:
        """The phrase just ended, if any. `offered` gives those that may begin at some frame."""
        span = self._levels.end, self._buffer.now
        ours = self._own.frames.span(*span) > 0
        self._levels.extend(np.where(ours, np.float32(SILENT), self._buffer.levels.span(*span)))
        if not offered(self._buffer.now).phrases:
            self.forget(self._buffer.now - frames(1))
            return None
        for start in self._onsets.fresh(self._settled):
            self._consider(start)
        if (capture := self._capture) is None:
            return None
        grammar = offered(capture.start)
        if not grammar.phrases or (self._called and self._called.claims(capture.start)):
            self._capture = None
            return None
        wary = capture.utterance.prominence < PROMINENT
        give_up = WARY_PAUSE if self._called else THINKING_PAUSE
        if not capture.is_over(grammar, WARY_PAUSE if wary else PAUSE, give_up):
            return None
        self._capture = None
        return self._judge(capture, grammar)

    def _consider(self, start: int) -> None:
        utterance = Utterance(self._levels, start, self._buffer.commands)
        before = start - ALONE_FOR, start - frames(0.1)
        alone = utterance.voice >= peaks(self._levels.span(*before)) + ALONE_BY
        alone |= self._called is None and not self._stream.spoken(*before)  # after a clatter
        if not alone or utterance.voice < QUIETEST_SPEECH:
            return
        earlier = self._capture
        lost = self._called and earlier and earlier.verdict and earlier.verdict.fit < LOST
        if earlier and not lost and self._stream.spoken(earlier.start, start):
            if utterance.voice < earlier.utterance.voice + ALONE_BY:
                return
            if self._called is None and earlier.utterance.prominence >= PROMINENT:
                return
        longest = LONGEST if self._called else LONGEST_SENTENCE
        self._capture = CommandCapture(self._hearing, utterance, longest)

    def _judge(self, capture: CommandCapture, grammar: Grammar) -> Speech | None:
        kind: Kind | None = None if self._called is None else "run" if grammar.noisy else "bare"
        speech, end = judge(self._hearing, capture, grammar, kind), capture.end + frames(0.1)
        if not (speech and speech.readings) or self._own.quoted(
            speech.readings[0].text, capture.start, end
        ):
            return None
        self.forget(end)
        self._hearing.accept(capture.utterance, end, in_a_run=kind == "run")
        return speech
