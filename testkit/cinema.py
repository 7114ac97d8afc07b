"""A living room with a film on, made a minute at a time so that it can last for hours."""

import numpy as np

from testkit.material import RATE, at_level, level, through

SPEECH_LEVEL = 0.05
REEL = 60 * RATE


class Cinema:
    """The film and the players each reach the microphone through a different near room."""

    def __init__(self, material, decibels, seed):
        """The players are `decibels` above the film."""
        self._material = material
        self._rng = np.random.default_rng(seed)
        self._film_level = SPEECH_LEVEL / 10 ** (decibels / 20)
        rooms = list(material.rooms().values())
        self._screen, self._sofa = (rooms[n] for n in self._rng.permutation(len(rooms))[:2])
        self._left = np.zeros((2, 0), np.float32)

    def film(self, samples):
        """The film's next stretch, at the microphone."""
        return self.film_and_feed(samples)[0]

    def film_and_feed(self, samples):
        """The same, and as it left the television."""
        while self._left.shape[1] < samples:
            feed = self._material.film(REEL, self._rng)
            heard = through(feed, self._screen)[:REEL]
            reel = np.stack([heard, feed]) * np.float32(self._film_level / level(heard))
            self._left = np.concatenate([self._left, reel], axis=1)
        sound, self._left = self._left[:, :samples], self._left[:, samples:]
        return sound

    def quiet(self, samples):
        """The film is off: a hiss 30 dB below the players."""
        return self._rng.normal(0, SPEECH_LEVEL / 10**1.5, samples).astype(np.float32)

    def voice(self, speech):
        """At the microphone, with half a second of the room's echo after it."""
        return at_level(through(speech, self._sofa)[: len(speech) + RATE // 2], SPEECH_LEVEL)
