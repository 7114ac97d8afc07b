"""The sound in a file, a second at a time: (frames, channels), and their rate.

libsndfile reads the plain sound files. It knows some that FFmpeg does not, and reports damage to a
FLAC or an MP3 that FFmpeg passes over. FFmpeg reads the rest: phones' recordings, and films.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import soundfile

from voicecompanion.audio.samples import Samples
from voicecompanion.errors import InputError

if TYPE_CHECKING:
    from av import AudioFrame

FORMATS = "Recordings may be WAV, FLAC, MP3, Ogg, M4A or WebM, or a film such as an MP4 or MKV."
RATES = range(1000, 768_001)
LONGEST_DELAY_SECONDS = 600
# FFmpeg is handed the open file and may open nothing itself, so a playlist's entries are refused.
_NOTHING_ELSE = {"protocol_whitelist": "none"}


class _ForwardOnly(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, and each seek drops sound from an MP3."""
        return False


def decode(path: Path, *, as_feed: bool) -> Iterator[tuple[Samples, int]]:
    """As a feed, a film's surround sound is mixed down to stereo, as a television would mix it."""
    # libsndfile takes anything called ".mp3" for one, so it is not told that name.
    source = os.open(path, os.O_RDONLY) if path.suffix.lower() == ".mp3" else os.fsencode(path)
    try:
        with _decoder_silenced():
            file = _ForwardOnly(source)
    except (soundfile.SoundFileError, TypeError):
        return _with_ffmpeg(path, as_feed)
    return _with_libsndfile(path, file)


def _with_libsndfile(path: Path, file: soundfile.SoundFile) -> Iterator[tuple[Samples, int]]:
    with file:
        rate = _checked(path, file.samplerate)
        while True:
            try:
                with _decoder_silenced(file.format == "MP3"):
                    samples = file.read(rate, dtype="float32", always_2d=True)
            except soundfile.SoundFileError as error:
                raise _damaged(path) from error
            if not len(samples):
                return
            yield samples, rate


def _with_ffmpeg(path: Path, as_feed: bool) -> Iterator[tuple[Samples, int]]:
    import av  # 15 MB, which a game that reads no such file never needs

    unknown = InputError(f"{path} is corrupt, or not a recording. {FORMATS}")
    with path.open("rb") as file:
        try:
            container = av.open(file, "r", options=_NOTHING_ELSE, metadata_errors="replace")
        except (av.FFmpegError, OSError) as error:  # a damaged header can ask for any seek
            raise unknown from error
        with container:
            track = container.streams.best("audio")
            if track is None and container.format.name.startswith(("mov", "matroska", "avi")):
                raise InputError(f"{path} holds no sound.")
            if not (isinstance(track, av.AudioStream) and track.codec_context and track.rate):
                raise unknown
            rate = _checked(path, track.rate)
            # A film's sound may begin after its picture.
            begins = float((track.start_time or 0) * (track.time_base or 0))
            delay = min(begins - (container.start_time or 0) / av.time_base, LONGEST_DELAY_SECONDS)
            channels = min(track.channels, 2) if as_feed else track.channels
            for left in range(round(delay * rate), 0, -rate):
                yield np.zeros((min(left, rate), channels), np.float32), rate
            try:
                for frame in _evened(container.decode(track), rate, as_feed):
                    samples = np.asarray(frame.to_ndarray(), np.float32)
                    yield samples.reshape(frame.samples, -1), rate
            except av.FFmpegError as error:
                raise _damaged(path) from error


def _evened(frames: "Iterator[AudioFrame]", rate: int, as_feed: bool) -> "Iterator[AudioFrame]":
    """As floats at one rate. A broadcast may change its rate and channels on the way."""
    from av import AudioResampler

    forms = groupby(frames, lambda f: (f.layout.nb_channels, f.layout.name, f.format.name, f.rate))
    for (channels, *_), run in forms:
        layout = "stereo" if as_feed and channels > 2 else None
        resampler = AudioResampler("flt", layout, rate, frame_size=rate)
        for frame in run:
            yield from resampler.resample(frame)
        yield from resampler.resample(None)


def _checked(path: Path, rate: int) -> int:
    if rate not in RATES:
        raise InputError(f"{path} is corrupt: it claims a rate of {rate} Hz.")
    return rate


def _damaged(path: Path) -> InputError:
    return InputError(f"{path} is corrupt or cut short: it can't be decoded.")


@contextmanager
def _decoder_silenced(needed: bool = True) -> Iterator[None]:
    """The MP3 decoder prints its own complaints, from C, on top of our one message."""
    if not needed or sys.stderr is None:
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
