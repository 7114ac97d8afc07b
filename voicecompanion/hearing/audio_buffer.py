"""The last seconds of cleaned sound, and how loud each 20 ms frame of it is."""

from collections import deque
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicecompanion.audio.samples import LISTENING_RATE, Samples

FRAME = LISTENING_RATE // 50
SILENT = -80.0
"""The level, in dB against full scale, given to anything quieter."""
KEPT_FRAMES = 24 * LISTENING_RATE // FRAME

Levels: TypeAlias = NDArray[np.float32]

_WINDOW = np.hanning(2 * FRAME).astype(np.float32)
_BINS = np.fft.rfftfreq(2 * FRAME, 1 / LISTENING_RATE)
# Lower down, rumble and bass hide where speech starts and stops. Much of a soft voice is this low.
_VOICE_BAND = (_BINS >= 150) & (_BINS <= 5000)


def frames(seconds: float) -> int:
    return round(seconds * LISTENING_RATE / FRAME)


def frame_levels(sound: Samples) -> Levels:
    """The voice band's level in each whole frame but the first, which only leads in."""
    windows = np.lib.stride_tricks.sliding_window_view(sound, 2 * FRAME)[::FRAME]
    spectra = np.abs(np.fft.rfft(windows * _WINDOW)[:, _VOICE_BAND]) ** 2
    power = spectra.sum(axis=1) / (FRAME * np.square(_WINDOW).sum())
    return np.asarray(10 * np.log10(power + 10 ** (SILENT / 10)), np.float32)


class Track:
    """A series indexed from the start of listening, of which only the newest part is kept."""

    def __init__(self, kept: int = KEPT_FRAMES, blank: float = 0.0) -> None:
        self.end = 0
        self._kept = kept
        self._blank = blank
        self._values = np.full(2 * kept, blank, np.float32)
        self._used = kept

    def extend(self, values: NDArray[np.float32]) -> None:
        self.end += len(values)
        values = values[-self._kept :]
        if self._used + len(values) > len(self._values):
            self._values[: self._kept] = self._values[self._used - self._kept : self._used]
            self._used = self._kept
        self._values[self._used : self._used + len(values)] = values
        self._used += len(values)

    def span(self, start: int, stop: int) -> NDArray[np.float32]:
        """A copy, blank where the series is forgotten or has not happened yet."""
        out = np.full(max(stop - start, 0), self._blank, np.float32)
        first, last = max(start, self.end - self._kept), min(stop, self.end)
        if first < last:
            shift = self._used - self.end
            out[first - start : last - start] = self._values[first + shift : last + shift]
        return out


class AudioBuffer:
    def __init__(self) -> None:
        self.samples = Track(KEPT_FRAMES * FRAME)
        self.levels = Track(blank=SILENT)
        self.commands: deque[tuple[int, int]] = deque(maxlen=16)
        """The spans of the latest commands: they are no part of the room's noise."""
        self._origin = 0.0

    @property
    def now(self) -> int:
        """The number of frames so far."""
        return self.levels.end

    def extend(self, sound: Samples, at: float) -> None:
        """Add whole frames of sound that ended at time `at`."""
        self.samples.extend(sound)
        with_lead_in = self.samples.span((self.now - 1) * FRAME, self.samples.end)
        self.levels.extend(frame_levels(with_lead_in))
        self._origin = at - self.samples.end / LISTENING_RATE

    def sound(self, start: int, stop: int) -> Samples:
        return self.samples.span(start * FRAME, min(stop, self.now) * FRAME)

    def time(self, frame: int) -> float:
        """A frame's time on the microphone's clock."""
        return round(self._origin + max(frame, 0) * FRAME / LISTENING_RATE, 3)
