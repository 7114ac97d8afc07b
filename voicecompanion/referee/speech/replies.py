"""What comes of a command."""

import logging
from dataclasses import dataclass, field, replace
from typing import Any, Self

from voicecompanion.engine.events import Event
from voicecompanion.grammar import Intent
from voicecompanion.lines import Cue, Line


class Spelt(str):
    """Words to be taken down by ear. A screen shows `written` instead."""

    written: str

    def __new__(cls, spoken: str, written: str = "") -> Self:
        words = super().__new__(cls, spoken)
        words.written = written
        return words


@dataclass(slots=True)
class Response:
    """A reply before it is worded."""

    events: list[Event] = field(default_factory=list)
    prompt: list[Event] = field(default_factory=list)
    changed: bool = False
    interrupts: bool = False
    """Whether it cuts short whatever is still being said."""
    volume: int = 0
    announcement: bool = True
    """Whether `repeat` would say it again."""
    repeats: bool = False
    aside: list[Event] = field(default_factory=list)
    """What the phone that was tapped is told, and nobody else."""
    warnings: list[str] = field(default_factory=list)
    """What is too long to say, such as a file's name. The terminal shows it."""
    ends: bool = False
    """Whether the program is to end once it has been said."""

    def warn(self, told: Event, in_full: str) -> None:
        logging.getLogger(__name__).warning("%s", in_full)
        self.events.append(told)
        self.warnings.append(in_full)


@dataclass(frozen=True, slots=True)
class Reply:
    t: float
    """Seconds since the referee started."""
    heard: str | None
    intent: Intent | None
    ok: bool
    lines: tuple[Line, ...]
    state: dict[str, Any]
    cue: Cue | None = None
    interrupts: bool = False
    volume: int = 0
    """Steps louder."""
    also: tuple[Intent, ...] = ()
    """Further commands in the same sentence."""
    aside: tuple[str, ...] = ()
    late: bool = False
    """Whether the tap was on something that somebody else had settled."""
    warnings: tuple[str, ...] = ()
    proposal: Intent | None = None
    """The command that a yes would now stand for."""
    ends: bool = False

    @property
    def said(self) -> list[str]:
        return [str(line.text) for line in self.lines]

    @property
    def shown(self) -> list[str]:
        """What is said, as it should be read on a screen."""
        texts = (line.text for line in self.lines)
        return [text.written if isinstance(text, Spelt) else text for text in texts]

    def then(self, later: "Reply") -> "Reply":
        """One reply for two commands in a sentence."""
        return replace(
            self,
            ok=self.ok or later.ok,
            lines=self.lines + later.lines,
            state=later.state,
            interrupts=self.interrupts or later.interrupts,
            volume=self.volume + later.volume,
            also=(*self.also, later.intent, *later.also)
            if later.ok and later.intent
            else self.also,
            warnings=self.warnings + later.warnings,
            proposal=later.proposal,
            ends=self.ends or later.ends,
        )

    def as_json(self) -> dict[str, Any]:
        also = [{"intent": each.name, "slots": dict(each.slots)} for each in self.also]
        return {
            "t": round(self.t, 3),
            "heard": self.heard,
            "intent": self.intent.name if self.intent else None,
            "slots": dict(self.intent.slots) if self.intent else {},
            "ok": self.ok,
            "said": self.said,
            "state": self.state,
        } | ({"also": also} if also else {})
