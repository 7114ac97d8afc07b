"""Telling one event that several people report from several events (G-17, BC-3)."""

import time
from collections import Counter, deque
from dataclasses import dataclass, field

from voicecompanion.engine.events import Sighting
from voicecompanion.grammar import Intent

ANOTHER_SECONDS = 30.0
"""For how long a merged report can be said to have been of another event."""


@dataclass(frozen=True, slots=True)
class Witness:
    """When a report was begun, and the phone that sent it; None for a voice."""

    began: float
    phone: str | None = None


@dataclass(slots=True)
class Counted:
    """A report that was taken to be of something new."""

    report: Intent
    sighting: Sighting
    count: int
    acknowledged: float
    phone: str | None
    seen_by: Counter[str | None] = field(default_factory=Counter)
    """How many of its events each phone has reported."""
    merge_announced: bool = False
    really: float = field(default_factory=time.monotonic)
    """People tap in real time, even where the game's clock is driven by a pipe and stands still."""

    def unreported(self, report: Intent, sighting: Sighting, witness: Witness) -> int:
        """How many of its events this report could be of."""
        ours = {**self.sighting.assumed, **self.sighting.details}
        differs = any(ours.get(key, value) != value for key, value in sighting.details.items())
        if report.name != self.report.name or differs:
            return 0
        seconds = sighting.seconds
        if witness.phone and time.monotonic() - self.really >= seconds:
            return 0
        if sighting.runs and not (witness.phone or self.phone):
            # Voices can't be told apart, so only a twin that was begun before the cue is the same.
            if sighting.count != self.count or "another" in self.report.slots:
                return 0
            seconds = 0
        if witness.began >= self.acknowledged + seconds:
            return 0
        return self.count - (self.seen_by[witness.phone] if sighting.runs and witness.phone else 0)


@dataclass(frozen=True, slots=True)
class Merged:
    """What "that was another" would play."""

    report: Intent
    into: Counted
    at: float


class Reports:
    def __init__(self) -> None:
        self._counted: deque[Counted] = deque(maxlen=32)
        self.merged: Merged | None = None

    def earlier(
        self, report: Intent, sighting: Sighting, witness: Witness
    ) -> list[tuple[Counted, int]]:
        """The reports that it repeats, the oldest first, and how many events of each."""
        found, left = [], sighting.count
        for counted in self._counted:
            if shared := min(left, counted.unreported(report, sighting, witness)):
                found.append((counted, shared))
                left -= shared
        return found

    def add(self, counted: Counted) -> None:
        counted.seen_by[counted.phone] = counted.count
        self._counted.append(counted)

    def forget(self, *, but: str | None = None, only: frozenset[str] | None = None) -> None:
        """By the names of their intents."""

        def stays(report: Intent) -> bool:
            return report.name == but or (only is not None and report.name not in only)

        self._counted = deque((c for c in self._counted if stays(c.report)), self._counted.maxlen)
        if self.merged and not stays(self.merged.report):
            self.merged = None

    def another(self, now: float) -> Merged | None:
        return self.merged if self.merged and now - self.merged.at < ANOTHER_SECONDS else None
