"""The form of a words file, which docs/development.md describes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from voicecompanion.engine.options import Narration
from voicecompanion.grammar import Phrase, Slot
from voicecompanion.lines import Cue

_Lines = Annotated[tuple[str, ...], BeforeValidator(lambda text: str(text).strip().splitlines())]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Sentences(_Entry):
    """Ways to say one thing."""

    hear: _Lines
    say: str = ""
    """The way that hints and buttons put it."""
    slots: dict[str, Slot] = {}
    bare: Literal["never", "reply", "always", "run"] = "never"
    """When it needs no wake word. A `run` is the seconds after that command was last spoken."""
    terse: bool = False
    """Whether it means nothing unless the referee expects it, like a number on its own."""
    setup: bool = False
    """Whether it is listened for only before play begins, being loose enough to match talk."""
    shouted_in: str = ""
    """The one phase in which it means this, and then only on its own, as "oops" does."""
    decoy: bool = False
    """Whether it is no way to say it at all, but a word that would be misheard as one."""
    odds: float = 1.0

    def phrases(self, intent: str, *, expected: bool, bare: bool) -> Iterator[Phrase]:
        slots = tuple(self.slots.items())
        manner = {"terse": self.terse, "alone": bool(self.shouted_in), "decoy": self.decoy}
        for template in self.hear:
            yield Phrase(intent, template, slots, bare, expected, self.odds, **manner)


class Wordings(_Entry):
    """Ways to announce one event."""

    say: _Lines
    first: str = ""
    """The full form, for the first time."""
    lesson: str = ""
    lively: _Lines = ()
    """The lively narrator's jokes. Each is told once in a game, as every remark is."""
    grown_up: _Lines = ()
    """More jokes, which the family setting leaves out."""
    level: Narration = "quiet"
    """The quietest narrator that says it."""
    priority: Literal["remark", "reply", "timer"] = "reply"
    topic: str | None = None
    settle: float = 0.0
    cue: Cue | None = None

    @property
    def all(self) -> tuple[str, ...]:
        return (*self.say, *self.lively, *self.grown_up, self.first, self.lesson)


class Explanation(_Entry):
    rule: str
    names: tuple[str, ...]
    say: str


_Line = Annotated[Wordings, BeforeValidator(lambda e: e if isinstance(e, dict) else {"say": e})]


class BlankWords(_Entry):
    label: str
    span: tuple[int | str, int | str] | None = None
    """The least and the most, each a number or a fact's name. Without them it takes text."""


class ButtonWords(_Entry):
    """A kind of button. A condition is a list of phases, or `[not ]NAME` of a function."""

    slots: dict[str, Slot] = {}
    """What it sends, with an example for each blank."""
    blanks: dict[str, BlankWords] = {}
    title: str = ""
    """Its label, in place of its sentence. One with blanks needs it."""
    detail: str = ""
    hint: str = ""
    """How to suggest it, where its sentence with the example would pass for advice."""
    when: bool | str | tuple[str, ...] = True
    main: bool | str | tuple[str, ...] = True
    """Whether it is in view and a hint, and not merely legal."""
    each: str | None = None
    """The function that gives a `Variant` for each such button there is now."""
    steady: bool = False
    """Whether it means the same whatever others do meanwhile. One that is never `main` does."""
    secret: bool = False
    """Whether a tap has no caption and adds the slot `secret`, so that the step tells nothing."""
    careful: bool = False
    """Whether a tap adds the slot `unsure`, so that the step asks before anything is lost."""
    whose: Literal["turn", "others", "named"] | None = None
    kind: Literal["move", "referee"] = "move"
    place: int = 0
    """Its place among the buttons. Those with the same one come in the order of the files."""


@dataclass(frozen=True, slots=True)
class Variant:
    """What the state adds to a button that a words file describes."""

    slots: Mapping[str, Slot] = field(default_factory=dict)
    facts: Mapping[str, object] = field(default_factory=dict)
    """What its title, detail and blanks mention."""
    main: bool = True
    about: object = None
    """All that its meaning depends on. A tap holds while that prints the same, whatever others do
    meanwhile; with None, while the state's `occasion` does."""
    whose: Sequence[str] = ()
    """The people whose own move it is."""
    options: tuple[tuple[int, str], ...] = ()
    """The numbers that its blank is picked from, each with what it stands for."""


def given(**slots: Slot) -> Variant:
    return Variant(slots)


class CommandWords(_Entry):
    """All that is heard, shown and said of one command. A game may add to a common one."""

    sentences: tuple[Sentences, ...] = ()
    only_answers: bool = False
    """Whether it only answers a question, and so has no row."""
    buttons: tuple[ButtonWords, ...] = ()
    lines: dict[str, _Line] = {}
    own_words: tuple[dict[str, Any], ...] = ()
    """The classifier's labels, each with its risk and its corpus. Only training reads them."""


class WordsFile(_Entry):
    rules: dict[str, str] = {}
    lines: dict[str, _Line] = {}
    """The lines that belong to no one command."""
    commands: dict[str, CommandWords] = {}
    explanations: dict[str, Explanation] = {}

    def all_lines(self) -> Iterator[tuple[str, Wordings]]:
        yield from self.lines.items()
        for command in self.commands.values():
            yield from command.lines.items()
