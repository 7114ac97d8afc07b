"""What each kind of player provides."""

import math
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from importlib import import_module
from typing import Literal, Protocol, cast

from voicecompanion.media.address import Address
from voicecompanion.media.status import TroubleKind

ANSWER_SECONDS = 4.0
"""The time allowed for one request, beyond which a player is slow."""
SAME_VOLUME = 0.006
"""The most that volumes differ by rounding alone. A remote's smallest step is 0.01."""
PASSTHROUGH = "The film can't be turned down: the player passes its sound through to an amplifier."


class PlayerError(Exception):
    """A player's failure. The remedy is our words, never the player's; empty means the usual."""

    def __init__(self, kind: TroubleKind, remedy: str = "", *, final: bool = False) -> None:
        super().__init__(kind)
        self.kind: TroubleKind = kind
        self.remedy = remedy
        self.final = final
        """Whether trying again could only do harm."""


@dataclass(frozen=True, slots=True)
class Playback:
    """What a player says at one moment. With no film loaded, only the state is known."""

    state: Literal["playing", "buffering", "paused", "stopped", "ended", "unknown"]
    position: float = 0.0
    length: float | None = None
    title: str = field(default="", repr=False)
    source: str = field(default="", repr=False)
    """The film's path or URL, which may hold a password."""
    subtitles: str = field(default="", repr=False)
    streamed: bool = False

    @property
    def loaded(self) -> bool:
        return bool(self.source) or self.state not in ("stopped", "ended")


@dataclass(frozen=True, slots=True)
class Program:
    """A player that runs on this computer."""

    name: str
    process: int = 0


class Player(Protocol):
    """A connected player. Calls end in bounded time and may overlap; commands may act late."""

    async def read(self) -> Playback: ...

    async def play(self) -> None: ...

    async def pause(self) -> None: ...

    async def seek(self, seconds: float) -> None: ...

    async def reopen(self, source: str) -> None:
        """Load the film that it last had. The source is empty if none was seen."""

    async def lacks(self) -> list[Literal["pause", "seek"]]:
        """What it says that it can't do."""
        return []

    async def program(self) -> Program | None:
        return None

    async def volume(self) -> float:
        """The volume, from 0, with 1 as full. It is refused unless it is known to be true."""

    async def set_volume(self, volume: float) -> None: ...

    def quieter(self, volume: float, decibels: float) -> float:
        """The volume that is so much softer. MPRIS and Home Assistant name no curve."""
        return cubic(volume, decibels)


def cubic(volume: float, decibels: float) -> float:
    """A volume made softer where the amplitude is its cube, as in mpv, VLC and a sound server."""
    return volume * math.pow(10, -decibels / 60)


def connect(address: Address, secret: str | None) -> AbstractAsyncContextManager[Player]:
    module = import_module(f"voicecompanion.media.players.{address.kind}")
    return cast(AbstractAsyncContextManager[Player], module.connect(address, secret or ""))


def number(value: object) -> float:
    """A time or a volume. Players give null or -1 for what they don't know."""
    return float(value) if isinstance(value, int | float) and 0 < value < math.inf else 0.0


def text(value: object) -> str:
    return value if isinstance(value, str) else ""
