"""The log-mel spectrogram of Whisper, and so of the ear and the transcriber."""

from functools import cache

import numpy as np

from voicecompanion.audio.samples import LISTENING_RATE, Samples

_WINDOW, _HOP, _BANDS = 400, 160, 80
_TAPER = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


@cache
def _filters() -> Samples:
    """Slaney's mel scale: linear to 1 kHz (15 mels), logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(LISTENING_RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    bins = np.fft.rfftfreq(_WINDOW, 1 / LISTENING_RATE)
    triangles = [np.interp(bins, edges[i : i + 3], [0, 1, 0]) for i in range(_BANDS)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


def mel_bands(sound: Samples) -> Samples:
    """The decimal logarithm of 80 bands' power, for each whole 25 ms window, 10 ms apart."""
    frames = np.lib.stride_tricks.sliding_window_view(sound, _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(frames * _TAPER)) ** 2
    # einsum, not @: BLAS would leave a thread spinning on another core after each call.
    bands = np.einsum("bf,tf->bt", _filters(), power)
    return np.asarray(np.log10(np.maximum(bands, 1e-10)), np.float32)
