"""What a game is told of a film, and what it may ask of the media player."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

from voicecompanion.captions import Caption

Happening: TypeAlias = Literal["loaded", "plays", "due", "ends", "stops"]
"""`due` is the moment to stop for the film's timer. `stops` may or may not be the end."""


@dataclass(frozen=True, slots=True)
class Reel:
    """The film in the player that is being followed."""

    title: str
    length: float | None
    position: float
    playing: bool


@dataclass(frozen=True, slots=True)
class Seen:
    """The stretches that have been played, in seconds, and the whole film's subtitles."""

    spans: tuple[tuple[float, float], ...] = ()
    subtitles: tuple[Caption, ...] = ()

    def captions(self) -> list[Caption]:
        return [
            caption
            for caption in self.subtitles
            if any(start <= caption.start and caption.end <= end + 1 for start, end in self.spans)
        ]


class Order(BaseModel):
    """The latest that a game has asked of the player. It is saved, so that undo can reverse it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    serial: int = 0
    seek: float | None = None
    playing: bool = False
    until: float | None = None
    """Where a scene ends."""
    was_at: float = 0.0
    was_playing: bool = False
