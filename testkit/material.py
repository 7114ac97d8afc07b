"""Real recordings, split in two, and the rooms and films that are made from them."""

import csv
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import oaconvolve

from voicecompanion.audio.samples import LISTENING_RATE as RATE

NEAR_ROOMS = 7


@cache
def read(path):
    return soundfile.read(path, dtype="float32")[0]


def level(sound):
    """The RMS of the 20 ms frames that are within 20 dB of the loudest."""
    frame = RATE // 50
    power = np.mean(sound[: len(sound) // frame * frame].reshape(-1, frame) ** 2, axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean()))


def at_level(sound, rms):
    return (sound * (rms / level(sound))).astype(np.float32)


def trim(sound, within=35, margin=0.0):
    """Without the silence at either end, so that the end of speech is known.

    A recording's own noise calls for a smaller `within`, and then a `margin` of seconds keeps
    faint consonants.
    """
    frame = RATE // 100
    power = np.mean(sound[: len(sound) // frame * frame].reshape(-1, frame) ** 2, axis=1)
    loud = np.flatnonzero(power > power.max() / 10 ** (within / 10))
    kept = round(margin * RATE)
    return sound[max(loud[0] * frame - kept, 0) : (loud[-1] + 1) * frame + kept]


def through(sound, response):
    return oaconvolve(sound, response).astype(np.float32)


class Material:
    """One half of the speakers, noises and rooms: "tune" sets thresholds, "report" is held out."""

    def __init__(self, folder, half="report"):
        self.folder = Path(folder)
        self.half = half

    def rows(self, kind):
        with (self.folder / kind / "labels.tsv").open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        return [row | {"path": self.folder / kind / row["file"]} for row in rows]

    def mine(self, kind):
        """This half's clips. No speaker is in both halves."""
        rows = self.rows(kind)
        column = "speaker" if "speaker" in rows[0] else "file"
        names = sorted({row[column] for row in rows}, key=lambda name: zlib.crc32(name.encode()))
        kept = set(names[self.half == "tune" :: 2])
        return [row for row in rows if row[column] in kept]

    def rooms(self, distance="near"):
        """Impulse responses by name. The far rooms are never tuned on."""
        rows = sorted(self.rows("rooms"), key=lambda row: -float(row["c50_db"]))
        near = rows[:NEAR_ROOMS][self.half == "tune" :: 2]
        chosen = near if distance == "near" else rows[NEAR_ROOMS:]
        return {row["path"].stem: read(row["path"]) for row in chosen}

    def reel(self, kind, samples, rng):
        """Clips end to end in a random order, with no pause."""
        paths, clips, length = [row["path"] for row in self.mine(kind)], [], 0
        while length < samples:
            clips.append(read(paths[rng.integers(len(paths))]))
            length += len(clips[-1])
        return np.concatenate(clips)[:samples]

    def tracks(self, samples, rng):
        """A film's talk and its action, the second at half the amplitude of the first."""
        talk, action = (
            at_level(self.reel(kind, samples, rng), 0.05) for kind in ("talk", "action")
        )
        return talk, action / 2

    def film(self, samples, rng):
        return sum(self.tracks(samples, rng))
