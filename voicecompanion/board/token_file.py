"""The evening's token on disk, so that a restart keeps the guests in."""

import json
import logging
import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from voicecompanion.referee.people.memory import night_of

log = logging.getLogger(__name__)

NAME = "board.json"
_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)


class TokenFile:
    """The token's file. Nothing here raises: without it, guests merely join again."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME
        self._written: dict[str, str] | None = None

    def read(self) -> str | None:
        """Tonight's token, if nobody else could have read it."""
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            kept = json.loads(self._path.read_bytes())
            # Windows has no such bits: there the user's own folder keeps others out.
            private = os.name == "nt" or not self._path.stat().st_mode & 0o77
            if private and kept["night"] == night_of(datetime.now()):
                return str(kept["token"]) if _TOKEN.fullmatch(kept["token"]) else None
        return None

    def write(self, token: str) -> None:
        kept = {"token": token, "night": night_of(datetime.now())}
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
