"""A game that is played to a film: what it is told of that, and what it may ask of the player."""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

from voicecompanion.captions import NO_SCRIPT, Script
from voicecompanion.engine.events import Moment, Timer
from voicecompanion.engine.game import Game
from voicecompanion.engine.machine import OptionsT, StateT
from voicecompanion.grammar import Intent

FilmStage: TypeAlias = Literal["unstarted", "running", "stopped"]
Happening: TypeAlias = Literal["loaded", "plays", "due", "ends", "stops"]
"""What the player does. `due` is the moment to stop for the timer; `stops` may not be the end."""


@dataclass(frozen=True, slots=True)
class Reel:
    """The film in the player that is being followed."""

    title: str
    length: float | None
    position: float
    playing: bool


@dataclass(frozen=True, slots=True)
class Seen:
    """The stretches that have been played, in order and in seconds, and the whole film's script."""

    spans: tuple[tuple[float, float], ...] = ()
    script: Script = NO_SCRIPT

    def has(self, start: float, end: float) -> bool:
        begun = bisect_right(self.spans, start, key=lambda span: span[0])
        return begun > 0 and end <= self.spans[begun - 1][1] + 1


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


@dataclass(frozen=True, slots=True)
class FilmTimer(Timer):
    """A timer that counts the film's time, which undo never gives back.

    Running out is no move: the line `NAME.due` is repeated a few times, until the players act.
    """


@dataclass(frozen=True, slots=True)
class FilmMoment(Moment):
    film_seconds: int = 0
    overdue: bool = False
    reel: Reel | None = None
    seen: Seen = Seen()
    extra: int = 0
    """Seconds by which a film timer has been set beyond its own length."""


class FilmGame(Game[StateT, OptionsT]):
    RESUMES: ClassVar[frozenset[str]]
    """The commands that set the film going, and so also end a pause."""

    moment: Callable[[], FilmMoment] = FilmMoment

    @property
    @abstractmethod
    def film_stage(self) -> FilmStage: ...

    @abstractmethod
    def on_film(self, happening: Happening) -> Intent | None:
        """The command that something in the media player stands for now, if any."""

    @abstractmethod
    def order(self) -> Order: ...
