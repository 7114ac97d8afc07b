"""Plain commands, which the grammar reads with no model's help."""

from typing import NamedTuple

from voicecompanion.grammar import Intent, fold
from voicecompanion.grammar.sentences import Reading

ANSWERS = ("yes", "no")


class PlainCommand(NamedTuple):
    text: str
    """A sentence of the grammar."""
    intent: Intent


def is_plain(text: str, reading: Reading) -> bool:
    """Whether the reading needs no second thought.

    "Red is going first" as the naming of a team does, and so does "no thanks" as a stray answer.
    """
    if reading.free_words:
        return reading.names_only
    return reading.phrase.expected or reading.intent.name not in ANSWERS or fold(text) in ANSWERS
