"""Speech with its text: read from the real recordings, or made by the synthetic voices."""

import csv
import itertools
import random
import zlib
from typing import NamedTuple

import numpy as np
import soundfile

from training.speech import texts, voices
from training.speech.lexicon import written
from training.workshop import saved

LINES_A_SPEAKER = 10
VOICES = {"piper": voices.piper, "espeak": voices.espeak, "kokoro": voices.kokoro}


class Clip(NamedTuple):
    source: str
    """A synthetic engine, or "real"."""
    speaker: str
    opener: str
    """A call that comes before the text, to the referee or not. Most have none."""
    text: str
    sound: np.ndarray
    """The speech, in 16-bit samples."""

    @property
    def words(self):
        return f"{self.opener} {self.text}".split()


def _samples(sound):
    return (sound * (32000 / max(np.abs(sound).max(), 1e-4))).astype(np.int16)


def labels(speech):
    with (speech / "labels.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def is_held_out(file):
    """Whether this is the one file of real speech in twenty that is never trained on."""
    return zlib.crc32(file.encode()) % 20 == 0


def prose(speech):
    return [written(row["text"]) for row in labels(speech) if not is_held_out(row["file"])]


def real(speech, work, files=()):
    def decode(name, rows):
        sound = soundfile.read(speech / name, dtype="float32")[0]
        parts = ((row["text"], sound[int(row["start"]) : int(row["end"])]) for row in rows)
        return [Clip("real", name, "", written(text), _samples(part)) for text, part in parts]

    by_file = itertools.groupby(labels(speech), lambda row: row["file"])
    return [
        clip
        for name, rows in by_file
        if name in files or not files
        for clip in saved(work / "real" / name, lambda n=name, r=rows: decode(n, r))
    ]


def punctuated(opener, text, rng):
    end = "?" if text.startswith(("what", "who", "how")) else rng.choice("..!")
    return (f"{opener}{rng.choice((', ', ', ', ' '))}" if opener else "") + text + end


def speaker(engine, number, prose, work):
    """The lines of one synthetic speaker."""
    name = f"{engine}-{number}"
    rng = random.Random(name)
    say = VOICES[engine](rng, work)
    lines = [texts.line(rng, prose) for _ in range(LINES_A_SPEAKER)]
    return [Clip(engine, name, *line, _samples(say(punctuated(*line, rng)))) for line in lines]
