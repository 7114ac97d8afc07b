"""The room's sound in, commands out."""

import logging
import threading
from collections import deque
from dataclasses import replace
from functools import lru_cache
from typing import Literal

import numpy as np

from voicecompanion.audio.samples import LISTENING_RATE, STRETCH, Stretch
from voicecompanion.errors import InputError
from voicecompanion.grammar import Grammar
from voicecompanion.heard import Notice, Result, Speech
from voicecompanion.hearing.audio_buffer import frames
from voicecompanion.hearing.bare_phrases import BarePhrases
from voicecompanion.hearing.command_capture import Hearing
from voicecompanion.hearing.echo.canceller import Canceller, Cleaned
from voicecompanion.hearing.lull import Lull
from voicecompanion.hearing.recognisers.interface import Engine
from voicecompanion.hearing.wake_word import WakeWordCommands

BEHIND_SECONDS = 3.5
EARLY_REPLY = frames(0.3)
"""How long before its phrase was on offer a reply may have begun."""
CLOSING_SECONDS = 5

_log = logging.getLogger(__name__)


class Listener:
    """Finds commands in sound. One thread calls `hear` and `finish`; any may use the rest."""

    def __init__(self, engine: Engine, wake_word: str | None) -> None:
        """Listen with `engine`. With no `wake_word`, no phrase needs one."""
        if wake_word is not None and not engine.can_hear(wake_word):
            raise InputError(
                f"The recogniser can't hear the wake word {wake_word!r}. "
                "Choose a common word of two or three syllables."
            )
        self._engine, self._wake_word = engine, wake_word
        self._prepared: Grammar | None = None
        self._canceller, self._lull, hearing = Canceller(), Lull(), Hearing(engine)
        self._buffer, self._stream, self._own = hearing.buffer, hearing.stream, hearing.own
        self._called = None if wake_word is None else WakeWordCommands(hearing, wake_word)
        self._bare = BarePhrases(hearing, self._called)
        self._lock = threading.Lock()
        self._offers = deque([(0, Grammar(()))], maxlen=16)
        self._live = 0  # the frame that the room has reached, which is ahead of the buffer
        self._at = 0.0
        self._told: set[str] = set()
        self.speech_began: float | None = None
        """When a command began that seems to be under way and is not yet decided."""

    @property
    def lull(self) -> bool:
        """Whether the film is at a quiet moment. It is true in a quiet room."""
        return self._lull.now

    @property
    def is_called(self) -> bool:
        """Whether somebody has clearly said the wake word, and has not finished."""
        return self._called is not None and self._called.is_called

    def offer(self, grammar: Grammar) -> None:
        """Set the sentences to listen for.

        A command that is under way is read with the new ones, since the game as it now stands will
        judge it. A phrase without the wake word must also have been on offer when it began:
        nobody answers a question that has not been asked.
        """
        with self._lock:
            latest = self._offers[-1][1]
            if grammar is not latest and (hash(grammar) != hash(latest) or grammar != latest):
                self._offers.append((self._live, grammar))

    def says(self, text: str, seconds: float) -> None:
        """Note that the referee starts to say `text`, or with ("", 0) that it is cut short."""
        self._own.says(text, self._live, frames(seconds))

    def hear(self, stretch: Stretch) -> list[Result]:
        """Take the next tenth of a second."""
        results: list[Result] = []
        if stretch.after_gap or stretch.at - self._at > 1:
            self._forget(self._buffer.now)  # half a command may be another command
        if stretch.after_gap or stretch.backlog > BEHIND_SECONDS:
            results += self._once("falling-behind")
        self._at = stretch.at + (STRETCH - len(stretch.mic)) / LISTENING_RATE
        for cleaned in self._canceller.clean(stretch):
            results += self._listen(cleaned, stretch.backlog)
        self._live = self._buffer.now + frames(self._canceller.held + stretch.backlog)
        if self._canceller.feed_is_useless:
            results += self._once("feed-useless")
        return results

    def finish(self) -> list[Result]:
        """Decide what was still being said when a recording ended."""
        ended, results = self._at, []
        quiet = np.zeros(STRETCH, np.float32)
        for _ in range(CLOSING_SECONDS * LISTENING_RATE // STRETCH):
            self._at += STRETCH / LISTENING_RATE
            for cleaned in self._canceller.clean(Stretch(quiet, at=self._at)):
                late = cleaned.at - ended > STRETCH / LISTENING_RATE - 1e-6
                results += self._listen(cleaned._replace(sound=quiet) if late else cleaned, 0.0)
        return results

    def _listen(self, cleaned: Cleaned, backlog: float) -> list[Result]:
        self._buffer.extend(cleaned.sound, cleaned.at)
        self._own.extend(cleaned.own, self._canceller.own_delay)
        self._lull.extend(cleaned.room)
        try:
            result: Result | None = self._step(backlog)
        except Exception as error:
            # Only the type is logged: the message might hold words that were overheard.
            _log.error("The recogniser failed with %s.", type(error).__name__)
            self._forget(self._buffer.now)
            result = Notice("recogniser-failed")
        starts = (self._called.began if self._called else None, self._bare.began)
        began = min((start for start in starts if start is not None), default=None)
        self.speech_began = None if began is None else self._buffer.time(began)
        return [result] if result else []

    def _step(self, backlog: float) -> Speech | None:
        with self._lock:
            grammar = self._offers[-1][1]
        if grammar is not self._prepared and backlog < 0.5 and self.speech_began is None:
            self._prepare(grammar)
        for sound, scores in self._stream.advance():
            if self._called:
                self._called.spot(sound, scores)
        in_a_run = grammar.noisy and self._bare.is_following
        if self._called and (speech := self._called.step(grammar, in_a_run=in_a_run)):
            self._bare.forget(self._buffer.now - frames(0.2))
        elif speech := self._bare.step(self._without_wake_word):
            self._forget(self._buffer.now - frames(0.2))
        return speech

    def _prepare(self, grammar: Grammar) -> None:
        self._prepared = grammar
        self._engine.prepare(grammar, self._wake_word)
        if self._wake_word and grammar.bare.phrases:
            self._engine.prepare(grammar.bare, None)

    def _without_wake_word(self, start: int) -> Grammar:
        with self._lock:
            now = self._offers[-1][1]
            then = [grammar for since, grammar in self._offers if since <= start + EARLY_REPLY]
        if self._called is None:
            return now
        return now.bare if not then or then[-1] is now else _bare_in_both(then[-1], now)

    def _forget(self, until: int) -> None:
        self._bare.forget(until)
        if self._called:
            self._called.forget(until)

    def _once(self, kind: Literal["feed-useless", "falling-behind"]) -> list[Result]:
        if kind in self._told:
            return []
        self._told.add(kind)
        return [Notice(kind)]


@lru_cache(maxsize=8)
def _bare_in_both(then: Grammar, now: Grammar) -> Grammar:
    intents = {phrase.intent for phrase in then.bare.phrases}
    return replace(now, phrases=tuple(p for p in now.bare.phrases if p.intent in intents))
