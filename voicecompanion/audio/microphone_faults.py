"""A microphone's channels as one, and the faults of its signal that would spoil hearing."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicecompanion.audio.samples import Samples

WINDOW_SECONDS = 0.1
FULL_SCALE = 0.98
OVERSHOOT = 1.5
"""The most that a lossy codec rings above a clipped peak. Higher floats were never clipped."""
CLIPPED_SHARE = 0.02
CLIPPED_WINDOWS, AMONG_WINDOWS = 6, 100
"""How many windows must clip, among how many. A clap or a slammed door, or two, is no fault."""
CANCELLED = 0.2
"""The sum's power over the channels' own: 2 for a like pair, and 1 for an unrelated one."""
AUDIBLE_POWER = 1e-6
CANCELLED_SECONDS = 0.3
MEMORY_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Fault:
    kind: str
    fact: str
    remedy: str


CLIPPING = Fault(
    "microphone-clipping",
    "the microphone is clipping, so commands may be misheard.",
    "Turn down its level in the sound settings, or move it away from the loudspeakers.",
)
CANCELLING = Fault(
    "microphone-cancelling",
    "the stereo channels cancel each other, so only the louder one is used.",
    "One is inverted, as by a balanced lead in a stereo socket. Use a mono lead or input.",
)


class MicrophoneCheck:
    """A watch on one microphone's signal. `found` is told of each fault once.

    Clipping is no fault for as long as `turn_down` says that it has lowered the level.
    """

    def __init__(
        self, found: Callable[[Fault], None], turn_down: Callable[[], bool] = lambda: False
    ) -> None:
        self._found, self._turn_down = found, turn_down
        self._told: set[Fault] = set()
        self._window_seconds = self._clipped_seconds = self._peak = 0.0
        self._clipped: deque[bool] = deque(maxlen=AMONG_WINDOWS)
        self._powers = np.zeros(0)
        self._power_of_sum = self._cancelled_seconds = 0.0
        self._kept: int | None = None

    def mono(self, samples: Samples, rate: int) -> Samples:
        """One channel from (frames, channels), which must last a tenth of a second at most."""
        self._look_for_clipping(samples, rate)
        channels = samples.shape[1]
        if channels != len(self._powers):
            self._powers, self._power_of_sum, self._kept = np.zeros(channels), 0.0, None
        if channels == 1 or self._kept is not None:
            return np.ascontiguousarray(samples[:, self._kept or 0])
        total: Samples = np.einsum("fc->f", samples)
        if not self._is_cancelled(samples, total, len(samples) / rate):
            return total / np.float32(channels)
        loudest = int(self._powers.argmax())
        if self._cancelled_seconds >= CANCELLED_SECONDS:
            self._kept = loudest
            self._tell(CANCELLING)
        return np.ascontiguousarray(samples[:, loudest])

    def _look_for_clipping(self, samples: Samples, rate: int) -> None:
        sizes = np.abs(samples)
        if (peak := float(sizes.max(initial=0))) > FULL_SCALE:
            self._peak = max(self._peak, peak)
            self._clipped_seconds += int((sizes > FULL_SCALE).sum(axis=0).max()) / rate
        self._window_seconds += len(samples) / rate
        if self._window_seconds > 0.99 * WINDOW_SECONDS:
            share = self._clipped_seconds / self._window_seconds
            self._clipped.append(share > CLIPPED_SHARE and self._peak < OVERSHOOT)
            self._window_seconds = self._clipped_seconds = self._peak = 0.0
            if sum(self._clipped) >= CLIPPED_WINDOWS:
                self._clipped.clear()
                if not self._turn_down():
                    self._tell(CLIPPING)

    def _is_cancelled(self, samples: Samples, total: Samples, seconds: float) -> bool:
        powers, fading = np.einsum("fc,fc->c", samples, samples), 1 - seconds / MEMORY_SECONDS
        self._powers = self._powers * fading + powers
        self._power_of_sum = self._power_of_sum * fading + float(np.einsum("f,f", total, total))
        if self._power_of_sum >= CANCELLED * self._powers.sum():
            self._cancelled_seconds = 0.0
            return False
        if powers.max() > AUDIBLE_POWER * len(samples):
            self._cancelled_seconds += seconds
        return True

    def _tell(self, fault: Fault) -> None:
        if fault not in self._told:
            self._told.add(fault)
            self._found(fault)
