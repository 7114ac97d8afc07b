"""What the echo canceller leaves of a film and of the referee's voice."""

import numpy as np

from testkit.hearing.scenes import HISS, Scene, add_film_with_feed, add_referee
from testkit.material import RATE
from training.speech.rooms import invented_room
from voicecompanion.hearing.echo.canceller import Canceller

SECONDS, LEARNING = 40, 4
"""The length of a scene, and of its start, in which little is cancelled yet."""


def left_over(material, lines, seed):
    """The residue of one scene, in which the referee says some of the synthetic `lines`."""
    rng = np.random.default_rng(seed)
    rooms = [invented_room(rng) for _ in range(3)]
    scene = Scene(rng.normal(0, HISS, SECONDS * RATE).astype(np.float32))
    add_film_with_feed(scene, material, rooms, rng)
    starts = np.arange(1, SECONDS - 6, rng.uniform(5, 13))
    said = [(at, lines[rng.integers(len(lines))].sound.astype(np.float32), "") for at in starts]
    canceller, stretches = Canceller(), add_referee(scene, said, rooms[2]).stretches()
    blocks = [cleaned.sound for stretch in stretches for cleaned in canceller.clean(stretch)]
    return np.concatenate(blocks)[LEARNING * RATE :]
