"""The live room as the listener needs it: microphone, film feed and our own sound together."""

import threading
from collections import deque
from collections.abc import Callable

import numpy as np
import soxr

from voicecompanion.audio.echo_sync import EchoSync
from voicecompanion.audio.microphone_faults import Fault, MicrophoneCheck
from voicecompanion.audio.samples import LISTENING_RATE, STRETCH, Block, Samples, Stretch, decibels

MOST_BACKLOG_SECONDS = 4.0
KEPT_SECONDS = 1.0
FEED_LEAD_SECONDS = 0.07
"""How long the microphone waits, since a wired feed and its echo arrive almost together."""


class Capture:
    """The room's sound, in a bounded queue. Devices' threads add to it; one thread takes."""

    def __init__(
        self,
        found: Callable[[Fault], None] = lambda fault: None,
        turn_down: Callable[[], bool] = lambda: False,
    ) -> None:
        # Both are called on the microphone's thread.
        self._check = MicrophoneCheck(found, turn_down)
        self.feed = EchoSync(lead=FEED_LEAD_SECONDS, most_channels=2)
        self.own = EchoSync(lead=0.0, most_channels=1)
        self._resampler: tuple[int, soxr.ResampleStream] | None = None
        self._partial: Samples = np.zeros(0, np.float32)
        self._waiting: deque[tuple[Samples, float]] = deque()
        self._dropped: deque[float] = deque(maxlen=200)
        self._latest: deque[Samples] = deque([np.zeros(1, np.float32)], maxlen=3)
        self._ready = threading.Condition()

    def add_mic(self, block: Block) -> None:
        if self._resampler is None or self._resampler[0] != block.rate:
            stream = soxr.ResampleStream(block.rate, LISTENING_RATE, 1, vr=True)
            self._resampler = (block.rate, stream)
        fresh = self._resampler[1].resample_chunk(self._check.mono(block.samples, block.rate))
        self._partial = np.concatenate([self._partial, fresh])
        while len(self._partial) >= STRETCH:
            mic, self._partial = self._partial[:STRETCH], self._partial[STRETCH:]
            with self._ready:
                self._latest.append(mic)
                self._waiting.append((mic, block.at - len(self._partial) / LISTENING_RATE))
                if self._backlog() > MOST_BACKLOG_SECONDS:
                    while self._backlog() > KEPT_SECONDS:
                        self._dropped.append(self._waiting.popleft()[1])
                self._ready.notify()

    def take(self, patience: float) -> Stretch | None:
        """The next tenth of a second, or None if the microphone gave nothing in time."""
        with self._ready:
            if not self._ready.wait_for(lambda: self._waiting, patience):
                return None
            mic, at = self._waiting.popleft()
            dropped, backlog = list(self._dropped), self._backlog()
            self._dropped.clear()
        for then in dropped:  # dropping the same from all three keeps the echoes aligned
            self.feed.take(STRETCH, then)
            self.own.take(STRETCH, then)
        feed, own = self.feed.take(STRETCH, at), self.own.take(STRETCH, at)
        return Stretch(mic, feed, None if own is None else own[:, 0], at, backlog, bool(dropped))

    def peak(self) -> float:
        """The microphone's peak in the last moments, in dB against full scale."""
        with self._ready:
            return decibels(np.abs(np.concatenate(self._latest)).max(keepdims=True))

    def _backlog(self) -> float:
        return len(self._waiting) * STRETCH / LISTENING_RATE
