"""What listening yields. Times are seconds of audio since the listener was made."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias


class Transcript(NamedTuple):
    """One reading of some speech, without the wake word."""

    text: str
    probability: float = 1.0


@dataclass(frozen=True, slots=True)
class Speech:
    """Something that was probably said to the referee."""

    readings: tuple[Transcript, ...]
    """The likeliest first. Whatever probability they leave is that of words not made out."""
    start: float
    end: float
    addressed: float = 1.0
    """The probability that a player said it, and to us."""
    bare: bool = False
    """It opened with no wake word, so its readings are all sentences of the grammar."""
    follows: bool = False
    """Its first part has been given already, and the speaker went straight on."""


@dataclass(frozen=True, slots=True)
class Notice:
    """News of the equipment, which the room is told in the line `notice.KIND`."""

    kind: str
    device: str = ""


Result: TypeAlias = Speech | Notice
