"""A speaker who goes on after a command that has been acted on: "two kills ... no, three"."""

from voicecompanion.grammar import Grammar
from voicecompanion.heard import Transcript
from voicecompanion.hearing.audio_buffer import frames
from voicecompanion.hearing.command_capture import LEAD, PAUSE, WARY_PAUSE, CommandCapture, Hearing
from voicecompanion.hearing.recognisers.interface import Verdict

BREATH = frames(1.3)
"""The longest pause within a remark."""
LONGEST = frames(9)
LEAST_FRAMES = 4


class Afterthought:
    def __init__(self, hearing: Hearing, command: CommandCapture, grammar: Grammar) -> None:
        self._buffer, self._stream, self._own = hearing.buffer, hearing.stream, hearing.own
        self._utterance, self._since = command.utterance, command.end
        self._engine, self._wake_word = hearing.engine, command.wake_word
        self.start, self._grammar = command.start, grammar
        self.end: int | None = None
        """The last frame of it so far, if there is any."""

    def is_over(self) -> bool:
        since = self._since + PAUSE
        ours = self._own.frames.span(since, self._buffer.now)
        theirs = [at for at in self._utterance.strong(since) if not ours[at - since]]
        in_time = len(theirs) >= LEAST_FRAMES and theirs[0] < self._since + BREATH
        if in_time and self._stream.spoken(theirs[0] - frames(0.1)):
            self.end = theirs[-1]
        waited = self._stream.now - (self.end or self._since)
        too_long = self._buffer.now - self.start > LONGEST
        return too_long or waited >= (WARY_PAUSE if self.end else BREATH + PAUSE)

    def readings(self) -> tuple[Transcript, ...]:
        """Of the whole sentence, command and all."""
        whole = self._buffer.sound(self.start - LEAD, self._buffer.now)
        return self._engine.reconsider(Verdict(), whole, self._grammar, self._wake_word).readings
