"""Guests' phrases, spoken across a room. Unlike the typed trial, it needs SciPy and voices."""

import numpy as np

from testkit.hearing.scenes import add, spoken
from testkit.phrases import mark
from testkit.speakers import VOICES, say
from voicecompanion.grammar import fold
from voicecompanion.heard import Speech
from voicecompanion.hearing.listener import Listener


def aloud(cases, material, below, engine):
    """A record of each case, said after the wake word by each voice in turn, over a film."""
    rooms, voices, records = list(material.rooms("near").values()), VOICES[material.half], []
    for n, case in enumerate(cases):
        rng, sound = np.random.default_rng(n), say(f"Referee, {case['say']}", voices[n % 3])
        scene = spoken([(sound, "", "", {})], rooms[n % len(rooms)], rng, gaps=(0.5, 0.6))
        add(scene, material.film(len(scene.mic), rng), rooms[(n + 1) % len(rooms)], below)
        records.append(_marked(case, scene, engine))
    return records


def _marked(case, scene, engine):
    """The record also tells whether the listener wrote it down `word for word`, and was sure."""
    listener, results = Listener(engine, "referee"), []

    def answer(loop):
        # Not through the loop, which would start timers that the plain command's referee has not.
        replies = []
        listener.offer(loop.referee.grammar())
        for stretch in scene.stretches():
            for result in listener.hear(stretch):
                results.append(result)
                replies.append(loop.referee.hear(result))
                listener.offer(loop.referee.grammar())
        return [reply for reply in replies if reply]

    record = mark(case, answer)
    match results:
        case [Speech(readings=[(text, probability), *_])] if probability > 0.9:
            return record | {"word for word": fold(text) == fold(case["say"])}
    return record | {"word for word": False}
