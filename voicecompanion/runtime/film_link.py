"""Joining the media player to the game: its reports, its subtitles and its volume."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from voicecompanion.errors import InputError
from voicecompanion.media.address import parse
from voicecompanion.media.follower import Follower
from voicecompanion.media.status import Status, Trouble
from voicecompanion.media.subtitles.reader import Reader
from voicecompanion.referee import Referee, Reply
from voicecompanion.referee.film import Film
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.terminal import warn
from voicecompanion.settings.model import Settings

GLANCE_SECONDS = 0.05
STAYS_LOW_SECONDS = 1.2
"""How long the film stays low: enough to bridge a command and its reply, so it does not bob."""


class FilmLink:
    """The referee's `Remote`. Whatever it opens is closed with `stack`."""

    def __init__(self, settings: Settings, inbox: Inbox, stack: ExitStack, film: Film) -> None:
        assert settings.follow
        keep = settings.state_dir / "film-volume.json"
        self._follower = Follower(parse(settings.follow), settings.password, self._report, keep)
        self._inbox, self._stack, self._lowers = inbox, stack, settings.lower_film
        self._commands = 0
        self._source: object = None
        self._reader: Reader | None = None
        self._closing = threading.Event()
        self._film = film

    def start(self, wants_quiet: Callable[[], bool]) -> None:
        self._stack.callback(self._stop_reading)
        self._stack.enter_context(self._follower)
        if self._lowers:
            threading.Thread(target=self._lower_while, args=(wants_quiet,), daemon=True).start()
            self._stack.callback(self._closing.set)

    def play(self) -> None:
        self._follower.play()
        self._commands += 1

    def pause(self) -> None:
        self._follower.pause()
        self._commands += 1

    def seek(self, seconds: float) -> None:
        self._follower.seek(seconds)
        self._commands += 1

    def _report(self, report: Status | Trouble) -> None:
        if isinstance(report, Trouble):
            warn(report.remedy)
            if report.kind == "volume":  # to say so would be more talk over a loud film
                return
        elif (report.path or report.subtitles) and self._source != (
            source := (report.film, report.subtitles)
        ):
            self._source = source
            self._stop_reading()
            self._reader = reader = Reader(report.path, report.subtitles)
            threading.Thread(
                target=self._await_script, args=(reader, report.film), daemon=True
            ).start()
        self._inbox.submit(partial(self._hand_on, report, self._commands))

    def _hand_on(self, report: Status | Trouble, commands: int, referee: Referee) -> Reply | None:
        """Give the referee a report, unless it is a status that a later command has outdated."""
        stale = isinstance(report, Status) and commands != self._commands
        return None if stale else referee.watch(report)

    def _await_script(self, reader: Reader, film: str) -> None:
        try:
            script = reader.script()
        except InputError as error:
            warn(f"{error} There will be no questions about the film's lines.")
            return
        if script:
            self._inbox.submit(lambda _: self._film.subtitles.add(film, script))

    def _stop_reading(self) -> None:
        if self._reader:
            self._reader.stop()

    def _lower_while(self, wants_quiet: Callable[[], bool]) -> None:
        low, until = False, 0.0
        while not self._closing.wait(GLANCE_SECONDS):
            if self._film.audible and wants_quiet():
                until = time.monotonic() + STAYS_LOW_SECONDS
            if low != (low := time.monotonic() < until):
                self._follower.lower(low)
