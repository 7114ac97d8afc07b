"""The state folder: the game under way, those that are kept, and the memory."""

import logging
import os
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from voicecompanion.engine.events import event
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.referee.saving import disk, journal, scrubbing
from voicecompanion.referee.saving.game_file import GameFile
from voicecompanion.referee.saving.journal import Journal, Unreadable
from voicecompanion.referee.saving.memory_file import MemoryFile
from voicecompanion.referee.saving.upgrades import Record
from voicecompanion.referee.speech.replies import Response
from voicecompanion.system.folders import lock_folder

log = logging.getLogger(__name__)

CURRENT = "game.jsonl"
KEPT, SET_ASIDE = "games", "set-aside"
RETRY_SECONDS = 5.0


class StateFolder:
    """The files on disk. Writing never raises: what the disk refuses is held until it recovers."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.failure: str | None = None
        """Why the last write failed, until the disk has caught up."""
        self._told_of_failure = False
        self._tried_at = float("-inf")
        self._path = folder / CURRENT
        self._lock: int | None = None
        self._outgoing: Path | None = None  # where the file on disk must go before any write
        self._evidence: tuple[Path, bytes] | None = None  # or where a copy of it must go
        self._game: GameFile | None = None
        self._earlier_games: list[GameFile] = []  # put away while the disk lacked part of them
        self.memory = MemoryFile(folder, lambda: self._free_place(SET_ASIDE, "memory", "json"))
        if folder.exists() and not folder.is_dir():
            raise InputError(f"The state folder {folder} is a file.")
        try:
            self._claim()
        except BlockingIOError:
            raise CompanionError(
                f"Another voicecompanion is already running on {folder}. "
                "Stop it, or give this one its own --state-dir."
            ) from None
        except OSError as error:
            self._failed(error)

    def _claim(self) -> None:
        if self._lock is None:
            disk.make_private(self.folder)
            self._lock = lock_folder(self.folder)

    def load(self) -> Journal | None:
        """The saved game, if there is one. Raises Unreadable."""
        if (data := journal.contents(self._path)) is None:
            return None
        saved = journal.read(data)
        self._game = GameFile.holding(self._path, saved)
        return saved

    def mend(self, saved: Journal) -> Path:
        """Keep a copy of the damaged file, give its place, and go on from what could be read."""
        place = self._free_place(SET_ASIDE, "damaged", "jsonl")
        self._evidence = place, saved.data
        self._game = GameFile(self._path, saved.header, saved.records)
        self.flush()
        return place

    def _archive(self) -> list[Path]:
        """The files beside the current game and the memory that may have names in them."""
        patterns = (f"{KEPT}/*.jsonl", f"{KEPT}/*.partial", f"{SET_ASIDE}/*", "*.partial")
        return [path for each in patterns for path in self.folder.glob(each) if path.is_file()]

    def mentions(self, marks: Collection[str]) -> bool:
        """Whether a saved game has one of those people."""
        files = (path for path in (self._path, *self._archive()) if os.access(path, os.R_OK))
        return any(scrubbing.mentions(path.read_bytes(), marks) for path in files)

    def scrub(self, marks: Collection[str]) -> bool:
        """Take forgotten people out of every game but the current, and say whether that is done."""
        self.flush()
        done = not (self.failure or self._earlier_games)
        for path in self._archive():
            try:
                is_kept = path.parent == self.folder / KEPT and path.suffix == ".jsonl"
                scrubbing.scrub(path, set(marks), keep=is_kept)
            except OSError as error:
                log.error("can't clear forgotten names from %s: %s", path, error.strerror)
                done = False
        return done

    def _free_place(self, into: str, name: str, suffix: str) -> Path:
        stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{name}"
        stems = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        places = (self.folder / into / f"{each}.{suffix}" for each in stems)
        promised = {game.path for game in self._earlier_games}
        return next(place for place in places if not (place in promised or os.path.lexists(place)))

    def put_away(self, name: str, into: str = KEPT) -> Path:
        """Keep the current game under its date and `name`, and give its place."""
        place = self._free_place(into, name, "jsonl")
        self._outgoing = self._outgoing or place
        if self._game:
            self._game.path = place
            self._earlier_games.append(self._game)
        self._game = None
        self.flush()
        return place

    def read_kept(self, name: str) -> Journal:
        """A game in games/, only if it is whole. Raises Unreadable."""
        if self.failure or self._earlier_games:
            raise Unreadable("the disk has not caught up")
        if (data := journal.contents(self.folder / KEPT / Path(name).name)) is None:
            raise Unreadable("it is no longer there")
        if (saved := journal.read(data)).damage:
            raise Unreadable(saved.damage.cause)
        return saved

    def take_back(self, name: str) -> None:
        """Make a game in games/ the current one. Raises Unreadable, with nothing changed."""
        saved = self.read_kept(name)
        try:
            disk.move(self.folder / KEPT / Path(name).name, self._path)
        except OSError as error:
            raise Unreadable(f"it can't be moved: {error.strerror}") from error
        self._game = GameFile.holding(self._path, saved)

    def write(self, record: Record) -> None:
        """Save a record. The first after `put_away` begins a new file."""
        if self._game:
            self._game.add(record)
        else:
            self._game = GameFile(self._path, record)
        self.flush()

    def close(self) -> None:
        """Give what is still held a last try, and unlock the folder."""
        if self._lock is not None:
            self.flush()
            os.close(self._lock)
            self._lock = None

    def flush(self) -> None:
        """Write whatever is held."""
        try:
            self._claim()
            self._write_held()
        except OSError as error:
            self._failed(error)
            return
        self.failure = None
        for game in self._earlier_games:
            with suppress(OSError):  # the game under way is being saved, whatever becomes of these
                game.flush()
        self._earlier_games = [game for game in self._earlier_games if game.behind]

    def _write_held(self) -> None:
        if self._evidence:
            disk.replace(*self._evidence)
            self._evidence = None
        if self._outgoing:
            disk.move(self._path, self._outgoing)
            self._outgoing = None
        if self._game:
            self._game.flush()
        self.memory.flush()

    def retry(self, now: float) -> None:
        """Try held changes again: a power cut may come before the next move does."""
        if not self.failure:
            self._tried_at = now
        elif now - self._tried_at >= RETRY_SECONDS:
            self._tried_at = now
            self.flush()

    @property
    def has_news(self) -> bool:
        """Whether saving has failed, or works again, since the room was last told."""
        return bool(self.failure) != self._told_of_failure

    def take_news(self) -> Response:
        if not self.has_news:
            return Response()
        self._told_of_failure = bool(self.failure)
        if not self.failure:
            return Response([event("saving_again")])
        warning = f"Not saving in {self.folder}: {self.failure}."
        return Response([event("not_saving")], warnings=[warning])

    def _failed(self, error: OSError) -> None:
        if self.failure is None:
            log.error("not saving in %s: %s", self.folder, error)
        self.failure = error.strerror or str(error)
