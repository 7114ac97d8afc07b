"""Commands that open with the wake word. One at a time is followed."""

from voicecompanion.audio.samples import Samples
from voicecompanion.grammar import Grammar
from voicecompanion.heard import Speech
from voicecompanion.hearing.afterthought import Afterthought
from voicecompanion.hearing.audio_buffer import frames
from voicecompanion.hearing.command_capture import LEAD, PAUSE, WARY_PAUSE, CommandCapture, Hearing
from voicecompanion.hearing.judging import judge, only_sentences
from voicecompanion.hearing.recognisers.weighing import chance
from voicecompanion.hearing.utterance import Utterance

LONGEST, LONGEST_BEFORE = frames(7), frames(3.5)
SAME_WORD = frames(0.3)
PROMINENT = 7.0
"""dB above the room. With the film 10 dB down, nine commands in ten stand out this far."""
STANDS_APART = 12.0
"""dB above the room from which what follows a command can be told from the film by its level."""
SURELY_A_PLAYER = 16.0
"""dB above the room that only a player reaches: a film's own lines stand out by 14 at most."""
CLEAR = 0.3
"""The doubt of a wake word that is followed even if it does not stand out at all."""


class WakeWordCommands:
    def __init__(self, hearing: Hearing, wake_word: str) -> None:
        self._hearing, self._buffer = hearing, hearing.buffer
        self._wake_word, self._own = wake_word, hearing.own
        self._spot = hearing.engine.spotter(wake_word)
        self._capture: CommandCapture | None = None
        self._afterthought: Afterthought | None = None
        self._doubt = 1.0
        self._settled = 0
        self._claimed = range(0)

    @property
    def began(self) -> int | None:
        """The first frame of a command that seems to be under way."""
        return self._capture.start if self._capture and self._is_likely(self._capture) else None

    @property
    def is_called(self) -> bool:
        """Whether a voice that stands out is calling: a film seems to every few minutes."""
        if (capture := self._capture) is None:
            return False
        return self._is_likely(capture) and capture.utterance.prominence >= PROMINENT

    def claims(self, start: int) -> bool:
        """Whether frame `start` lies in an utterance that opened with the wake word."""
        return start in self._claimed

    def forget(self, until: int) -> None:
        """Drop any command that began before frame `until`, and what might be added to it."""
        self._close(until)
        if self._afterthought and self._afterthought.start < until:
            self._afterthought = None

    def spot(self, sound: Samples, scores: Samples) -> None:
        """Look for the wake word in the stream's newest chunk."""
        if (word := self._spot(sound, scores)) is None:
            return
        now = self._hearing.stream.now
        start = max(now - frames(word.began_ago) - frames(0.1), 0)
        end = now - frames(word.ended_ago)
        utterance = Utterance(self._buffer.levels, start, self._buffer.commands)
        if utterance.start < self._settled or word.doubt > CLEAR + utterance.prominence / 10:
            return
        if earlier := self._capture:
            again = utterance.start - earlier.start < SAME_WORD
            louder = utterance.voice > earlier.utterance.voice + 6
            holds = again or (self._is_likely(earlier) and word.doubt > CLEAR and not louder)
            if holds and word.doubt >= (self._doubt if again else 0):
                return
        self._capture = CommandCapture(self._hearing, utterance, LONGEST, self._wake_word, end)
        self._doubt = word.doubt
        if word.doubt <= CLEAR:
            self._afterthought = None

    def step(self, grammar: Grammar, *, in_a_run: bool) -> Speech | None:
        """The speech just ended, if any. What may be `in_a_run` is no afterthought just yet."""
        if (capture := self._capture) is None:
            return None if in_a_run else self._follow_afterthought(grammar)
        prominence, before = capture.utterance.prominence, capture.verdict
        is_over = capture.is_over(grammar, PAUSE if prominence >= PROMINENT else WARY_PAUSE)
        alone = capture.verdict and not before and capture.verdict.only_wake_word
        if alone and (speech := self._command_before(capture, grammar)):
            return speech
        if self._is_likely(capture):
            self._claimed = range(capture.start - SAME_WORD, self._buffer.now - PAUSE)
        if not is_over:
            return None
        self._capture = None
        return self._judge(capture, grammar)

    def _judge(self, capture: CommandCapture, grammar: Grammar) -> Speech | None:
        if not ((speech := judge(self._hearing, capture, grammar, "called")) and capture.verdict):
            return None
        start, end, is_plain = capture.start, capture.end, capture.verdict.fit >= 0
        if is_plain and self._own.called(self._wake_word, speech.readings[0].text, start, end):
            return None
        if not is_plain and self._own.mentioned(self._wake_word, start, end):
            return None
        self._settle(capture.utterance, end)
        if (
            is_plain
            and capture.utterance.prominence >= STANDS_APART
            and self._hearing.engine.writes
        ):
            self._afterthought = Afterthought(self._hearing, capture, grammar)
        return speech

    def _follow_afterthought(self, grammar: Grammar) -> Speech | None:
        if (more := self._afterthought) is None:
            return None
        if more.end and not grammar.noisy:  # over a film, what is bare goes on with a run
            self._claimed = range(more.start, self._buffer.now)
        if not more.is_over():
            return None
        self._afterthought = None
        if more.end is None:
            return None
        self._close(more.end)
        self._buffer.commands.append((more.start, more.end))
        return Speech(more.readings(), *self._hearing.times(more.start, more.end), follows=True)

    def _command_before(self, capture: CommandCapture, grammar: Grammar) -> Speech | None:
        """The command in "three kills, referee", where the room is quiet enough to find it."""
        start = capture.start
        for frame in reversed(self._hearing.stream.spoken(start - LONGEST_BEFORE, start)):
            start = frame if start - frame < WARY_PAUSE else start
        utterance = Utterance(self._buffer.levels, start - frames(0.1), self._buffer.commands)
        if not self._settled <= start < capture.start or utterance.prominence < SURELY_A_PLAYER:
            return None
        if self._doubt > CLEAR or self._own.mentioned(self._wake_word, start, capture.end):
            return None
        engine, sound = self._hearing.engine, self._buffer.sound(start - LEAD, capture.start + 2)
        verdict = engine.reconsider(engine.read(sound, grammar, None), sound, grammar, None)
        if verdict.fit < 0:
            return None
        self._settle(utterance, capture.end)
        speech = Speech(
            verdict.readings, *self._hearing.times(start, capture.end), chance(verdict.fit)
        )
        return only_sentences(speech, verdict, grammar)

    def _is_likely(self, capture: CommandCapture) -> bool:
        return capture.verdict.call >= 0 if capture.verdict else self._doubt <= CLEAR

    def _settle(self, utterance: Utterance, end: int) -> None:
        self._close(end)
        self._hearing.accept(utterance, end)

    def _close(self, until: int) -> None:
        self._settled = max(self._settled, until)
        if self._capture and self._capture.start < until:
            self._capture = None
