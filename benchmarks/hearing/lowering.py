"""A media player that is turned down after the wake word, as `--follow` does it."""

from dataclasses import replace

from testkit.material import RATE
from voicecompanion.runtime.film_link import STAYS_LOW_SECONDS

LOWERED = 10 ** (-15 / 20)
LAG_SECONDS = 0.25
"""An allowance for the command's way to the player, and for the player's own buffer."""


class Player:
    def __init__(self, scene):
        self._film = scene.background
        self._since = self._until = -1.0
        self.lowerings = 0

    def __call__(self, stretch, listener):
        if listener.is_called:
            if stretch.at > self._until:
                self._since = stretch.at + LAG_SECONDS
                self.lowerings += 1
            self._until = stretch.at + STAYS_LOW_SECONDS
        if not self._since <= stretch.at <= self._until:
            return stretch
        end = round(stretch.at * RATE)
        film = self._film[end - len(stretch.mic) : end]
        return replace(stretch, mic=stretch.mic - (1 - LOWERED) * film)
