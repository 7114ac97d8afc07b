"""Who gets in on the home network: whoever has a token, or trades a spoken code for it."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable
from enum import Enum, auto

from voicecompanion.board.token_file import Kept, TokenFile

CODE_DIGITS = 6
CODE_MINUTES = 10
HOST_MINUTES = 60
# One device can't use up everybody's guesses, and many together have 1 chance in 50,000.
GUESSES_EACH, GUESSES_IN_ALL = 5, 20


class Admission(Enum):
    RIGHT = auto()
    WRONG = auto()
    EXPIRED = auto()
    TOO_MANY = auto()


class Code:
    """Digits that are read out, and can be guessed at only so often and for so long."""

    def __init__(self, clock: Callable[[], float] = time.monotonic, *, once: bool = False) -> None:
        self._clock, self._once = clock, once
        self._lock = threading.Lock()  # codes are made on the game's thread
        self._digits = ""
        self._expires = 0.0
        self._wrong: Counter[str] = Counter()

    @property
    def digits(self) -> str | None:
        """The code that was last read out, while it is valid."""
        return self._digits if self._digits and self._clock() < self._expires else None

    def renew(self) -> str:
        """A fresh code. The one before stops working."""
        with self._lock:
            self._digits = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
            self._expires = self._clock() + CODE_MINUTES * 60
            self._wrong.clear()
            return self._digits

    def cancel(self) -> None:
        self._digits = ""

    def guess(self, guess: str, device: str) -> Admission:
        with self._lock:
            if (digits := self.digits) is None:
                return Admission.EXPIRED
            if self._wrong[device] >= GUESSES_EACH or self._wrong.total() >= GUESSES_IN_ALL:
                return Admission.TOO_MANY
            if not _same("".join(filter(str.isalnum, guess)), digits):
                self._wrong[device] += 1
                return Admission.WRONG
            if self._once:
                self.cancel()
            return Admission.RIGHT


class Access:
    def __init__(
        self, clock: Callable[[], float] = time.monotonic, file: TokenFile | None = None
    ) -> None:
        self.token, self.let_in = (file and file.read()) or (_new_token(), False)
        self.code = Code(clock)
        self.host_code = Code(clock, once=True)  # since the whole room has heard it
        self._file, self._clock = file, clock
        self._host = ("", 0.0)
        self._lock = threading.Lock()

    def admits(self, token: str | None) -> bool:
        if token is None or not _same(token, self.token):
            return False
        self.keep()  # a referee that has run for days is in use tonight too
        return True

    def new_host_token(self) -> str:
        """The token for the set-up page. One device has it at a time, and no file does."""
        self._host = (_new_token(), self._clock() + HOST_MINUTES * 60)
        return self._host[0]

    def admits_host(self, token: str | None) -> bool:
        right, expires = self._host
        return bool(token and _same(token, right) and self._clock() < expires)

    def revoke(self) -> None:
        self.token, self._host = _new_token(), ("", 0.0)
        self.code.cancel()
        self.host_code.cancel()
        self.keep()

    def note_let_in(self, let_in: bool) -> None:
        self.let_in = let_in
        self.keep()

    def keep(self) -> None:
        with self._lock:
            if self._file:
                self._file.write(Kept(self.token, self.let_in))


def _new_token() -> str:
    return secrets.token_urlsafe(16)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
