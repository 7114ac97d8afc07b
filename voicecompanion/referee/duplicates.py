"""Telling one event that several people report from several events (G-17, BC-3)."""

import time
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from voicecompanion.engine.reports import RUN_SECONDS, Sighting
from voicecompanion.grammar import Intent

ANOTHER_SECONDS = 30.0
"""For how long after the latest merge, or the latest "that was another", merges are kept."""
MOST_REPORTS = 64


def _real_time() -> float:
    return time.monotonic()


@dataclass(frozen=True, slots=True)
class Witness:
    """When a report was begun, and the phone that sent it; None for a voice."""

    began: float
    phone: str | None = None
    really: float = field(default_factory=_real_time)
    """The real time, in which people tap even where a pipe drives the game's clock."""


@dataclass(slots=True)
class Counted:
    """A report that was taken to be of something new."""

    report: Intent
    sighting: Sighting
    witness: Witness
    ended: float
    """When it ended: a tap takes no time, and a spoken report lasts until it is acknowledged."""
    change: int
    """How many changes the game had with it, so that it is known when undo has taken it back."""
    seen_by: Counter[str | None] = field(default_factory=Counter)
    """How many of its events each phone has reported."""
    merge_announced: bool = False

    def unreported(self, report: Intent, sighting: Sighting, witness: Witness) -> int:
        """How many of its events this report could be of."""
        ours = {**self.sighting.assumed, **self.sighting.details}
        differs = any(ours.get(key, value) != value for key, value in sighting.details.items())
        if report.name != self.report.name or differs:
            return 0
        seconds = sighting.seconds
        if witness.phone:
            later = witness.really - self.witness.really
            if later >= seconds or min(-later, self.witness.began - witness.began) >= seconds:
                return 0
        elif sighting.runs and not self.witness.phone:
            # Voices can't be told apart, so only a twin that was begun before the cue is the same.
            if sighting.count != self.sighting.count or "another" in self.report.slots:
                return 0
            seconds = 0
        if witness.began >= self.ended + seconds:
            return 0
        return self.sighting.count - (self.seen_by[witness.phone] if witness.phone else 0)


@dataclass(frozen=True, slots=True)
class Merged:
    """What "that was another" would play."""

    report: Intent
    into: Counted
    serial: int


class Reports:
    def __init__(self) -> None:
        self._counted: deque[Counted] = deque(maxlen=MOST_REPORTS)
        self._merged: deque[Merged] = deque(maxlen=MOST_REPORTS)
        self._serials = count()
        self._kept_until = 0.0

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
        counted.seen_by[counted.witness.phone] = counted.sighting.count
        self._counted.append(counted)

    def running(self, now: float) -> str | None:
        """The name of the latest spoken report, while the next of a run may follow it."""
        spoken = (each for each in reversed(self._counted) if not each.witness.phone)
        return next((each.report.name for each in spoken if now < each.ended + RUN_SECONDS), None)

    def keep(self, stays: Callable[[Counted], bool]) -> None:
        """Keep only the reports that stay, and what was merged into those."""
        self._counted = deque(filter(stays, self._counted), MOST_REPORTS)
        self._merged = deque((each for each in self._merged if stays(each.into)), MOST_REPORTS)

    def merge(self, report: Intent, into: Counted, now: float) -> None:
        if not self.another(now):
            self._merged.clear()
        self._merged.append(Merged(report, into, next(self._serials)))
        self._kept_until = now + ANOTHER_SECONDS

    def another(self, now: float) -> Merged | None:
        """The latest merge that can still be restored."""
        return self._merged[-1] if self._merged and now < self._kept_until else None

    def restored(self, merged: Merged, now: float) -> None:
        self._merged = deque((each for each in self._merged if each is not merged), MOST_REPORTS)
        self._kept_until = now + ANOTHER_SECONDS
