"""Turning playback into statuses: which film it is, and whether it ended or was stopped."""

import hashlib
import re
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from voicecompanion.media.player import Playback
from voicecompanion.media.status import Status

END_SECONDS = 4.0
"""How near to its length a film must last be seen playing, to count as ended."""
MOST_TITLE_LENGTH = 200

_CREDENTIALS = re.compile(r"(?<=://)[^/]*@")
# Kodi puts a request's headers after a bar.
_BEFORE_A_PATH = "file:///" if sys.platform == "win32" else "file://"  # file:///C:/Films
_TICKET = re.compile(
    r"[?&;][^=&?]*(?:token|key|auth|pass|sess|sig|expir)[^=&]*=[^&]*|\|.*", re.IGNORECASE
)
_ENDING = re.compile(r"\.(?:avi|flv|iso|m2ts|m3u8|m4v|mkv|mov|mp4|mpe?g|og[gv]|ts|webm|wmv)$", re.I)


class FilmHistory:
    def __init__(self) -> None:
        self.last = Status("stopped", 0.0, None, "", "")
        self.source = ""
        """Where the last film came from, so that it can be opened again."""

    def add(self, playback: Playback) -> list[Status]:
        """The status now, after the end of the film before if a playlist has moved on."""
        if not playback.loaded:
            over = playback.state == "ended" or self.last.state == "ended" or self._nearly_over()
            self.last = self._ended() if over else replace(self.last, state="stopped")
            return [self.last]
        status = describe(playback)
        before = self.interrupt() if status.film != self.last.film else []
        self.last, self.source = status, playback.source
        return [*before, status]

    def interrupt(self) -> list[Status]:
        """The "ended" status of a film that vanished near its end, as many a player then quits."""
        if not self._nearly_over():
            return []
        self.last = self._ended()
        return [self.last]

    def _nearly_over(self) -> bool:
        length = self.last.length
        if self.last.state != "playing" or length is None:
            return False
        return length - self.last.position <= END_SECONDS

    def _ended(self) -> Status:
        return replace(self.last, state="ended", position=self.last.length or self.last.position)


def describe(playback: Playback) -> Status:
    source = _plain(playback.source)
    identity = (source or playback.title).encode(errors="backslashreplace")
    return Status(
        "paused" if playback.state == "buffering" else playback.state,
        playback.position,
        playback.length,
        _title(playback.title, source),
        hashlib.sha256(identity).hexdigest()[:16],
        _file_here(source),
        _file_here(_plain(playback.subtitles)),
    )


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
    return _ENDING.sub("", " ".join(words))[:MOST_TITLE_LENGTH]


def _file_here(source: str) -> Path | None:
    path = Path(source)
    try:
        return path if path.is_absolute() and path.is_file() else None
    except OSError:
        return None
