"""What the referee remembers from one game, and one night, to the next (G-16).

There is one entry for each game, which is replaced whenever that game changes. Wins and records are
worked out from the entries, so a win that is undone was never won.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Self, TypedDict

from pydantic import BaseModel, ConfigDict

from voicecompanion.engine.people.person import Person, Table
from voicecompanion.engine.players import COLOURS
from voicecompanion.engine.summary import EarlierGames, Summary, name_mark
from voicecompanion.grammar import fold

FORMAT = 2
DAY_BEGINS = timedelta(hours=6)
EVERYTHING = "*"


def night_of(time: datetime) -> str:
    """The date on which the evening began: a party goes on past midnight."""
    return (time - DAY_BEGINS).date().isoformat()


class _Kept(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **fields: object) -> Self:
        return self.model_copy(update=fields)


class Entry(_Kept):
    id: str
    game: str
    night: str
    summary: Summary
    jokes: list[str] = []
    """The fingerprints of the jokes told, so that none comes again after a restart."""


class Given(_Kept):
    """Whom a flag's or a setting's list of players was last taken to mean."""

    players: str
    """The list's fingerprint."""
    night: str
    table: Table


class Standing(TypedDict):
    name: str
    tonight: int
    all_time: int


class Memory(_Kept):
    format: int = FORMAT
    people: list[Person] = []
    games: list[Entry] = []
    """The entries, in the order in which their games began."""
    table: Table = Table()
    night: str = ""
    """The table's."""
    overran: str = ""
    """The hour at which that night's games were last played, where the clock said it was over."""
    given: Given | None = None
    forgotten: list[str] = []
    """What is still to be cleared from the saved games: ids, marks of names, or `EVERYTHING`."""

    def known(self) -> dict[str, Person]:
        """Everybody, by each id that they have had. Two of one name are one."""
        merged = {each for person in self.people for each in person.also}
        by_name: dict[str, Person] = {}
        for person in (person for person in self.people if person.id not in merged):
            key = fold(person.name) or person.id
            by_name[key] = person.merged(by_name[key]) if key in by_name else person
        return {each: person for person in by_name.values() for each in (person.id, *person.also)}

    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.name for each in self.known().values() if each.name))

    def entry(self, game_id: str) -> Entry | None:
        return next((entry for entry in reversed(self.games) if entry.id == game_id), None)

    def with_entry(self, new: Entry) -> "Memory":
        if self.entry(new.id) is None:
            return self.but(games=[*self.games, new])
        return self.but(games=[new if entry.id == new.id else entry for entry in self.games])

    def without_game(self, game_id: str) -> "Memory":
        return self.but(games=[entry for entry in self.games if entry.id != game_id])

    def with_people(self, changed: Iterable[Person]) -> "Memory":
        """The memory with those people as they now are, and nobody of whom it has nothing."""
        people = {person.id: person for person in (*self.people, *changed)}
        here, played = set(self.table.everybody()), self.played()
        kept = [
            person
            for person in people.values()
            if person.id in here or (person.name and (person.needs_care or person.id in played))
        ]
        merged = {each for person in kept for each in person.also}
        return self.but(
            people=[p for p in people.values() if p in kept or (p.name and p.id in merged)]
        )

    def played(self, but: str | None = None) -> set[str]:
        """The ids of those who have been in a game."""
        ids = {person for entry in self.games if entry.id != but for person in entry.summary.people}
        return ids | {person.id for person in self.people if not ids.isdisjoint(person.also)}

    def earlier(self, game: str, but: str) -> EarlierGames:
        others = [entry.summary for entry in self.games if entry.game == game and entry.id != but]
        asked = (question for summary in others for question in summary.asked)
        return EarlierGames(
            sum(bool(summary.winners) for summary in others),
            max((summary.total for summary in others if summary.total is not None), default=None),
            {question: place for place, question in enumerate(asked)},
        )

    def record(self, game: str) -> Summary | None:
        """The first game to reach the highest total."""
        totals = (e.summary for e in self.games if e.game == game and e.summary.total is not None)
        return max(totals, key=lambda summary: summary.total or 0, default=None)

    def standings(self, night: str) -> list[Standing]:
        """Everyone who has won, the most wins first. A colour is somebody else another night."""
        tonight, all_time, known = Counter[str](), Counter[str](), self.known()
        for entry in self.games:
            for colour, team in entry.summary.winners.items():
                people = (known[each] for each in team if each in known)
                names = list(dict.fromkeys(person.name for person in people if person.name))
                all_time.update(names)
                unnamed = [colour] if team and colour in COLOURS else []
                tonight.update(dict.fromkeys(names or unnamed, int(entry.night == night)))
        names = sorted(tonight, key=lambda name: (-all_time[name], -tonight[name]))
        return [
            Standing(name=name, tonight=tonight[name], all_time=all_time[name])
            for name in names
            if tonight[name] or all_time[name]
        ]

    def without(self, name: str) -> "Memory":
        """The memory with one person forgotten, or a colour's wins."""
        gone = [each for each, person in self.known().items() if fold(person.name) == fold(name)]
        for entry in self.games if name in COLOURS else ():
            gone += [each for each in entry.summary.winners.get(name, []) if self._is_unnamed(each)]
        return self.but(
            people=[person for person in self.people if person.id not in gone],
            games=[entry.but(summary=entry.summary.without(gone)) for entry in self.games],
            table=self.table.without(gone),
            given=self.given and self.given.but(table=self.given.table.without(gone)),
            forgotten=[*self.forgotten, *gone, *([] if name in COLOURS else [name_mark(name)])],
        )

    def _is_unnamed(self, person: str) -> bool:
        return not any(each.id == person and each.name for each in self.people)

    def emptied(self, also: Collection[str]) -> "Memory":
        """The memory with everything forgotten, and the people and the game with those ids."""
        return Memory(forgotten=[EVERYTHING, *self.forgotten, *self.known(), *also])

    def then(self, later: "Memory") -> "Memory":
        """This memory, and one that was begun while it could not be opened."""
        games = [entry for entry in self.games if later.entry(entry.id) is None] + later.games
        people = list({person.id: person for person in self.people + later.people}.values())
        latest = later if later.night else self
        return latest.but(people=people, games=games, forgotten=self.forgotten)
