"""Training one model for a while, from wherever it has got to."""

import math
import random
from itertools import islice

import torch

from training.hearing import held_out
from training.hearing.phone_loss import fit_head
from training.learning import Training
from training.speech.batches import Batches

EASY_HOURS, HEAD_BATCHES = 2.5, 16
"""How a model starts from Whisper: its head is fitted, and then all of it in little noise."""
CHECKED_EVERY = 20
"""Minutes."""


def begin(model, stock, folder, hours, cores):
    """Start from Whisper. Gives the hours of sound that this took."""
    model.from_whisper()
    easy, hours = lambda seed: Batches(stock, seed, easy=True), min(EASY_HOURS, hours / 2)
    with torch.no_grad():
        first = islice(easy(0), round(HEAD_BATCHES * hours / EASY_HOURS) + 1)
        heard = [(model.before_the_head(batch), batch.texts) for batch in first]
    fit_head(model.head, heard, random.Random(0))
    Training(model, folder / "easy.pt", lambda: 0, hours, settles=False).run(easy, cores)
    return hours


def train(model, stock, folder, hours, minutes, cores, shipped=None):
    """Train towards `hours` of sound in all, for at most so many `minutes`.

    It goes on from the checkpoint in `folder`, or else from the `shipped` folder's files, or else
    from Whisper. Whatever does best on the held-out people is left in `folder` as ONNX, unless
    the shipped files did better.
    """

    def start():
        if shipped:
            return model.restore(shipped)["hours"]
        return begin(model, stock, folder, hours, cores)

    folder.mkdir(parents=True, exist_ok=True)
    training, checks = Training(model, folder / "state.pt", start, hours), held_out.batches(stock)
    record = folder / "best"
    best = float(record.read_text()) if record.exists() else math.inf
    if shipped and not record.exists():
        record.write_text(str(best := _cost(training, checks)))
    while minutes > 0 and training.hours < hours:
        spell, minutes = min(minutes, CHECKED_EVERY), minutes - CHECKED_EVERY
        training.run(lambda seed: Batches(stock, seed, model.STREAMED), cores, spell)
        if (cost := _cost(training, checks)) < best:
            training.average.finished().export(folder, {"hours": round(training.hours, 1)})
            record.write_text(str(best := cost))


def _cost(training, checks):
    figures = held_out.figures(training.average.finished(), checks)
    print(f"After {training.hours:.1f} hours, on held-out people: {figures}", flush=True)
    return next(iter(figures.values()))
