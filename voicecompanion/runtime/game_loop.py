"""The thread that owns the game. Every other thread hands it jobs through the inbox."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from queue import Empty
from typing import TYPE_CHECKING

from voicecompanion.heap import trim_heap
from voicecompanion.heard import Result
from voicecompanion.referee import Referee, Reply
from voicecompanion.runtime.board_link import BoardLink
from voicecompanion.runtime.inbox import Inbox, Job
from voicecompanion.runtime.terminal import Screen, warn

if TYPE_CHECKING:  # typed play must start without the sound libraries
    from voicecompanion.audio.samples import Stretch
    from voicecompanion.hearing.listener import Listener
    from voicecompanion.voice.announcer import Announcer
    from voicecompanion.voice.file_speaker import FileSpeaker

IDLE_SECONDS = 0.5
LAST_WORDS_SECONDS, DRAINING_SECONDS = 15.0, 0.3
# Counted in idle moments. Left alone, a view changes only when a question lapses, and making one
# costs a Pi some work. Memory that is given back costs page faults when it is next needed.
REFRESH_EVERY, TRIM_EVERY = 4, 10
STOPPING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""By name, since Windows lacks the third and only Windows has the fourth."""


class ScriptedClock:
    """Time that passes only when piped commands or a recording say so."""

    now = 0.0

    def __call__(self) -> float:
        return self.now


@dataclass
class GameLoop:
    """The loop that runs the referee, by `time.monotonic` unless it has a `scripted_clock`."""

    referee: Referee
    screen: Screen
    scripted_clock: ScriptedClock | None
    listener: "Listener | None" = None
    speech: "Announcer | FileSpeaker | None" = None
    board: BoardLink | None = None
    inbox: Inbox = field(default_factory=Inbox)
    stopping: bool = field(default=False, init=False)
    _idle_moments: int = field(default=0, init=False)
    _worked_at: float = field(default=0.0, init=False)

    def stop(self) -> None:
        """End the loop, from any thread or a signal handler."""
        self.stopping = True
        self.inbox.submit(lambda referee: None)

    @contextmanager
    def stopped_by_signals(self) -> Iterator[None]:
        """Have signals stop the loop, so that none lands between a change and its saving."""
        kinds = [kind for kind in signal.Signals if kind.name in STOPPING_SIGNALS]
        before = [signal.signal(kind, lambda *_: self.stop()) for kind in kinds]
        try:
            yield
        finally:
            for kind, handler in zip(kinds, before, strict=True):
                signal.signal(kind, handler)

    def use(self, listener: "Listener | None", speech: "Announcer | FileSpeaker | None") -> None:
        """Hear and speak with these from now on."""
        if self.speech:
            self.speech.hush()  # which hands back the receipts that timers wait for
        self.listener, self.speech = listener, speech
        if speech:
            speech.volume.level = self.referee.volume

    def run(self) -> None:
        while not self.stopping:
            due = None if self.scripted_clock else self.referee.due()
            self._work(IDLE_SECONDS if due is None else min(IDLE_SECONDS, due - time.monotonic()))

    def do(self, job: Job) -> Reply | None:
        if reply := job(self.referee):
            self.perform(reply)
        else:
            self._publish()
        return reply

    def hear(self, result: Result) -> Reply | None:
        return self.do(lambda referee: referee.hear(result))

    def pass_time(self, until: float) -> Iterator[Reply]:
        """Run a scripted clock on, stopping at each timer's call so that it is exact."""
        clock = self.scripted_clock
        assert clock
        while not self.stopping:
            due = self.referee.due()
            clock.now = max(clock.now, until if due is None else min(due, until))
            if call := self.referee.tick():
                self._skip_reading(call)
                yield call
            elif clock.now >= until:
                return

    def run_until(self, until: float) -> None:
        for call in self.pass_time(until):
            self.perform(call)

    def listen(self, stretch: "Stretch") -> list[Reply]:
        """Hear a moment of a recording, which sets the scripted clock."""
        assert self.listener
        self.run_until(stretch.at)
        replies = [self.hear(result) for result in self.listener.hear(stretch)]
        if stretch.at >= self._worked_at + IDLE_SECONDS or not self.inbox.empty():
            self._worked_at = stretch.at
            self._work(0)
        return [reply for reply in replies if reply]

    def perform(self, reply: Reply) -> None:
        if self.speech:
            if reply.interrupts:
                self.speech.hush()
            self.speech.volume.level += reply.volume
            self.speech.say(reply.lines, reply.cue)
        if not (self.speech and self.speech.takes_time):
            self._skip_reading(reply)
        self._publish()
        for warning in reply.warnings:
            warn(warning)
        self.screen.show(reply, self.referee)
        if self.speech and self.speech.takes_time:
            self.speech.prepare(self.referee.likely_lines())
        if reply.ends:
            self._finish_speaking()
            self.stop()

    def _finish_speaking(self) -> None:
        if (speech := self.speech) and speech.takes_time:
            deadline = time.monotonic() + LAST_WORDS_SECONDS
            while speech.busy and not self.stopping and time.monotonic() < deadline:
                time.sleep(0.05)
            time.sleep(DRAINING_SECONDS)

    def _work(self, patience: float) -> None:
        """Make the calls that are due, and do one job if one comes in time."""
        job = future = None
        with suppress(Empty):
            job, future = self.inbox.get(timeout=max(0.0, patience))
        while call := self.referee.tick():
            self.perform(call)
        if not (job and future):
            self._idle_moments += 1
            self._publish(view=self._idle_moments % REFRESH_EVERY == 0)
            if self.listener and self._idle_moments % TRIM_EVERY == 0:
                trim_heap()
        elif future.set_running_or_notify_cancel():
            future.set_result(self.do(job))

    def _skip_reading(self, reply: Reply) -> None:
        for line in reply.lines:
            if line.receipt is not None:
                self.referee.spoken(line.receipt)

    def _publish(self, *, view: bool = True) -> None:
        """Hand on the sentences and view, which change with the game and as a question lapses."""
        if self.listener:
            self.listener.offer(self.referee.grammar())
        if self.board and view:
            self.board.show(self.referee.view)
