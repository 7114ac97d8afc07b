"""Rebuild the classifier from every game's corpus."""

import argparse
import os
import random
from itertools import islice
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import torch

from training.phrases import learning, model, tuning
from training.phrases.examples import Examples
from training.phrases.mishearing import garbled
from voicecompanion.understanding.classifier import MODEL

MISHEARD, GARBLED = 0.1, 0.025


def main():
    parser = argparse.ArgumentParser(prog="python -m training.phrases", description=__doc__)
    parser.add_argument("--examples", type=int, default=480_000)
    parser.add_argument("--to", type=Path, default=MODEL, help="default: the package's own file")
    options = parser.parse_args()
    torch.set_num_threads(1)
    source, dice = Examples(seed=0, misheard=MISHEARD), random.Random(0)
    examples = list(islice(source, round(options.examples * (1 - GARBLED))))
    examples += list(islice(garbled(examples, dice), options.examples - len(examples)))
    dice.shuffle(examples)
    model.export(*learning.train(source, examples), options.to)
    if options.to == MODEL:
        print(tuning.report())


if __name__ == "__main__":
    main()
