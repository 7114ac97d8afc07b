"""Games one after another, and the parts of the referee that outlast them."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from voicecompanion.engine.events import Event, Refusal, event
from voicecompanion.engine.game import Outcome
from voicecompanion.engine.history import History
from voicecompanion.engine.machine import PLAY_AGAIN
from voicecompanion.games import AnyGame
from voicecompanion.grammar import Intent
from voicecompanion.referee.config import House
from voicecompanion.referee.dialogue import Dialogue
from voicecompanion.referee.duplicates import Reports
from voicecompanion.referee.history import OwnChange
from voicecompanion.referee.match import Match, Save
from voicecompanion.referee.people.memory import Memory
from voicecompanion.referee.people.memory_keeper import MemoryKeeper
from voicecompanion.referee.people.name_warnings import name_warnings
from voicecompanion.referee.people.next_table import NextTable
from voicecompanion.referee.saving.journal import Unreadable
from voicecompanion.referee.saving.resumption import restored
from voicecompanion.referee.saving.state_folder import StateFolder
from voicecompanion.referee.speech.narrator import Narrator, Phrasing
from voicecompanion.referee.speech.replies import Response


def always(session: "Session") -> bool:
    return True


@dataclass(frozen=True, slots=True)
class Command:
    """The row of a command that the referee obeys itself. Any other goes to the game."""

    step: Callable[["Session", Intent], Response]
    legal: Callable[["Session"], bool] = always
    """Whether to offer it and listen for it. When it is not, the step gives the reason."""
    awaited: Callable[["Session"], bool] | None = None
    """Whether it would answer the prompt."""
    foresee: Callable[["Session", Intent], Outcome] | None = None
    """What the step would tell, refuse or ask, for a question about a guess."""
    rare: bool = False
    """Whether a phase's usual grammar leaves it out."""


@dataclass(frozen=True, slots=True)
class Adjusted:
    """The latest change to the volume or a timer, which "make that four" may be about."""

    command: Intent
    before: int
    """The volume, or the seconds."""
    changes: int
    """How many the history had, with this one."""
    at: float


