"""Rebuild the classifier from every game's corpus."""

import argparse
import os
from itertools import islice
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import torch

from training.phrases import learning, model, tuning
from training.phrases.examples import Examples
from voicecompanion.understanding.classifier import MODEL


def main():
    parser = argparse.ArgumentParser(prog="python -m training.phrases", description=__doc__)
    parser.add_argument("--examples", type=int, default=280_000)
    parser.add_argument("--to", type=Path, default=MODEL, help="default: the package's own file")
    options = parser.parse_args()
    torch.set_num_threads(1)
    source = Examples(seed=0)
    model.export(*learning.train(source, list(islice(source, options.examples))), options.to)
    if options.to == MODEL:
        print(tuning.report())


if __name__ == "__main__":
    main()
