"""The parts that a grammar is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

Slot: TypeAlias = str | int | bool


@dataclass(frozen=True, slots=True)
class Intent:
    """What somebody wants, whether it was spoken, typed or tapped."""

    name: str
    slots: Mapping[str, Slot] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.slots.items())))


@dataclass(frozen=True, slots=True)
class Phrase:
    """One sentence template, in hassil's syntax: `(a|b) [optional] {list:slot} <rule>`."""

    intent: str
    template: str
    slots: tuple[tuple[str, Slot], ...] = ()
    """Slots that the wording itself implies."""
    bare: bool = False
    """It may be spoken without the wake word."""
    expected: bool = True
    """It makes sense now. Other phrases are heard less readily, to be refused with a reason."""
    odds: float = 1.0
    """How likely it is beside the other phrases: 1 for the staples, 0.1 for the rare."""
    terse: bool = False
    """It means nothing unless it is waited for, like a number on its own."""
    alone: bool = False
    """It is no command within a longer sentence: "no, we'll take it" refuses nothing."""
    decoy: bool = False
    """It is listened for so that it is not taken for another, and is read as nothing."""


@dataclass(frozen=True, slots=True)
class Words:
    """A list of plain texts, each with the slot value that it stands for."""

    entries: tuple[tuple[str, Slot], ...]


@dataclass(frozen=True, slots=True)
class Numbers:
    """The whole numbers from `low` to `high`, in words or digits."""

    low: int
    high: int
    usual: tuple[int, int] | None = None
    """The part of the range that people mostly say; the rest is heard less readily."""
    rounded_to: int = 1
    """People mostly say a multiple of this, once the number is larger."""


@dataclass(frozen=True, slots=True)
class AnyWords:
    """Up to `most` words of any kind, such as a name. The slot keeps their spelling."""

    most: int = 3


SlotList: TypeAlias = Words | Numbers | AnyWords
