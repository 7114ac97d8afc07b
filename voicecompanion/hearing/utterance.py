"""Where speech starts and stops, judged by its level against whatever else is in the room."""

from collections.abc import Iterable

import numpy as np

from voicecompanion.hearing.audio_buffer import SILENT, Levels, Track, frames

BEFORE, AFTER, APART = frames(0.3), frames(0.24), frames(0.12)
QUIETEST_SPEECH = -70.0
LEAST_RISE = 5.0
ROOM_MEMORY, FILM_MEMORY, RINGING = frames(4), frames(20), frames(0.4)
_SMOOTHING = np.full(3, 1 / 3)

# An utterance goes on while it is louder than the room's usual peaks, but the bar is kept between
# these distances (dB) below the speaker's own peaks.
NEAREST_BAR, FURTHEST_BAR = 9.0, 18.0


class Onsets:
    """The moments at which the room gets louder. Only these can begin a bare phrase."""

    def __init__(self, levels: Track) -> None:
        self._levels = levels
        self._next = 0

    def fresh(self, since: int) -> list[int]:
        """Their frames, each given once."""
        first, stop = max(self._next, since), self._levels.end - AFTER - APART
        if stop <= first:
            return []
        self._next = stop
        levels = self._levels.span(first - APART - BEFORE, self._levels.end)
        if levels.max() < QUIETEST_SPEECH:
            return []
        energy = np.concatenate([[0], np.cumsum(10 ** (levels.astype(np.float64) / 10))])
        at = np.arange(BEFORE, len(levels) - AFTER)
        after = (energy[at + AFTER] - energy[at]) / AFTER
        rises = 10 * np.log10(after * BEFORE / (energy[at] - energy[at - BEFORE]))
        return [
            first + i
            for i in range(stop - first)
            if rises[i + APART] >= LEAST_RISE and rises[i : i + 2 * APART + 1].argmax() == APART
        ]


def peaks(levels: Levels) -> float:
    """The level of the loud syllables, which a single click does not move."""
    return float(np.sort(levels)[-min(len(levels), frames(0.1))])


def _usual_peaks(levels: Levels, percentile: float) -> float:
    return float(np.percentile(levels, percentile)) if len(levels) else SILENT


class Utterance:
    """One person's speech, followed from its onset."""

    def __init__(self, levels: Track, start: int, commands: Iterable[tuple[int, int]]) -> None:
        self._levels = levels
        self.start = start
        before = np.arange(max(start - FILM_MEMORY, 0), start - frames(0.1))
        for first, last in commands:
            before = before[(before < first) | (before > last + RINGING)]
        noise = levels.span(start - FILM_MEMORY, start)[before - start]
        self.room = _usual_peaks(noise[before >= start - ROOM_MEMORY], 85)
        """The usual peaks of the seconds before it."""
        self.film = _usual_peaks(noise, 50 + 35 * min(start / FILM_MEMORY, 1))
        """The same for longer, so that neither a bang nor a call that went unheard moves it. While
        little has been heard, such a call is more of it."""

    @property
    def voice(self) -> float:
        return peaks(self._levels.span(self.start, self.start + frames(0.8)))

    @property
    def prominence(self) -> float:
        """How far it stands above the room, in dB."""
        return self.voice - self.room

    def loud(self, since: int) -> list[int]:
        """The frames from `since` on that seem to be this person's."""
        voice = self.voice
        bar = min(max(self.room + 4, voice - FURTHEST_BAR), voice - NEAREST_BAR)
        power = 10 ** (self._levels.span(since - 2, self._levels.end) / 10)
        above = np.convolve(power, _SMOOTHING, "valid") > 10 ** (bar / 10)
        return [since + int(i) for i in np.flatnonzero(above)]

    def strong(self, since: int) -> list[int]:
        """The frames from `since` on that are nearly as loud as this person's loudest."""
        above = self._levels.span(since, self._levels.end) > self.voice - NEAREST_BAR
        return [since + int(i) for i in np.flatnonzero(above)]

    def is_fainter(self, first: int, stop: int) -> bool:
        """Whether those frames are too faint to be this person's."""
        return peaks(self._levels.span(first, max(stop, first + 1))) < self.voice - 4
