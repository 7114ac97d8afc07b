"""What a game knows of reports that several people may make at once (G-17)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from voicecompanion.engine.machine import StateT
from voicecompanion.grammar import Intent

RUN_SECONDS = 8
"""The longest gap within a run of reports."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """What a report says has happened."""

    details: Mapping[str, object] = field(default_factory=dict)
    """What was said of it. Reports with one intent can be of one event unless these differ."""
    assumed: Mapping[str, object] = field(default_factory=dict)
    """Details that were left unsaid, as the game takes them if it is the first report."""
    count: int = 1
    seconds: float = 2.0
    """For how long others go on reporting it."""
    runs: bool = False
    """Whether such events can come faster than that, so the next spoken report is of the next."""
    entry: int = 0
    """The number that the game would file it under, if it files its reports."""
    amounts_to: Intent | None = None
    """The usual report that says the same, where this one is put another way."""


class ReportRules(Generic[StateT]):
    """How a game tells one event from another. By default it has no reports."""

    def sighting(self, state: StateT, command: Intent) -> Sighting | None:
        """What the command reports, if it is a report."""
        return None

    def is_struck(self, state: StateT, counted: Sighting) -> bool:
        """Whether a report that was counted has since been taken off."""
        return False

    def news_in(
        self, state: StateT, report: Intent, first: Intent, counted: Sighting, known: int
    ) -> Intent | None:
        """What a report adds, when `known` of its events were counted, the latest from `first`."""
        return None
