"""A film's subtitles as plain text with times in seconds, and what a game needs of them."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

NEAR = 8.0
"""Seconds that a break may be moved, to fall between two lines."""
BREATH = 0.3
ROOM_TO_STOP = 0.7
"""A player takes a moment to pause."""
LONGEST_LINE = 30.0


@dataclass(frozen=True, slots=True)
class Caption:
    start: float
    end: float
    speeches: tuple[str, ...]
    """What is said: one text for each person who speaks in it."""
    sounds: tuple[str, ...] = ()
    """The noises that it names, such as "gunshot"."""
    speakers: tuple[str, ...] = field(default=(), compare=False)
    """Who says each of `speeches`; empty for one that has no label."""


class Line(NamedTuple):
    """A sentence that can be quoted, with all that the rest of the film says about it."""

    text: str
    start: float
    end: float
    speaker: str
    score: float
    """How likely a viewer is to remember it."""
    is_said_once: bool
    opening: str
    """What to quote of it, to have it finished; empty where that would be unfair."""
    next_words: tuple[str, ...]
    """The word that follows the opening, and then others that could pass for it."""
    after: tuple[str, float] | None
    """The bang that it is the first line after, and that bang's time."""
    is_calm: bool
    """Whether it is far from any bang."""


@dataclass(frozen=True, slots=True)
class Script:
    """What a game needs of the subtitles. However large they are, it is quick to go through."""

    lines: Sequence[Line] = ()
    cast: Mapping[str, float] = field(default_factory=dict)
    """When each named speaker first speaks; the one with most lines comes first."""
    calls: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """The times at which each name is said."""
    talk_starts: Sequence[float] = ()
    talk_ends: Sequence[float] = ()

    def __bool__(self) -> bool:
        return bool(self.talk_starts)

    def quiet_moment(self, wanted: float, earliest: float = 0.0) -> float:
        """The nearest gap in the dialogue; in talk that has none, the nearest end of a line."""
        reach = NEAR + ROOM_TO_STOP
        bounds = (wanted - reach - LONGEST_LINE, wanted + reach)
        around = slice(*(bisect_left(self.talk_starts, bound) for bound in bounds))
        near = list(zip(self.talk_starts[around], self.talk_ends[around], strict=True))
        noisy = [(start - ROOM_TO_STOP, end + BREATH) for start, end in near]
        moments = [wanted, *(end for _, end in noisy), *(start for start, _ in noisy)]
        gaps = [at for at in moments if not any(start < at < end for start, end in noisy)]
        for choices in (gaps, [end for _, end in near]):
            if close := [at for at in choices if abs(at - wanted) <= NEAR and at >= earliest]:
                return min(close, key=lambda at: abs(at - wanted))
        return wanted


NO_SCRIPT = Script()
