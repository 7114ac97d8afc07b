"""A game's words, read from the YAML files beside it. docs/development.md gives their form."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from string import Formatter
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict

from voicecompanion.engine.options import Narration, packaged
from voicecompanion.grammar import Grammar, Intent, Phrase, Slot
from voicecompanion.grammar.phrases import SlotList
from voicecompanion.lines import Cue

_Lines = Annotated[tuple[str, ...], BeforeValidator(lambda text: str(text).strip().splitlines())]
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Sentences(_Entry):
    """Ways to say one thing."""

    hear: _Lines
    say: str | None = None
    """The way that hints and buttons put it."""
    slots: dict[str, Slot] = {}
    bare: Literal["never", "reply", "always"] = "never"
    terse: bool = False
    """It means nothing unless the referee expects it, like a number on its own."""
    setup: bool = False
    """It is loose enough to match table talk, so it is listened for only before play begins."""
    odds: float = 1.0

    def phrases(self, intent: str, *, expected: bool, bare: bool) -> Iterator[Phrase]:
        slots = tuple(self.slots.items())
        example = self.say if self.say and "{" not in self.say else ""
        for template in self.hear:
            yield Phrase(intent, template, slots, bare, expected, self.odds, example)
            example = ""  # it stands for the first template alone


class Wordings(_Entry):
    """Ways to announce one event."""

    say: _Lines
    first: str | None = None
    """The full form, for the first time."""
    lesson: str | None = None
    lively: _Lines = ()
    """The lively narrator's jokes. Each is told once in a game, as every remark is."""
    grown_up: _Lines = ()
    """More of those, which the family setting leaves out."""
    level: Narration = "quiet"
    """The quietest narrator that says it."""
    priority: Literal["remark", "reply", "timer"] = "reply"
    topic: str | None = None
    settle: float = 0.0
    cue: Cue | None = None


class Explanation(_Entry):
    rule: str
    names: tuple[str, ...]
    say: str


class Phrasebook:
    def __init__(self, package: str, common: "Phrasebook | None" = None) -> None:
        self._package = package
        self._common = common

    def _read(self, name: str) -> Any:
        return yaml.load(packaged(self._package, f"{name}.yaml"), _LOADER)

    @cached_property
    def _sentences(self) -> Any:
        return self._read("sentences")

    @cached_property
    def rules(self) -> dict[str, str]:
        return (self._common.rules if self._common else {}) | dict(self._sentences["rules"])

    @cached_property
    def own_intents(self) -> dict[str, list[Sentences]]:
        intents = self._sentences["intents"]
        return {name: [Sentences(**group) for group in intents[name]] for name in intents}

    @cached_property
    def intents(self) -> dict[str, list[Sentences]]:
        """The game's own first: where two read alike, the game's meaning is taken."""
        common = self._common.intents if self._common else {}
        return self.own_intents | {k: v for k, v in common.items() if k not in self.own_intents}

    @cached_property
    def lines(self) -> dict[str, Wordings]:
        own = {
            name: Wordings(**entry) if isinstance(entry, dict) else Wordings(say=entry)
            for name, entry in self._read("lines").items()
        }
        return (self._common.lines if self._common else {}) | own

    @cached_property
    def explanations(self) -> dict[str, Explanation]:
        own = {name: Explanation(**entry) for name, entry in self._read("explanations").items()}
        return own | (self._common.explanations if self._common else {})

    def group(self, intent: Intent) -> Sentences | None:
        """The sentences whose `say` puts exactly this command into words."""
        for group in self.intents.get(intent.name, []):
            if group.say and group.slots.items() <= intent.slots.items():
                fields = {name for _, name, _, _ in Formatter().parse(group.say) if name}
                if fields | set(group.slots) == set(intent.slots):
                    return group
        return None

    def commands(self, lists: Mapping[str, SlotList]) -> Grammar:
        """The game's own sentences that nobody could use as a name."""
        phrases = (
            phrase
            for name, groups in self.own_intents.items()
            for group in groups
            if not group.terse
            for phrase in group.phrases(name, expected=True, bare=False)
        )
        return Grammar(tuple(phrases), tuple(lists.items()), tuple(self.rules.items()))


COMMON = Phrasebook("voicecompanion.engine.common")
"""What can be said in any game, and before one."""
