"""Whether the grammar's reading can be taken with no second thought. It loads no model."""

from voicecompanion.grammar import fold
from voicecompanion.grammar.sentences import Reading

ANSWERS = ("yes", "no")


def is_plain(text: str, reading: Reading) -> bool:
    """Not "red is going first" as the naming of a team, nor "no thanks" as a stray answer."""
    if reading.free_words:
        return all(str(reading.intent.slots[slot])[0].isupper() for slot in reading.free_slots)
    return reading.phrase.expected or reading.intent.name not in ANSWERS or fold(text) in ANSWERS
