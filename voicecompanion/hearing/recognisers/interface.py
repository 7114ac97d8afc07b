"""What the listener asks of a recogniser."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from voicecompanion.audio.samples import Samples
from voicecompanion.grammar import Grammar
from voicecompanion.heard import Transcript

CERTAIN = 30.0
"""Log-odds that leave no doubt."""


@dataclass(frozen=True, slots=True)
class PossibleWakeWord:
    """What may be the wake word. Its times are seconds before the end of what has been heard."""

    began_ago: float
    ended_ago: float
    doubt: float
    """How faint it is: from 0, for a clear one, to 1 for the faintest that is worth a look."""


Spotter: TypeAlias = Callable[[Samples, Samples], PossibleWakeWord | None]
"""Looks for the wake word, given each new chunk and the ear's scores for the last seconds."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """A recogniser's opinion of one utterance."""

    readings: tuple[Transcript, ...] = ()
    """What may have followed the wake word, the likeliest first."""
    fit: float = -CERTAIN
    """Log-odds that it is a sentence of the grammar."""
    sureness: float = 0.0
    """The probability of the likeliest meaning among those sentences."""
    call: float = CERTAIN
    """Log-odds that it opens with the wake word, where one is needed."""
    only_wake_word: bool = False
    ends: float = 0.0
    """Seconds into the sound to the last phone of the first command, or else of all speech."""
    may_go_on: bool = False
    """Whether the first command also begins a sentence with another meaning."""
    runs_on: bool = False
    """Whether more was said after the first command, with a short gap between."""


class Engine(Protocol):
    name: str
    writes: bool
    """Whether it can write down words that are no sentence of the grammar."""

    def can_hear(self, text: str) -> bool:
        """Whether every word of `text` can be recognised at all."""

    def prepare(self, grammar: Grammar, wake_word: str | None) -> None:
        """Do now whatever would delay the first `read` with these."""

    def spotter(self, wake_word: str) -> Spotter:
        """A spotter for one stream of sound."""

    def read(self, sound: Samples, grammar: Grammar, wake_word: str | None) -> Verdict:
        """Read an utterance, perhaps unfinished, as a sentence of `grammar` after `wake_word`."""

    def reconsider(
        self, verdict: Verdict, sound: Samples, grammar: Grammar, wake_word: str | None
    ) -> Verdict:
        """A closer look at a whole utterance than `read` gave, with any words that it `writes`."""
