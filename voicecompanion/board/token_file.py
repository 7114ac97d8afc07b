"""The evening's token on disk, so that a restart keeps the guests in."""

import json
import logging
import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from voicecompanion.referee.people.memory import night_of

log = logging.getLogger(__name__)

NAME = "board.json"
_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)


class Kept(NamedTuple):
    token: str
    let_in: bool
    """Whether the phones had been let in by asking, so that a power cut does not shut them out."""


class TokenFile:
    """The token's file. Nothing here raises: without it, guests merely join again."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME
        self._written: dict[str, object] | None = None

    def read(self) -> Kept | None:
        """Tonight's token, if nobody else could have read it."""
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            kept = json.loads(self._path.read_bytes())
            # Windows has no such bits: there the user's own folder keeps others out.
            private = os.name == "nt" or not self._path.stat().st_mode & 0o77
            is_tonight = kept["night"] == night_of(datetime.now())
            if private and is_tonight and _TOKEN.fullmatch(kept["token"]):
                return Kept(kept["token"], kept.get("let_in") is True)
        return None

    def write(self, token: Kept) -> None:
        kept = token._asdict() | {"night": night_of(datetime.now())}
        if kept == self._written:
            return
        self._written, partial = kept, self._path.with_suffix(".partial")
        try:
            partial.unlink(missing_ok=True)
            descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
            with os.fdopen(descriptor, "w") as file:
                json.dump(kept, file)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self._path)
        except OSError as error:
            log.warning("guests will have to join again after a restart: %s", error.strerror)
            for stale in (self._path, partial):  # a token that was revoked must not come back
                with suppress(OSError):
                    stale.unlink()
