"""What is settled before anybody speaks."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from voicecompanion.engine.events import Refusal
from voicecompanion.engine.options import Options
from voicecompanion.engine.players import written_names
from voicecompanion.errors import InputError
from voicecompanion.grammar import Intent
from voicecompanion.lines import USUAL_VOLUME


class BoardControls(Protocol):
    """What the room's commands may ask of the board."""

    @property
    def is_open(self) -> bool:
        """Whether phones on the home network can reach it."""

    def let_in(self) -> None:
        """Open it to the home network. Raises CompanionError."""

    def shut(self) -> None:
        """Take that back. Phones that have joined are in again when it is next opened."""

    def sign_out(self) -> None:
        """Have everyone join afresh, and shut it unless the settings keep it open."""

    def invitation(self, *, host: bool = False) -> str:
        """The way in, with a fresh code: to the board, or for the host to the set-up page."""


@dataclass(frozen=True, slots=True)
class House:
    wake_word: str = "referee"
    players: Sequence[str] | int | None = None
    """Names in seating order, or just how many. A single text is read as `--players` is."""
    box: bool = False
    seed: int | None = None
    games: Mapping[str, Options] = field(default_factory=dict)
    """Options by game. A game that is missing has its defaults."""
    can_hear: Callable[[str], bool] = lambda name: True
    """Whether the recogniser can pick out a name."""
    calendar: Callable[[], datetime] = datetime.now
    """The local date and time, which tell one night from the next."""
    sounds_like: Callable[[str, str], bool] = lambda name, wake_word: False
    """Whether a name could be taken for the wake word."""
    sound_of: Callable[[str], Hashable] = lambda name: name
    """A name's sound, which is equal for names that can't be told apart by ear."""
    volume: int = USUAL_VOLUME
    board: BoardControls | None = None
    can_end: bool = False
    """Whether "goodbye" ends the program. A speaker with no keyboard could not be started again."""
    phones: Callable[[], Collection[str]] = tuple
    """The ids of the people who have a phone in use, where there is a board."""

    @property
    def seating(self) -> Intent | None:
        """The command that seats `players`. Raises InputError if they make no sense."""
        players = self.players
        if isinstance(players, str):
            try:
                players = int(players) if players.strip().isdecimal() else written_names(players)
            except Refusal as refusal:
                raise InputError(str(refusal)) from None
        if players is None:
            return None
        if type(players) is int:
            return Intent("seat", {"count": players})
        if isinstance(players, Iterable):
            names = list(players)
            if all(isinstance(name, str) and "," not in name for name in names):
                return Intent("seat", {"names": "".join(f"{name}," for name in names)})
        raise InputError(f"The players must be a number, or names with no comma, not {players!r}.")
