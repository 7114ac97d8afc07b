"""A question with its choices and answer. The choices become part of what is read out."""

import re
from dataclasses import dataclass, field

from voicecompanion.grammar import fold
from voicecompanion.settings.sheets.marks import Entry
from voicecompanion.settings.sheets.rows import RowError

LETTERS = "abcdefgh"

_TICK = re.compile(r"^\* ?| ?(?:\*|[\u2713\u2714\u2705]|[(\[](?:correct|right|answer)[)\]])$", re.I)


@dataclass
class Question:
    line: int
    text: str
    answer: str = ""
    choices: dict[str, str] = field(default_factory=dict)
    """By their letters or numbers."""

    def entry(self) -> Entry:
        if not self.text:
            raise RowError(self.line, "it has an answer, but no question")
        if not self.choices:
            return Entry(self.line, self.text, self.answer)
        ticked = [label for label, text in self.choices.items() if _TICK.search(text)]
        if len(self.choices) == 1 or ticked[1:]:
            raise RowError(self.line, "it must have two choices or more, and one right answer")
        texts = {label: _TICK.sub("", text) for label, text in self.choices.items()}
        said = {label: f"{_letter(label).upper()}: {text}" for label, text in texts.items()}
        parts = (each if each[-1] in ".!?:" else f"{each}." for each in (self.text, *said.values()))
        right = self._meant(texts) if self.answer else "".join(ticked)
        return Entry(self.line, " ".join(parts), said.get(right, ""))

    def _meant(self, texts: dict[str, str]) -> str:
        """The choice that the answer names, by its label, its words or both."""
        whole = fold(self.answer)
        key = re.sub("^(?:option|choice|answer) ", "", whole)
        meant = [
            label
            for label, text in texts.items()
            if key in (label, _letter(label), f"{label} {fold(text)}") or whole == fold(text)
        ]
        if len(meant) != 1:
            fault = "could be either of two choices" if meant else "is none of its choices"
            raise RowError(
                self.line, f"the answer {self.answer[:40]!r} {fault}. Write, say, Option B"
            )
        return meant[0]


def _letter(label: str) -> str:
    return LETTERS[int(label) - 1] if label.isdigit() else label
