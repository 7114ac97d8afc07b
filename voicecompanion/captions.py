"""A film's subtitles, as plain text with times in seconds."""

from collections.abc import Sequence
from dataclasses import dataclass, field

NEAR = 8.0
"""Seconds that a break may be moved, to fall between two lines."""
BREATH = 0.3
ROOM_TO_STOP = 0.7
"""A player takes a moment to pause."""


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


def quiet_moment(captions: Sequence[Caption], wanted: float, earliest: float = 0.0) -> float:
    """The nearest gap in the dialogue; in talk that has none, the nearest end of a line."""
    reach = NEAR + ROOM_TO_STOP
    near = [c for c in captions if c.speeches and c.start - reach < wanted < c.end + reach]
    ends = [caption.end for caption in near]
    moments = [wanted, *(end + BREATH for end in ends), *(c.start - ROOM_TO_STOP for c in near)]
    gaps = [
        moment
        for moment in moments
        if not any(c.start - ROOM_TO_STOP < moment < c.end + BREATH for c in near)
    ]
    for choices in (gaps, ends):
        if close := [at for at in choices if abs(at - wanted) <= NEAR and at >= earliest]:
            return min(close, key=lambda at: abs(at - wanted))
    return wanted
