"""Whose phones are in use, so that a game can ask them all at once."""

import time
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from voicecompanion.board.updates import MOST_PAGES

POCKET_SECONDS = 600.0
"""How long a phone counts after it last called. One that has locked its screen is silent."""


class Claim(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    phone: Annotated[str, Field(min_length=1, max_length=100)]
    person: Annotated[str, Field(max_length=100)]
    """The id of its owner; empty for nobody."""


class Phones:
    """The board's thread writes, and the game's reads, so the claims are replaced whole."""

    def __init__(self) -> None:
        self._claims: tuple[tuple[Claim, float], ...] = ()

    def note(self, claim: Claim) -> None:
        others = [each for each in self._claims if each[0].phone != claim.phone]
        self._claims = (*others[1 - MOST_PAGES :], (claim, time.monotonic()))

    def owners(self) -> set[str]:
        since = time.monotonic() - POCKET_SECONDS
        return {claim.person for claim, at in self._claims if claim.person and at > since}
