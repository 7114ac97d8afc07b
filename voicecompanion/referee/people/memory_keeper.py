"""The memory in use: kept in step with the game under way, and with the disk."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta

from voicecompanion.engine.game import AnyGame
from voicecompanion.engine.people.person import Person, Regulars, Table
from voicecompanion.grammar import fold
from voicecompanion.referee.config import House
from voicecompanion.referee.match import Match
from voicecompanion.referee.people.memory import Entry, Memory, Standing, night_of
from voicecompanion.referee.saving.state_folder import StateFolder
from voicecompanion.referee.speech.replies import Response

LONGEST_LULL = timedelta(hours=4)
"""For how long after its latest move a night goes on, whatever the clock says."""


class MemoryKeeper:
    def __init__(
        self, config: House, clock: Callable[[], float], state_folder: StateFolder | None
    ) -> None:
        self.memory = Memory()
        self.names: tuple[str, ...] = ()
        self._calendar, self._clock, self._state_folder = config.calendar, clock, state_folder
        heights = (
            each for options in config.games.values() for each in options.known_heights().items()
        )
        self._heights = {fold(name): height for name, height in heights}
        self._noted: dict[str, Person] = {}  # the game's people, as they last were
        self._in_play: str | None = None  # the night of the game under way
        self._moved_at: float | None = None

    @property
    def night(self) -> str:
        now, overran = self._calendar(), self.memory.overran
        goes_on = overran and timedelta() <= now - datetime.fromisoformat(overran) < LONGEST_LULL
        return self._in_play or (self.memory.night if goes_on else night_of(now))

    @property
    def is_shut(self) -> bool:
        """Whether there is a memory on disk that can't be opened."""
        return self._state_folder is not None and self._state_folder.memory.shut is not None

    def load(self, response: Response) -> None:
        """Read the memory. Any trouble is told of in `response`."""
        if self._state_folder:
            self.memory = self._state_folder.memory.load(response)
            self.names = self.memory.names()
            self._state_folder.flush()

    def reopen(self) -> None:
        """Try again a memory that could not be opened, and add what has happened since."""
        if self.is_shut:
            since = self.memory
            self.load(Response())
            self.replace(since if self.is_shut else self.memory.then(since))

    def replace(self, memory: Memory, match: Match | None = None) -> None:
        """Keep this memory instead, and tell `match` what it now holds."""
        is_news, self.memory, self.names = memory != self.memory, memory, memory.names()
        if is_news and self._state_folder:
            self._state_folder.memory.write(memory)
            self._state_folder.flush()
        if match:
            self.brief(match)

    def follow(self, match: Match | None) -> set[str]:
        """Turn to another game or to none, and give the jokes that it has had."""
        entry, self._in_play, self._noted = match and self.memory.entry(match.id), None, {}
        if match is None:
            return set()
        if entry and entry is not self.memory.games[-1]:  # its people have played since
            self._noted = {person.id: person for person in match.game.state.people}
        if entry and not (match.game.over or match.game.setting_up):
            self._in_play = entry.night
        self.brief(match)
        return set(entry.jokes if entry else ())

    def catch_up(self, saved: Match) -> None:
        """Note a saved game under its own night: the power may have failed between the files."""
        jokes, entry = self.follow(saved), self.memory.entry(saved.id)
        if saved.id not in self.memory.forgotten:
            self._in_play = entry.night if entry else None
            self.note(saved, jokes)

    def note(self, match: Match, jokes: Collection[str], *, moved: bool = False) -> None:
        """Bring the memory up to date with a game. Nobody who was forgotten comes back."""
        game, memory, night = match.game, self.memory, self.night
        self._moved_at = self._clock() if moved else self._moved_at
        summary, told = game.summary().without(memory.forgotten), [] if game.over else sorted(jokes)
        new = Entry(id=match.id, game=match.name, night=night, summary=summary, jokes=told)
        if old := memory.entry(match.id):
            is_news = new.but(night=old.night) != old
            new = new.but(night=old.night) if old.summary.winners and game.over else new
        else:
            is_news = bool(summary.table.parties)
        if is_news:
            memory = memory.but(table=summary.table, night=night)
            memory = memory if match.id in memory.forgotten else memory.with_entry(new)
        if (people := self._news_of(game)) or memory is not self.memory:
            memory = memory.with_people(people)
        if (memory := self._kept_going(memory, game, night)) is not self.memory:
            self.replace(memory, match)

    def _news_of(self, game: AnyGame) -> list[Person]:
        """Those of its people who have changed, or whom the memory lacks."""
        kept, noted = {person.id: person for person in self.memory.people}, self._noted
        self._noted = {person.id: person for person in game.state.people}
        here = game.table().everybody()
        return [
            self._dated(person, kept.get(person.id))
            for person in game.state.people
            if person != noted.get(person.id) or (person.id in here and person.id not in kept)
            if person.id not in self.memory.forgotten
        ]

    def _dated(self, person: Person, kept: Person | None) -> Person:
        """A game from before there were dates doesn't say since when somebody is a child."""
        if person.child_told or not person.child:
            return person
        return person.but(child_told=(kept and kept.child_told) or self.night)

    def _kept_going(self, memory: Memory, game: AnyGame, night: str) -> Memory:
        """A game that is being played keeps its night, even if the clock jumps or dawn comes."""
        now, moved_at, was_in_play = self._calendar(), self._moved_at, self._in_play
        is_live = moved_at is not None and self._clock() - moved_at < LONGEST_LULL.total_seconds()
        self._in_play = None if game.over or (game.setting_up and not is_live) else night
        hour = now.replace(minute=0, second=0, microsecond=0).isoformat()
        if was_in_play and is_live and night_of(now) != night and memory.overran != hour:
            return memory.but(overran=hour, night=night)
        return memory

    def regulars(self, match: Match | None = None) -> Regulars:
        memory, current = self.memory, match.id if match else None
        others = [entry for entry in memory.games if entry.id != current]
        last = next((e for e in reversed(others) if e.summary.table.parties), None)
        played = memory.games if match and match.game.over else others
        return Regulars(
            memory.known(),
            memory.played(but=current),
            memory.forgotten,
            self._heights,
            last.summary.table if last else Table(),
            last is not None and last.night == self.night,
            next((e.summary.teams for e in reversed(played) if e.summary.teams), []),
            lambda days: (self._calendar() - timedelta(days)).date().isoformat(),
        )

    def brief(self, match: Match) -> None:
        """Tell its game of the earlier ones, and of their people."""
        match.game.earlier = self.memory.earlier(match.name, match.id)
        match.game.regulars = self.regulars(match)

    def settle(self, *, under_way: bool = False) -> bool:
        """Clear whoever was forgotten from the saved games, and say whether that is done.

        They stay on the list while a game is `under_way`, since that may still have their names.
        """
        if not (self.memory.forgotten and self._state_folder):
            return True
        if (done := self._state_folder.scrub(self.memory.forgotten)) and not under_way:
            self.replace(self.memory.but(forgotten=[]))
        return done

    def standings(self) -> list[Standing]:
        return self.memory.standings(self.night)
