"""What the referee would make of speech, where there is a grammar and no game."""

from dataclasses import dataclass
from typing import TypeAlias

from voicecompanion.grammar import Grammar, Intent
from voicecompanion.heard import Notice, Result
from voicecompanion.referee.config import House
from voicecompanion.referee.interpret.decisions import Choose, Confirm, Obey, Signal
from voicecompanion.referee.interpret.words import WordReader
from voicecompanion.referee.session import Session


@dataclass(frozen=True, slots=True)
class Heard:
    """A command that would be obeyed. `text` is its plain sentence."""

    text: str
    intent: Intent
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class Doubt:
    """The commands that would be asked about, in turn."""

    options: tuple[Heard, ...]


@dataclass(frozen=True, slots=True)
class Missed:
    """Words for the referee that would come to no command."""

    start: float
    end: float
    text: str = ""


Outcome: TypeAlias = Heard | Doubt | Missed | Notice


class DryRun:
    def __init__(self, grammar: Grammar) -> None:
        self._reader = WordReader(Session(House(), lambda: 0.0, None, commands={}), grammar)
        self.situation = self._reader.situation

    def read(self, result: Result) -> tuple[bool, list[Outcome]]:
        """Whether the outcome before is taken back, and what this result comes to."""
        if isinstance(result, Notice):
            return False, [result]
        takes_back, meant, times = False, list[Outcome](), (result.start, result.end)
        request = self._reader.heard(result)
        for decision in request.decisions:
            takes_back |= decision is Signal.TAKE_BACK
            match decision:
                case Obey(commands):
                    meant += [Heard(*each, *times) for each in commands]
                case Choose(commands):
                    return takes_back, [*meant, Doubt(tuple(Heard(*c, *times) for c in commands))]
                case Confirm(commands):
                    return takes_back, [*meant, Doubt((Heard(*commands[0], *times),))]
                case _ if decision not in (Signal.TAKE_BACK, Signal.THEN):
                    missed = [] if result.follows else [Missed(*times, request.heard or "")]
                    return takes_back, meant or [*missed]
        return takes_back, meant
