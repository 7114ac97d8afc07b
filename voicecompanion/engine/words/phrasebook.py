"""A game's words, gathered from its words files."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from string import Formatter

import yaml

from voicecompanion.engine.events import Event
from voicecompanion.engine.options import packaged
from voicecompanion.engine.words import files
from voicecompanion.engine.words.wording import fill
from voicecompanion.grammar import Grammar, Intent, Phrase
from voicecompanion.grammar.phrases import SlotList

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Phrasebook:
    """The words in some files of a package, over those of `common`. They are read when needed."""

    def __init__(self, package: str, names: Sequence[str], common: "Phrasebook | None") -> None:
        """Name the files. Where two commands have one sentence, the earlier file's is taken."""
        self.package, self._names, self._common = package, names, common

    @cached_property
    def own_files(self) -> list[files.WordsFile]:
        texts = (packaged(self.package, f"{name}.yaml") for name in self._names)
        return [files.WordsFile(**yaml.load(text, _LOADER)) for text in texts]

    @cached_property
    def own_commands(self) -> dict[str, files.CommandWords]:
        return {name: each for file in self.own_files for name, each in file.commands.items()}

    @cached_property
    def rules(self) -> dict[str, str]:
        own = {name: rule for file in self.own_files for name, rule in file.rules.items()}
        return (self._common.rules if self._common else {}) | own

    @cached_property
    def own_intents(self) -> dict[str, tuple[files.Sentences, ...]]:
        return {name: each.sentences for name, each in self.own_commands.items() if each.sentences}

    @cached_property
    def intents(self) -> dict[str, tuple[files.Sentences, ...]]:
        """The sentences of each command, with the game's own first."""
        common = self._common.intents if self._common else {}
        return self.own_intents | {k: v for k, v in common.items() if k not in self.own_intents}

    @cached_property
    def lines(self) -> dict[str, files.Wordings]:
        own = {name: line for file in self.own_files for name, line in file.all_lines()}
        return (self._common.lines if self._common else {}) | own

    @cached_property
    def explanations(self) -> dict[str, files.Explanation]:
        own = {name: e for file in self.own_files for name, e in file.explanations.items()}
        return own | (self._common.explanations if self._common else {})

    def written(self, fact: object) -> str:
        """A fact for a screen. An event stands for its line's first wording."""
        if isinstance(fact, Event):
            return fill(self.lines[fact.name].say[0], fact.facts, clause=self.written)
        return str(fact)

    def group(self, intent: Intent) -> files.Sentences | None:
        """The sentences whose `say` puts exactly this command into words. Implied slots win."""
        for group in sorted(self.intents.get(intent.name, []), key=lambda each: -len(each.slots)):
            if group.say and group.slots.items() <= intent.slots.items():
                fields = {name for _, name, _, _ in Formatter().parse(group.say) if name}
                if fields | set(group.slots) == set(intent.slots):
                    return group
        return None

    def commands(self, lists: Mapping[str, SlotList]) -> Grammar:
        """The game's own sentences that nobody could use as a name."""
        return Grammar(self._own_phrases, tuple(lists.items()), tuple(self.rules.items()))

    @cached_property
    def _own_phrases(self) -> tuple[Phrase, ...]:
        return tuple(
            phrase
            for name, groups in self.own_intents.items()
            for group in groups
            if not group.terse
            for phrase in group.phrases(name, expected=True, bare=False)
        )


_COMMON_FILES = (
    "games people teams undo timers asking voice film board memory dialogue explanations"
)
COMMON = Phrasebook("voicecompanion.engine.common", _COMMON_FILES.split(), None)
"""What can be said in any game, and before one."""
