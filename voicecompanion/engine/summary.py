"""What one game leaves for the referee to remember, and what it is told of earlier ones."""

import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Self

from pydantic import BaseModel, ConfigDict

from voicecompanion.engine.people.person import Table, without
from voicecompanion.grammar import fold


class Summary(BaseModel):
    """What is kept of one game. Changing its fields takes a new format of the memory."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    table: Table = Table()
    """Who was there when it was left."""
    people: list[str] = []
    """The id of everybody who was ever in it."""
    teams: list[list[str]] = []
    winners: dict[str, list[str]] = {}
    """The people of each colour that won."""
    asked: list[str] = []
    """The fingerprint of each question, in order."""
    total: int | None = None
    """What records are kept of, once it is final."""
    title: str = ""
    """What the game was about, where that is known."""

    def without(self, gone: Collection[str]) -> Self:
        winners = {c: [p for p in team if p not in gone] for c, team in self.winners.items()}
        left = {
            "table": self.table.without(gone),
            "people": [person for person in self.people if person not in gone],
            "teams": without(self.teams, gone),
            "winners": winners,
        }
        return self.model_copy(update=left)


@dataclass(frozen=True, slots=True)
class EarlierGames:
    """The earlier games of the same kind."""

    games: int = 0
    """How many were played to the end."""
    record: int | None = None
    asked: Mapping[str, int] = field(default_factory=dict)
    """A rank for each question's fingerprint: higher for one that was asked more lately."""

    def last_asked(self, text: str) -> int:
        return self.asked.get(fingerprint(text), -1)


def fingerprint(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def name_mark(name: str) -> str:
    """What stands for a name where that must not be kept. Before there were ids, it was the id."""
    return fingerprint(fold(name))
