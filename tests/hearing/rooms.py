"""Small scenes that need no recordings: synthetic voices in a synthetic room."""

import numpy as np

from testkit.hearing.scenes import HISS, SPEECH, Scene
from testkit.hearing.scoring import game_grammar, stream
from testkit.material import RATE, at_level
from testkit.speakers import say
from voicecompanion.referee.interpret.dry_run import Heard

grammars = game_grammar
MOVIE, PLACING = "body-count.movie", "body-party.placing"


def response(seed, rt60=0.3):
    """A direct sound, and a decaying tail with half its energy."""
    times = np.arange(round(rt60 * RATE)) / RATE
    tail = np.random.default_rng(seed).normal(size=len(times)) * 10 ** (-3 * times / rt60)
    tail[:80] = 0
    tail *= np.sqrt(0.5 / np.square(tail).sum())
    tail[0] = 1
    return tail.astype(np.float32)


def room(seconds, *speech, voice="rms"):
    """A quiet room with `speech` in it, each of which is (start, text or sound)."""
    mic = np.random.default_rng(0).normal(0, HISS, round(seconds * RATE)).astype(np.float32)
    for start, said in speech:
        sound = at_level(say(said, voice) if isinstance(said, str) else said, SPEECH)
        mic[round(start * RATE) :][: len(sound)] += sound
    return Scene(mic)


def results(engine, scene, context=MOVIE, wake_word="referee"):
    return [result for _, result in stream(scene, engine, grammars, wake_word, context)[0]]


def intents(found):
    return [result.intent for result in found if isinstance(result, Heard)]


def meaning(text, context=MOVIE):
    return grammars(context).parse(text)[0]
