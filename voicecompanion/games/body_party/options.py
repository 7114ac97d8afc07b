"""The `[body_party]` settings."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from voicecompanion.engine.options import MOST_ENTRIES, Options, Sheet
from voicecompanion.games.body_party.cards import (
    CARDS,
    FRENCH,
    SHEET,
    SPECIAL_CARDS,
    faces,
    read_card,
    read_face,
)

MOST_HELD = 30
LONGEST_COUNTDOWN = 600


class PartyOptions(Options):
    FILES: ClassVar[Mapping[str, Sheet]] = {"cards": SHEET}

    target: int = Field(default=6, ge=1, le=20)
    easy_game: bool = False
    teams_of_three: bool = False
    special_cards: bool = False
    two_referees: bool = False
    """Whether two people referee when the number is even, as in the rulebook (BP-1)."""
    countdown_seconds: int = Field(default=0, ge=0, le=LONGEST_COUNTDOWN)
    """The time allowed for placing a card; zero for no limit (BP-17)."""
    leave_out: tuple[Annotated[str, AfterValidator(read_face)], ...] = ()
    heights: dict[str, Annotated[float, Field(gt=0, lt=1000)]] = Field(default={}, exclude=True)
    """People's heights by name, in any one unit."""
    cards: tuple[Annotated[str, AfterValidator(read_card)], ...] = Field(
        default=CARDS, min_length=1, max_length=MOST_ENTRIES
    )

    def known_heights(self) -> Mapping[str, float]:
        return self.heights

    def faces(self) -> list[str]:
        return list(dict.fromkeys([*FRENCH, *(f for c in self.cards for f in faces(c))]))

    def deck(self, special: Sequence[str], left_out: Sequence[str]) -> list[str]:
        return [card for card in (*self.cards, *special) if not set(faces(card)) & set(left_out)]

    @model_validator(mode="after")
    def _leaves_a_deck(self) -> Self:
        for face in self.leave_out:
            if face not in self.faces():
                nearest = get_close_matches(face, self.faces(), n=1, cutoff=0)[0]
                raise ValueError(f"leave_out: no card shows {face!r}; the nearest is {nearest!r}")
        if not self.deck(SPECIAL_CARDS if self.special_cards else (), self.leave_out):
            raise ValueError("leave_out: no card would be left")
        return self
