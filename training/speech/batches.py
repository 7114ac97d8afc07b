"""An endless supply of batches: speech in a new voice, room and noise every time."""

import random
from typing import NamedTuple

import numpy as np

from testkit.material import RATE, at_level, through
from training.speech.rooms import WORDLESS, Surroundings, coloured, stretched
from training.speech.utterances import Utterance, Utterances
from voicecompanion.hearing.recognisers.ear.network import LEAD_IN, PEAK, STEP, features

BATCH_SECONDS = 60
STREAM_SECONDS = 6
NOISE_ALONE = 0.015


class Batch(NamedTuple):
    bands: np.ndarray
    texts: list[str]
    prompts: list[str]
    unjudged: list[int] | None = None
    """For a stream, the steps before anybody speaks, when it can't tell a player from a film."""

    @property
    def hours(self):
        return self.bands[:, 0].size / 360_000


class Batches:
    def __init__(self, stock, seed, streamed=0.0, easy=False):
        """That share of the batches is `streamed`. An `easy` start has 12 dB less noise."""
        self._streamed, self._easy = streamed, easy
        self._dice, self._rng = random.Random(seed), np.random.default_rng(seed)
        self._draw = Utterances(stock.aligned, stock.sentences, seed).draw
        # Some who talk in the background are synthetic, or a synthetic voice would be a player's.
        clips = enumerate(clip for clip, _ in stock.aligned)
        talk = [clip.sound for n, clip in clips if clip.source == "real" or n % 6 == 0]
        self._around = Surroundings(stock.material, talk, stock.residues, self._rng)

    def __iter__(self):
        while True:
            batches = self.of(self._utterance() for _ in range(300))
            streams = round(len(batches) * self._streamed / (1 - self._streamed))
            batches += [self._streams() for _ in range(streams)]
            self._dice.shuffle(batches)
            yield from batches

    def _utterance(self):
        said = self._draw()
        is_noise = self._dice.random() < NOISE_ALONE
        return Utterance("", 0 * said.sound, said.prompt) if is_noise else said

    def _voice(self):
        """A change of pitch and throat, and of pace apart from that."""
        pitch = self._dice.choice((self._dice.uniform(0.82, 1.3), self._dice.uniform(0.92, 1.1)))
        return pitch, self._dice.uniform(0.82, 1.25) / pitch

    def of(self, utterances):
        """Those of about one length go together."""
        drawn, batches = [], []
        for said in utterances:
            (pitch, pace), lead = self._voice(), round(self._dice.uniform(0.05, 0.6) * RATE)
            said = said._replace(sound=np.pad(stretched(said.sound, pitch), (lead, 0)))
            drawn.append((len(said.sound) / pace + self._dice.uniform(0.1, 0.6) * RATE, said, pace))
        drawn.sort(key=lambda entry: entry[0])
        while drawn:
            steps = -(-int(drawn[-1][0]) // (4 * STEP)) * 4  # few shapes, so few kernels are built
            count = min(BATCH_SECONDS * RATE // (steps * STEP), 30)
            alike = [each for each in drawn[-count:] if each[0] > 0.6 * drawn[-1][0]]
            del drawn[-len(alike) :]
            if len(alike) > count // 3:
                bands = np.stack([self._heard(said, steps, pace) for _, said, pace in alike])
                texts, _, prompts = zip(*(said for _, said, _ in alike), strict=True)
                batches.append(Batch(bands, list(texts), list(prompts)))
        return batches

    def _streams(self):
        steps, rows = STREAM_SECONDS * RATE // STEP, []
        for _ in range(BATCH_SECONDS // STREAM_SECONDS):
            (pitch, pace), words = self._voice(), []
            lead = self._dice.uniform(0, 1.3) * RATE
            sound = np.zeros(round(lead * pace), np.float32)
            for _ in range(6):
                text, speech, _ = self._draw()
                speech = stretched(speech, pitch) * 10 ** self._dice.uniform(-0.12, 0.12)
                if (len(sound) + len(speech)) / pace < (steps - 5) * STEP:
                    gap = round(self._dice.uniform(0.1, 1) * RATE)
                    sound, words = np.concatenate([sound, np.pad(speech, (0, gap))]), [*words, text]
            said = Utterance(" ".join(words), sound)
            rows.append((self._heard(said, steps, pace, True), said.text, int(lead // STEP)))
        bands, texts, unjudged = zip(*rows, strict=True)
        return Batch(np.stack(bands), list(texts), [], list(unjudged))

    def _heard(self, said, steps, pace, streaming=False):
        rng, around = self._rng, self._around
        length = LEAD_IN + round(steps * STEP * pace) + 320
        if said.text:
            speech = np.pad(said.sound, (LEAD_IN, length))[:length] + np.float32(1e-6)
            noise, has_voices = around.noise(length)
            loudest = 6 if has_voices else -1
            below = rng.uniform(loudest, 19) if rng.random() < 0.68 else rng.uniform(19, 45)
            sound = at_level(through(speech, around.room())[:length], 1)
            sound += noise * 10 ** (-(below + 12 * self._easy) / 20)
        else:
            sound, _ = around.noise(length, WORDLESS)
        sound += rng.standard_normal(length, np.float32) * 10 ** -rng.uniform(1.8, 3.5)
        if rng.random() < 0.15:  # a poor microphone
            sound = coloured(np.tanh(sound / rng.uniform(1.5, 6)), rng, 4)
        if streaming:
            sound = at_level(sound, 10 ** rng.uniform(-2.7, -0.7))
        else:
            sound *= PEAK / np.abs(sound).max() * rng.uniform(0.7, 1.4)
        bands = features(sound.astype(np.float32))
        frames = np.minimum(np.arange(4 * steps + 3) * pace, bands.shape[1] - 1)
        bands = bands[:, frames.astype(int)]
        for first in rng.integers(80, size=rng.integers(3)):
            hidden = bands[first : first + rng.integers(1, 10)]
            hidden[:] = hidden.mean()
        return bands
