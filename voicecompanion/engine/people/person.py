"""A person, the table that they sit at, and what a game is told of those who are remembered."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from pydantic import BaseModel, ConfigDict

from voicecompanion.grammar import fold

CHILD_IS_ASKED_AFTER_DAYS = 365


class Person(BaseModel):
    """Somebody, under any name. Changing the fields takes a new format of games and the memory."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    name: str = ""
    child: bool = False
    child_told: str = ""
    """The date on which that was last said, if it is known."""
    limits: list[str] = []
    """The faces of the cards that they are never dealt."""
    height: float | None = None
    also: list[str] = []
    """The ids of those who turned out to be this person."""
    joined: str = " & "
    """What is written before their name, after that of somebody whose seat they share."""

    def but(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    def merged(self, other: "Person") -> Self:
        """This person, who is also the other. Neither's limits are lost."""
        return self.but(
            child=self.child or other.child,
            child_told=max(self.child_told, other.child_told),
            limits=list(dict.fromkeys(other.limits + self.limits)),
            height=self.height or other.height,
            also=list(dict.fromkeys([*self.also, other.id, *other.also])),
        )

    @property
    def needs_care(self) -> bool:
        return self.child or bool(self.limits)


def stranger(name: str = "") -> Person:
    return Person(id=secrets.token_hex(6), name=name)


class Table(BaseModel):
    """Who is here, by id, and what they have settled for the night."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    parties: list[list[str]] = []
    """Those who share each seat, in seating order."""
    listed: list[str] = []
    """Those who were given as a whole list, for the game to come."""
    family: bool = False
    left_out: list[str] = []

    def everybody(self) -> list[str]:
        return [person for party in self.parties for person in party]

    def without(self, gone: Collection[str]) -> Self:
        listed = [person for person in self.listed if person not in gone]
        return self.model_copy(update={"parties": without(self.parties, gone), "listed": listed})


def without(groups: Sequence[Sequence[str]], gone: Collection[str]) -> list[list[str]]:
    return [left for group in groups if (left := [each for each in group if each not in gone])]


@dataclass(frozen=True, slots=True)
class Regulars:
    people: Mapping[str, Person] = field(default_factory=dict)
    """Everybody who is remembered, by each id that they have had."""
    veterans: Collection[str] = ()
    """The ids of those who have been in another game."""
    forgotten: Collection[str] = ()
    heights: Mapping[str, float] = field(default_factory=dict)
    """Those in the settings, by folded name."""
    last_table: Table = field(default_factory=Table)
    last_was_tonight: bool = False
    last_teams: Sequence[Sequence[str]] = ()
    days_ago: Callable[[int], str] = lambda _: ""
    """The ISO date so many days before today, by the referee's calendar."""

    def named(self, name: str) -> Person | None:
        key = fold(name)
        return next((each for each in self.people.values() if fold(each.name) == key), None)

    def measured(self, person: Person) -> Person:
        return person.but(height=self.heights.get(fold(person.name), person.height))

    def seated(self, table: Table) -> list[list[Person]]:
        """The table's people. Those with no name are not kept from one night to the next."""
        found = ([self.people.get(each) or stranger() for each in p] for p in table.parties)
        return [list(map(self.measured, party)) for party in found]

    def now(self, person: Person) -> Person:
        """Somebody from the last game as they are known now, which may be not at all."""
        if person.id in self.forgotten:
            return stranger()
        return self.measured(self.people.get(person.id, person))

    def may_have_grown(self, person: Person) -> bool:
        told = person.child and person.child_told
        return bool(told) and person.child_told <= self.days_ago(CHILD_IS_ASKED_AFTER_DAYS)