class Session:
    def __init__(
        self,
        config: House,
        clock: Callable[[], float],
        state_folder: StateFolder | None,
        commands: Mapping[str, Command],
        new_match: Callable[[str, AnyGame, float, Save], Match] = Match,
    ) -> None:
        self.config, self.clock, self.state_folder = config, clock, state_folder
        self.commands, self._new_match = commands, new_match
        self.match: Match | None = None
        self.games_begun = 0
        self.adjusted: Adjusted | None = None
        self.narrator = Narrator(config.seed, config.volume)
        self.dialogue = Dialogue(clock)
        self.reports = Reports()
        self.keeper = MemoryKeeper(config, clock, state_folder)
        self.next_table = NextTable(config, self.keeper)
        self._in_the_lobby = History()

    @property
    def game(self) -> AnyGame | None:
        return self.match.game if self.match else None

    @property
    def seated(self) -> AnyGame:
        """What the people are seated in: the game, or else the lobby."""
        return self.game or self.next_table.lobby()

    @property
    def history(self) -> History:
        return self.game.history if self.game else self._in_the_lobby

    @property
    def floor_is_open(self) -> bool:
        return self.game is not None and self.game.floor_is_open

    def playing(self) -> Match:
        if self.match is None:
            raise Refusal("no_game")
        return self.match

    def phrasing(self, game: AnyGame | None = None) -> Phrasing:
        game, match, wake_word = game or self.game, self.match, self.config.wake_word
        if match is None:
            return Phrasing(game, wake_word)
        return Phrasing(game, wake_word, match.narration, match.line_form)

    def prompt(self) -> list[Event]:
        return self.game.prompt() if self.game else [event("lobby")]

    def obey(self, intent: Intent) -> Response:
        """Carry out any command. Raises Refusal or Question."""
        resumes = self.match and intent.name in self.match.resumed_by
        row = self.commands.get("resume" if resumes else intent.name)
        return row.step(self, intent) if row else self.play(intent)

    def play(self, intent: Intent) -> Response:
        if self.playing().game.starts_the_next(intent):
            return self.rematch(intent)
        return self.playing().play(intent, self.config)

    def start(self, name: str) -> Response:
        self.keeper.reopen()
        game, events = self.next_table.begin(name, self._seed())
        self.narrator.start_over()
        return self._begin(name, game, events)

    def rematch(self, then: Intent | None = None) -> Response:
        match = self.playing()
        self.keeper.reopen()
        self.keeper.brief(match)
        game, events = match.game.rematch(self._seed(), then)
        self.narrator.teaching = False
        return self._begin(match.name, game, events)

    def remember(self, intent: Intent, memory: Memory) -> Response:
        """Change the memory, as a step that can be undone."""

        def restore(before: Memory = self.keeper.memory) -> Response:
            self.keeper.replace(before, self.match)
            return Response(changed=True)

        again = partial(self.remember, intent, memory)
        self.history.add(OwnChange(intent, undo=restore, redo=again), [])
        return restore(memory)

    def new_match(self, name: str, game: AnyGame) -> Match:
        save = self.state_folder.write if self.state_folder else lambda record: None
        game.phones = self.config.phones
        return self._new_match(name, game, self.clock(), save)

    def take_up(self, match: Match, finished: Match | None = None) -> None:
        """Make a match the one under way. Undo leads on to any that was `finished` before it."""
        self.match, match.game.reserved = match, (self.config.wake_word,)
        self.narrator.jokes = self.keeper.follow(match)
        if finished or match.after:
            again = partial(self._begin, match.name, match.game, [])
            back = partial(self._go_back, finished)
            match.game.history.done.insert(0, OwnChange(Intent(PLAY_AGAIN), undo=back, redo=again))

    def put_away(self) -> str | None:
        """End the game under way, and give the name of its file. Forgetting is now for good."""
        match, folder = self.match, self.state_folder
        self.match, self._in_the_lobby = None, History()
        file = folder.put_away(match.name).name if match and folder else None
        self.keeper.follow(None)
        self.keeper.settle()
        return file

    def close(self) -> None:
        """Stop. Nothing that was forgotten can be brought back after this."""
        self.keeper.reopen()
        if self.game and not self.game.over:
            self.keeper.settle(under_way=True)
        elif self.keeper.memory.forgotten:
            self.put_away()

    def _seed(self) -> int:
        seed = self.config.seed
        return random.randrange(2**31) if seed is None else seed + self.games_begun

    def _begin(self, name: str, game: AnyGame, events: list[Event]) -> Response:
        is_kept = self.match and self.match.id not in self.keeper.memory.forgotten
        finished = self.match if is_kept and self.game and self.game.over else None
        file = self.put_away()
        self.games_begun += 1
        match = self.new_match(name, game)
        match.narration = self.narrator.level or match.narration
        match.after = file if finished else None
        match.save_header()
        self.take_up(match, None if file else finished)
        lesson = [event("lesson.intro")] if self.narrator.teaching else []
        events = [event("welcome"), *lesson, *events, *name_warnings(self.config, [], game)]
        return Response(events, game.prompt(), changed=True, interrupts=True)

    def _go_back(self, finished: Match | None) -> Response:
        """Undo the start of a game in which nothing has happened."""
        fresh, folder = self.playing(), self.state_folder
        if folder and fresh.after:
            try:
                match = restored(folder.read_kept(fresh.after), self.new_match)
                folder.take_back(fresh.after)
            except Unreadable as problem:
                raise Refusal("undo.game_gone", reason=str(problem)) from None
            self.take_up(match)
        else:
            self.match = finished
        match = self.playing()
        match.narration = fresh.narration
        memory = self.keeper.memory.without_game(fresh.id)
        self.keeper.replace(memory.but(table=match.game.table().without(memory.forgotten)))
        self.keeper.follow(match)
        return Response(match.game.bearings(), match.game.prompt(), changed=True, interrupts=True)
