"""Turning playback into statuses: which film it is, and whether it ended or was stopped."""

import hashlib
import math
import re
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from voicecompanion.media.player import Playback
from voicecompanion.media.status import Status, is_short
from voicecompanion.media.titles import FILM_ENDING

END_SECONDS = 4.0
"""How near to its length a film must last be seen playing, to count as ended."""
OVERRUN_SECONDS = 30.0
"""A player that plays on for longer than this at the film's length has lost its place."""
GAP_SECONDS = 10.0
"""How long a stream may be empty between a film and an advert."""
SAME_SECONDS = 2.0
MOST_TITLE_LENGTH = 200

_CREDENTIALS = re.compile(r"(?<=://)[^/]*@")
# Kodi puts a request's headers after a bar.
_BEFORE_A_PATH = "file:///" if sys.platform == "win32" else "file://"  # file:///C:/Films
_TICKET = re.compile(
    r"[?&;][^=&?]*(?:token|key|auth|pass|sess|sig|expir)[^=&]*=[^&]*|\|.*", re.IGNORECASE
)


class FilmHistory:
    def __init__(self) -> None:
        self.last = Status("stopped", 0.0, None, "", "")
        self.source = ""
        """Where the last film came from, so that it can be opened again."""
        self._by_length: dict[float, str] = {}
        self._loaded_at = -math.inf
        self._overrun = 0.0
        """Seconds for which it has said that it plays, at the film's very end."""

    def add(self, playback: Playback, now: float) -> list[Status]:
        """The status now, after the end of the film before if a playlist has moved on."""
        if playback.state == "unknown" or not playback.loaded:
            return [self._without_a_film(playback, now)]
        status = self._identified(describe(playback))
        moved_on = status.film != self.last.film and not is_short(self.last.length)
        before = self.interrupt() if moved_on else []
        if not status.length or status.position < status.length - SAME_SECONDS:
            self._overrun = 0.0
        elif status.state == self.last.state == "playing":
            self._overrun += now - self._loaded_at
        if status.state == "ended" and self._overrun > OVERRUN_SECONDS:
            status = replace(status, state="stopped")
        self.last, self.source, self._loaded_at = status, playback.source, now
        return [*before, status]

    def interrupt(self) -> list[Status]:
        """The "ended" status of a film that vanished near its end, as many a player then quits."""
        if not self._nearly_over():
            return []
        self.last = self._ended()
        return [self.last]

    def _without_a_film(self, playback: Playback, now: float) -> Status:
        last = self.last
        if playback.state == "ended" or self._nearly_over():
            self.last = self._ended()
        elif last.streamed and now - self._loaded_at < GAP_SECONDS:
            self.last = replace(last, state="paused") if last.state == "playing" else last
        elif playback.state == "unknown":
            self.last = replace(last, state="unknown")
        elif last.state != "ended":
            self.last = replace(last, state="stopped")
        return self.last

    def _identified(self, status: Status) -> Status:
        """A stream is named by its length, which may waver, or grow as a long one plays."""
        last, length = self.last, status.length or 0
        if not status.streamed:
            return status
        known = next((each for each in self._by_length if abs(each - length) <= SAME_SECONDS), None)
        if known is None:
            are_films = last.streamed and not (is_short(length) or is_short(last.length))
            plays_on = (
                SAME_SECONDS < last.position <= status.position < last.position + SAME_SECONDS
            )
            name = last.film if are_films and plays_on else _digest(f"{length:.0f} s")
            self._by_length[known := length] = name
        return replace(status, film=self._by_length[known])

    def _nearly_over(self) -> bool:
        length = self.last.length
        if self.last.state != "playing" or length is None or self._overrun > OVERRUN_SECONDS:
            return False
        return length - self.last.position <= END_SECONDS

    def _ended(self) -> Status:
        return replace(self.last, state="ended", position=self.last.length or self.last.position)


def describe(playback: Playback) -> Status:
    source = _plain(playback.source)
    path = _file_here(source)
    return Status(
        "paused" if playback.state == "buffering" else playback.state,
        playback.position,
        playback.length,
        _title(playback.title, source),
        _digest(source or playback.title),
        path,
        _file_here(_plain(playback.subtitles)),
        playback.streamed and not (path and FILM_ENDING.search(source)),
    )


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:16]


def _plain(source: str) -> str:
    """A path, or a URL without the parts that let one in, which also change from day to day."""
    if source.startswith("file:///"):
        return unquote(source.removeprefix(_BEFORE_A_PATH), errors="surrogateescape")
    return _TICKET.sub("", _CREDENTIALS.sub("", source)) if "://" in source else source


def _title(title: str, source: str) -> str:
    """A title to show. For want of one, a player gives a file's name, or a URL's end and query."""
    if not title or "://" in title:
        title = (_plain(title) or source).rstrip("/").rpartition("/")[2]
    if "://" in source:
        title = unquote(re.sub(r"[?&|][^\s=]+=.*", "", title))
    words = "".join(c for c in title if c.isprintable() or c.isspace()).split()
    return FILM_ENDING.sub("", " ".join(words))[:MOST_TITLE_LENGTH]


def _file_here(source: str) -> Path | None:
    path = Path(source)
    try:
        return path if path.is_absolute() and path.is_file() else None
    except OSError:
        return None
