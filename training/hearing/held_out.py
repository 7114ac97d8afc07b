"""How a model does on real people whom it was never trained on, always in the same noise."""

import copy
import random
from statistics import fmean

import torch

from testkit.material import RATE, at_level
from training.layers import FAST
from training.speech.batches import Batches
from training.speech.utterances import Utterance


def batches(stock):
    short = [clip for clip in stock.held_out if len(clip.sound) < 6 * RATE]
    said = (Utterance(clip.text, at_level(clip.sound * 1.0, 1)) for clip in short)
    return Batches(stock, 0).of(said)


def figures(model, batches):
    """The first of them is the one by which models are chosen."""
    model = copy.deepcopy(model).eval().to(FAST)
    with torch.no_grad():
        each = [model.loss(batch, random.Random(0))[1] for batch in batches]
    return {name: round(fmean(figures[name] for figures in each), 4) for name in each[0]}
