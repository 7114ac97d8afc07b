"""Who will play the next game: those given at the start, once a night, then tonight's table."""

from dataclasses import replace
from typing import TypeVar

from voicecompanion.engine.events import Event, Refusal, event
from voicecompanion.engine.machine import SEATING
from voicecompanion.engine.people.person import Regulars, Table
from voicecompanion.engine.summary import fingerprint
from voicecompanion.games import GAMES, AnyGame
from voicecompanion.referee.config import House
from voicecompanion.referee.people.lobby import Lobby
from voicecompanion.referee.people.memory import Given, Memory
from voicecompanion.referee.people.memory_keeper import MemoryKeeper

GameT = TypeVar("GameT", bound=AnyGame)


class NextTable:
    def __init__(self, config: House, keeper: MemoryKeeper) -> None:
        self._config, self._keeper, self._given = config, keeper, config.seating
        self._mark = fingerprint(ascii(self._given))
        self._earlier: Given | None = None
        self._remarks: list[Event] = []  # on how the list that was given has been read
        self._lobby: tuple[Memory, str, Lobby] | None = None

    def insist(self) -> None:
        """Seat the players who were given, even if they have been seated tonight already."""
        self._earlier, self._lobby = self._keeper.memory.given, None

    def lobby(self) -> Lobby:
        """The table as it stands. It is for looking at: a change is kept with `keep`."""
        memory, night = self._keeper.memory, self._keeper.night
        if self._lobby is None or self._lobby[0] is not memory or self._lobby[1] != night:
            self._lobby = memory, night, self._laid()
        return self._lobby[2]

    def _tonight(self) -> Table:
        memory = self._keeper.memory
        return memory.table if memory.night == self._keeper.night else Table()

    def _given_are_due(self) -> bool:
        last, tonight = self._keeper.memory.given, (self._mark, self._keeper.night)
        is_new = last is None or last is self._earlier or (last.players, last.night) != tonight
        return self._given is not None and (is_new or not self._is_worth_keeping(self._tonight()))

    def _is_worth_keeping(self, table: Table) -> bool:
        """People who are only numbers are counted again for each game."""
        known = self._keeper.memory.known()
        people = (known[each] for each in table.everybody() if each in known)
        return bool(table.listed) or any(each.name or each.needs_care for each in people)

    def _laid(self) -> Lobby:
        """A list that has been given before means the same people, whatever they are now called."""
        table, regulars, last = self._tonight(), self._keeper.regulars(), self._keeper.memory.given
        if not (self._given and self._given_are_due()):
            return self._new(Lobby, "", 0, table, regulars)
        lobby = self._new(Lobby, "", 0, table.model_copy(update={"parties": []}), regulars)
        self._remarks = [e for e in lobby.begin(self._given) if e.name.startswith("name.")]
        if last and last.players == self._mark:
            same = [regulars.people.get(each) for each in last.table.everybody()]
            if len({each.id for each in same if each and each.name}) == len(lobby.state.people):
                parties = regulars.seated(last.table)
                lobby.state.lay(parties, [person.id for party in parties for person in party])
                lobby.snapshot = lobby.state.snapshot()
        return lobby

    def _new(self, kind: type[GameT], name: str, seed: int, table: Table, known: Regulars) -> GameT:
        options = self._config.games.get(name) or kind.Options()
        game = kind.new(options, seed, self._config.box, table, known)
        game.reserved = (self._config.wake_word,)
        return game

    def blank_game(self, name: str) -> AnyGame:
        return self._new(GAMES[name], name, 0, Table(), Regulars())

    def copy(self) -> Lobby:
        """A lobby in which a change can be tried."""
        lobby = self.lobby()
        copy = Lobby(lobby.options, lobby.state.snapshot())
        copy.regulars, copy.reserved = lobby.regulars, lobby.reserved
        return copy

    def keep(self, lobby: Lobby) -> Memory:
        """The memory with that table as tonight's."""
        memory = self._used().but(table=lobby.table(), night=self._keeper.night)
        return memory.with_people(lobby.state.people)

    def _used(self) -> Memory:
        """The memory, once the players who were given have been seated."""
        memory, night = self._keeper.memory, self._keeper.night
        if not self._given_are_due():
            return memory
        return memory.but(given=Given(players=self._mark, night=night, table=self.lobby().table()))

    def begin(self, name: str, seed: int) -> tuple[AnyGame, list[Event]]:
        """A game for the table. Where they don't suit it, it says why and asks."""
        lobby = self.lobby()
        table, people = lobby.table(), {person.id: person for person in lobby.state.people}
        if not self._is_worth_keeping(table):
            table = table.model_copy(update={"parties": []})
        known = replace(lobby.regulars, people={**lobby.regulars.people, **people})
        game = self._new(GAMES[name], name, seed, table, known)
        remarks = self._remarks if self._given_are_due() else []
        self._keeper.replace(self._used())
        try:
            events = remarks + game.begin()
        except Refusal as refusal:
            return game, [refusal.event]
        if game.state.phase == SEATING and not game.questions():
            events += self._why_not_seated(game, known)
        return game, events

    def _why_not_seated(self, game: AnyGame, known: Regulars) -> list[Event]:
        if (count := len(game.state.present())) > 1:
            return [event("seat.crowd", count=count)]
        last = [known.people.get(each) for each in known.last_table.everybody()]
        names = [person.name for person in last if person and person.name]
        return [event("same_players.offer", names=names)] if len(names) == len(last) > 0 else []
