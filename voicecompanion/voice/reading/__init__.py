"""Writing turned into the words that a person would say for it.

Piper and eSpeak share their rules of pronunciation, which say "Rocky roman two", "dollar five
hundred" and "jay ar". Whatever they read well is left to them.
"""

from voicecompanion.voice.reading.abbreviations import read_abbreviations
from voicecompanion.voice.reading.figures import read_figures, read_signs
from voicecompanion.voice.reading.roman_numerals import read_roman_numerals

__all__ = ["read_signs", "read_words"]


def read_words(text: str) -> str:
    """`text` is plain. In this order, "Vol. II" has become "Volume II" when its numeral is read."""
    return read_figures(read_roman_numerals(read_abbreviations(text)))
