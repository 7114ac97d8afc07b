"""Invented rooms and noises, with the tuning half's measured ones among them."""

from functools import partial

import numpy as np
import soxr
from scipy import fft

from testkit.material import RATE, at_level, read, through

LONGEST_ECHO = RATE * 8 // 10
WORDLESS = {"clatter": 9, "action": 9, "steady": 8}
NOISES = {"film": 43, "talk": 13, "babble": 8, "residue": 10} | WORDLESS


def stretched(sound, factor):
    """The sound, higher and shorter by `factor`."""
    return soxr.resample(sound.astype(np.float32), RATE * factor, RATE, "LQ")


def coloured(sound, rng, decibels):
    """The sound through a random equaliser, whose bands vary by about that much."""
    size = fft.next_fast_len(len(sound), real=True)
    mels = np.log1p(fft.rfftfreq(size, 1 / RATE) / 300)
    knots = np.linspace(0, mels[-1], rng.integers(4, 24))
    gains = rng.normal(0, decibels, len(knots)) + rng.normal(0, decibels / 2) * knots
    gains[0] -= rng.uniform(0, 5 * decibels)
    gains[-1] -= rng.uniform(0, 5 * decibels)
    shape = (10 ** (np.interp(mels, knots, gains) / 20)).astype(np.float32)
    return fft.irfft(fft.rfft(sound, size) * shape, size)[: len(sound)]


def invented_room(rng):
    """A direct sound, early reflections, and a tail whose highs die first."""
    times = np.arange(LONGEST_ECHO) / RATE
    rt60, bins = rng.uniform(0.2, 1.0), fft.rfftfreq(LONGEST_ECHO, 1 / RATE)
    noise = rng.normal(size=LONGEST_ECHO)
    density = np.minimum(0.02 + (times / rng.uniform(0.02, 0.09)) ** 2, 1)
    noise *= (rng.random(LONGEST_ECHO) < density) / np.sqrt(density)
    spectrum, tail = fft.rfft(noise), 0
    for low, high, share in ((0, 500, 1.1), (500, 2500, 1), (2500, 8001, rng.uniform(0.5, 1))):
        band = fft.irfft(spectrum * ((bins >= low) & (bins < high)))
        tail += band * 10 ** (-3 * times / (rt60 * share * rng.uniform(0.8, 1.2)))
    tail *= 1 + rng.uniform(0, 2) * np.exp(-times / 0.02)
    tail[: rng.integers(20, 160)] = 0
    tail *= 10 ** (rng.uniform(-8, 12) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return coloured(np.pad(tail, (32, 0)).astype(np.float32), rng, 3.5)


class _Bank:
    """Things that are slow to make. One is made anew every so often."""

    def __init__(self, make, size, uses, rng):
        self._make, self._size, self._uses, self._rng, self._kept = make, size, uses, rng, []

    def draw(self):
        kept, rng = self._kept, self._rng
        if len(kept) < self._size / 8 or rng.random() < 1 / self._uses:
            kept.append(self._make())
            del kept[: -self._size]
            return kept[-1]
        return kept[rng.integers(len(kept))]


class Surroundings:
    def __init__(self, material, talk, residues, rng):
        """Rooms and noises. `talk` is clips of speech, for the film's actors and other guests."""
        self._talk, self._residues, self._rng = talk, residues, rng
        self._action = [read(row["path"]) for row in material.mine("action")]
        self._measured = list(material.rooms().values())
        self.room = _Bank(self._room, 400, 4, rng).draw
        self._beds = {
            kind: _Bank(partial(self._bed, kind), odds * 3, 14, rng)
            for kind, odds in NOISES.items()
        }

    def noise(self, length, kinds=NOISES, afresh=False):
        """One of those kinds of noise, as the microphone has it, and whether voices are in it."""
        odds = np.array(list(kinds.values()))
        kind = self._rng.choice(list(kinds), p=odds / odds.sum())
        bed = self._bed(kind) if afresh else self._beds[kind].draw()
        first = self._rng.integers(max(len(bed) - length, 1))
        return at_level(np.resize(bed[first:], length) + 1e-7, 1), kind not in WORDLESS

    def _room(self):
        rng = self._rng
        if (kind := rng.random()) < 0.15:
            return coloured(np.eye(1, 512, 32, dtype=np.float32)[0], rng, 2)
        if kind < 0.35:
            measured = self._measured[rng.integers(len(self._measured))][:LONGEST_ECHO]
            return coloured(stretched(measured, rng.uniform(0.7, 1.3)), rng, 2.5)
        return invented_room(rng)

    def _bed(self, kind, length=14 * RATE):
        rng = self._rng
        match kind:
            case "residue":
                return coloured(self._residues[rng.integers(len(self._residues))], rng, 3)
            case "film":
                action = self._reel(self._action, length) * 10 ** rng.uniform(-0.7, 0.1)
                sound = self._reel(self._talk, length) + action
            case "talk":
                sound = self._reel(self._talk, length)
            case "babble":
                sound = sum(self._reel(self._talk, length) for _ in range(rng.integers(2, 6)))
            case "clatter":
                sound = self._clatter(length) + self._steady(length) * 10 ** rng.uniform(-1.2, 0)
            case "action":
                sound = self._reel(self._action, length)
            case _:
                sound = self._steady(length)
        return through(sound, self.room())[4000:length]

    def _reel(self, sounds, length):
        rng, parts = self._rng, []
        while sum(map(len, parts)) < length:
            sound = sounds[rng.integers(len(sounds))]
            first = rng.integers(max(len(sound) - RATE, 1))
            part = stretched(sound[first : first + 4 * RATE], rng.uniform(0.85, 1.2))
            parts.append(at_level(np.pad(part, (0, 320)) + 1e-7, 1))
        return np.concatenate(parts)[:length]

    def _steady(self, length):
        return at_level(coloured(self._rng.standard_normal(length, np.float32), self._rng, 7), 1)

    def _clatter(self, length):
        rng, times = self._rng, np.arange(4000) / RATE
        sound = np.zeros(length + len(times), np.float32)
        for at in rng.integers(length, size=1 + rng.poisson(3 * length / RATE)):
            rings = np.sin(2 * np.pi * rng.uniform(300, 7500, (4, 1)) * times).sum(axis=0)
            knock = rings * np.exp(-times / rng.uniform(0.005, 0.08))
            knock += rng.normal(0, 2, len(times)) * np.exp(-times / rng.uniform(0.002, 0.04))
            sound[at : at + len(times)] += knock * 10 ** rng.normal(0, 0.3)
        return at_level(sound, 1)[:length]
