"""What a follower reports."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

State = Literal["playing", "paused", "stopped", "ended", "unknown"]
TroubleKind = Literal["absent", "slow", "password", "refused", "volume"]

SHORTEST_FILM = 8 * 60
"""Seconds. Anything shorter may be an advert or a trailer."""


def is_short(length: float | None) -> bool:
    return (length or 0) < SHORTEST_FILM


@dataclass(frozen=True, slots=True)
class Status:
    """A player's state and film. One that has stopped or ended keeps the film that it last had."""

    state: State
    """What the player is doing. One that is buffering is "paused".

    One that takes play and pause, but does not tell its place, is "unknown".
    """
    position: float
    length: float | None
    title: str
    """One printable line, but the player's own words: never markup or a template."""
    film: str
    """A digest of what is loaded. It is empty until something has been."""
    path: Path | None = None
    """The film's file, if it is on this computer."""
    subtitles: Path | None = None
    """A subtitle file that the player has loaded, if it is on this computer."""
    streamed: bool = False
    """Whether it is in a browser or a television box, where adverts come under the same title
    and address, and those change within a film. It is then known by its length."""


@dataclass(frozen=True, slots=True)
class Trouble:
    """A loss of contact until the next `Status`, the refusal of one command, or a fixed volume."""

    kind: TroubleKind
    remedy: str
