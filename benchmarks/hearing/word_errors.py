"""Real people's words, written down with no grammar and no prompt."""

import jiwer
import numpy as np

from testkit.hearing.scenes import add, spoken
from testkit.material import RATE, read
from training.speech.lexicon import written
from voicecompanion.grammar import fold
from voicecompanion.hearing.recognisers.transcriber.decoding import shipped_transcriber
from voicecompanion.hearing.recognisers.transcriber.guides import Freely

LONGEST = 8 * RATE


def ours(sound):
    model = shipped_transcriber()
    heard = model.hear(sound)
    found = model.search(heard, model.begin(heard, model.tokens.opening("")), [Freely()])
    return model.tokens.decode(max(found, key=found.get, default=()))


def word_errors(material, below, recognise):
    """Of the short read passages, each across a room over a film."""
    rows = [row for row in material.mine("talk") if len(read(row["path"])) <= LONGEST]
    rooms, texts = list(material.rooms().values()), []
    for n, row in enumerate(rows):
        rng, clip = np.random.default_rng(n), (read(row["path"]), "", "", {})
        scene = spoken([clip], rooms[n % len(rooms)], rng, lead=0.3, gaps=(0, 0))
        add(scene, material.film(len(scene.mic), rng), rooms[(n + 1) % len(rooms)], below)
        sound = scene.mic[: round((scene.said[0].end + 0.3) * RATE)]
        texts.append((row["text"], recognise(sound * (0.5 / np.abs(sound).max()))))
    said, heard = ([fold(written(text)) for text in each] for each in zip(*texts, strict=True))
    return {"word errors": jiwer.wer(said, heard), "words": len(" ".join(said).split())}
