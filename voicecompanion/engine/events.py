"""What a game tells the referee. None of it is worded: that is the narrator's job."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from voicecompanion.grammar import Intent, Slot

TIME_UP = Intent("time_up")
"""How a timer that runs out enters a game."""
HOLD = "hold_timers"
"""The event by which a game asks to be paused."""


@dataclass(frozen=True, slots=True)
class Event:
    """Something to be told: `name` picks a line from the phrasebook, and `facts` fill it in."""

    name: str
    facts: Mapping[str, Any] = field(default_factory=dict)


def event(name: str, /, **facts: Any) -> Event:
    return Event(name, facts)


def intent(name: str, /, **slots: Slot) -> Intent:
    return Intent(name, slots)


class Refusal(ValueError):
    """A command that is understood, but not allowed now."""

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.event = Event(reason, facts)


class Question(Exception):
    """A question about an ambiguous command. Nothing changes until it is answered.

    A yes also stands for the `further` commands. One that is given `in_person` can't be tapped.
    """

    def __init__(
        self,
        asked: Event,
        answers: "Answers",
        further: Sequence[Intent] = (),
        in_person: bool = False,
    ) -> None:
        super().__init__(asked.name)
        self.event = asked
        self.answers = answers
        self.further = further
        self.in_person = in_person


Answers: TypeAlias = Mapping[Intent, Intent | Question | None]
"""What each answer stands for: a whole command, another question, or None to let it go."""


def yes_or_no(asked: Event, command: Intent, *further: Intent) -> Question:
    return Question(asked, {Intent("yes"): command, Intent("no"): None}, further)


def confirmation(asked: Event, command: Intent, *, in_person: bool = False) -> Question:
    confirmed = Intent(command.name, {**command.slots, "confirmed": True})
    return Question(asked, {Intent("yes"): confirmed, Intent("no"): None}, (), in_person)


def effect(told: Event) -> Event:
    """The question whether to do what that event would tell of, unless it is one already."""
    return Event(f"{told.name.removesuffix('?')}?", told.facts)


def either(told: Event, first: Intent, told_otherwise: Event, second: Intent) -> Question:
    """A question between two readings, each with its event. A no leads on to the second."""
    otherwise = yes_or_no(effect(told_otherwise), second)
    return Question(effect(told), {Intent("yes"): first, Intent("no"): otherwise})


class Instead(Exception):
    """A correction: the last `changes` were a mistake, and `meant` is played in their place."""

    def __init__(self, changes: int, meant: Intent) -> None:
        super().__init__(meant.name)
        self.changes = changes
        self.meant = meant


@dataclass(frozen=True, slots=True)
class Timer:
    """A countdown that a game wants now. The referee runs it; an equal one is the same one."""

    name: str
    seconds: int
    calls: tuple[int, ...] = ()
    """Seconds left at which the line `NAME.call` is said."""
    serial: int = 0
    after_reading: bool = False
    """Whether it starts only when the prompt has been read out."""
    shifted_by: str = ""
    """The game's own command for adding time to it or taking time off, if it has one."""


@dataclass(frozen=True, slots=True)
class Limit:
    """The time that a whole part of a game has, beside its timer. The game itself ends it."""

    name: str
    seconds: int
    ends_at: int
    """By `Moment.played`."""
    shifted_by: str = ""
    """The game's command for adding minutes, if a longer wish for more time means this now."""


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a game is told about time."""

    played: int = 0
    """Seconds since the game began, without its pauses."""
