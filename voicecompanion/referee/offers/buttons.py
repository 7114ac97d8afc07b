"""Drawing the buttons that the words files describe, as things stand now."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal

from voicecompanion.engine.game import AnyGame
from voicecompanion.engine.words.files import BlankWords, ButtonWords, Variant
from voicecompanion.engine.words.phrasebook import Phrasebook
from voicecompanion.grammar import Intent
from voicecompanion.referee.view_types import BlankView


@dataclass(frozen=True, slots=True)
class Button:
    """Something that can be done now. Where it has blanks, the intent holds an example."""

    intent: Intent
    kind: Literal["answer", "move", "referee"]
    blanks: tuple[BlankView, ...] = ()
    minor: bool = False
    title: str = ""
    detail: str = ""
    about: object = None
    whose: tuple[str, ...] = ()
    place: int = 0
    hint: str = ""
    careful: bool = False
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Drawer:
    """What draws one phrasebook's own buttons. They name `functions`, which take `subject`."""

    phrasebook: Phrasebook
    functions: ModuleType | None
    subject: object
    game: AnyGame | None
    occasion: object = None

    def buttons(self, legal: Collection[str]) -> Iterator[Button]:
        for name, command in self.phrasebook.own_commands.items():
            for words in command.buttons if name in legal else ():
                if self._holds(words.when):
                    variants = self._call(words.each) if words.each else [Variant()]
                    yield from (self._button(name, words, variant) for variant in variants)

    def _call(self, function: str) -> Any:
        return getattr(self.functions, function)(self.subject)

    def _holds(self, condition: bool | str | tuple[str, ...]) -> bool:
        if isinstance(condition, str):
            return bool(self._call(condition.removeprefix("not "))) != condition.startswith("not ")
        if isinstance(condition, tuple):
            return self.game is not None and self.game.state.phase in condition
        return condition

    def _button(self, name: str, words: ButtonWords, variant: Variant) -> Button:
        intent = Intent(name, {**words.slots, **variant.slots})
        facts = {key: self.phrasebook.written(fact) for key, fact in variant.facts.items()}
        lasts = name if words.steady or words.main is False else self.occasion
        return Button(
            intent,
            words.kind,
            tuple(self._blank(slot, each, variant) for slot, each in words.blanks.items()),
            not (variant.main and self._holds(words.main)),
            words.title.format_map(facts),
            words.detail.format_map(facts),
            lasts if variant.about is None else variant.about,
            (*variant.whose, *self._owners(words, intent)),
            words.place,
            words.hint.format_map(facts),
            words.careful,
            words.secret,
        )

    def _blank(self, slot: str, words: BlankWords, variant: Variant) -> BlankView:
        facts = {**(self.game.facts() if self.game else {}), **variant.facts}
        blank = BlankView(slot=slot, label=words.label.format_map(facts), span=None)
        if words.span:
            least, most = (facts[end] if isinstance(end, str) else end for end in words.span)
            blank["span"] = least, most
        if variant.options:
            blank["options"] = [{"value": value, "label": text} for value, text in variant.options]
        return blank

    def _owners(self, words: ButtonWords, intent: Intent) -> list[str]:
        if not (words.whose and self.game):
            return []
        turn, people = self.game.state.turn, self.game.roster().people
        if words.whose == "others":
            return [each.label for each in people if each.colour != turn]
        colour = intent.slots.get("colour", turn) if words.whose == "named" else turn
        return [each.label for each in people if colour and each.colour == colour]


def candidates(game: AnyGame, legal: Collection[str]) -> Iterator[Button]:
    """The game's buttons for those commands, whether or not their details would be accepted."""
    drawer = Drawer(game.phrasebook, game.BUTTONS, game.move(), game, game.state.occasion())
    return drawer.buttons(legal)


def moves(game: AnyGame) -> list[Button]:
    """The game's buttons that its rules would accept now, the likeliest first."""
    accepted = (b for b in candidates(game, game.legal()) if b.blanks or game.allows(b.intent))
    return sorted(accepted, key=lambda button: button.place)
