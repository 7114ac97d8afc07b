"""Make the ear and the transcriber. Every stage keeps its work, and goes on from there."""

import argparse
import json
import math
import os
import shutil
import zlib
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each core has a process of its own

import numpy as np
import torch
import yaml

from training.hearing import fitting, mistakes, observing, stages
from training.hearing.ear import Ear
from training.hearing.rehearsals import ORDER, Rehearsal
from training.hearing.transcriber import Transcriber
from training.phrases.mishearing import MISTAKES
from training.speech.rooms import Surroundings
from training.speech.stock import FULL, TRIAL, Stock
from training.workshop import in_parts
from voicecompanion.downloads.model import digest
from voicecompanion.hearing import recognisers
from voicecompanion.hearing.recognisers.engine import EarEngine
from voicecompanion.hearing.recognisers.transcriber.decoding import FOLDER, shipped_transcriber
from voicecompanion.hearing.recognisers.weighing import WEIGHTS
from voicecompanion.understanding import classifier

PACKAGE = Path(recognisers.__file__).parent
HOURS = {"ear": 120, "transcriber": 262}
"""Of sound, in all."""
TRIAL_HOURS = 0.06
MISHEARD_LINES = 3000
SCENES, TRIAL_SCENES = 14 * len(ORDER), 7
"""Of the rehearsals."""


class Build:
    def __init__(self, options):
        self._options, self._work = options, options.work
        size = TRIAL if options.trial else FULL
        self._stock = Stock(options.shared, options.work, options.cores, size)

    def speak(self):
        """Have the synthetic voices say their lines, and find each word in all the speech."""
        stock = self._stock
        print(f"{len(stock.aligned)} clips, {len(stock.synthetic)} of them synthetic.")
        print(f"{len(stock.sentences)} more sentences, and {len(stock.residues)} echoes.")

    def ear(self):
        self._train("ear", Ear())

    def transcriber(self):
        self._train("transcriber", Transcriber(self._stock))

    def mistakes(self):
        """Collect the mistakes of the transcriber in the package, for training/phrases."""
        stock, count = self._stock, 20 if self._options.trial else MISHEARD_LINES
        talk = [clip.sound for clip in stock.held_out]
        around = Surroundings(stock.material, talk, stock.residues, np.random.default_rng(0))
        hear = partial(mistakes.heard, around=around, work=self._work)
        folder = self._work / f"heard-{digest(FOLDER / 'encoder.onnx')[:8]}"
        table = mistakes.table(in_parts(folder, count, hear, self._options.cores))
        listed = yaml.safe_dump(table, default_flow_style=None, sort_keys=False, width=100)
        (self._work / MISTAKES.name).write_text(f"# {mistakes.__doc__}\n{listed}", "utf-8")

    def weigh(self):
        """Fit the weights for the models in the package, so `install` those first."""
        cores, count = self._options.cores, TRIAL_SCENES if self._options.trial else SCENES
        folder = self._work / f"weighed-{_what_listens()}"

        def follow(number):
            return observing.followed(Rehearsal(self._stock, number, self._work))

        def observe(number):
            engine = EarEngine(shipped_transcriber())
            return [observing.observed(each, engine) for each in followed[number]]

        self.speak()  # before the cores fork
        followed = in_parts(folder / "followed", count, follow, cores, 7)
        observed = in_parts(folder / "observed", count, observe, cores, 7)
        weights = fitting.fit([each for scene in observed for each in scene])
        (self._work / WEIGHTS.name).write_text(json.dumps(weights, indent=1) + "\n", "utf-8")

    def install(self):
        for kept in (kept for kept in (WEIGHTS, MISTAKES) if (self._work / kept.name).exists()):
            shutil.copyfile(self._work / kept.name, kept)
        for name in ("ear", "transcriber"):
            for made in self._work.glob(f"{name}/*.onnx"):
                shutil.copyfile(made, PACKAGE / name / made.name)

    def _train(self, name, model):
        options, shipped = self._options, PACKAGE / name
        hours = options.hours or (TRIAL_HOURS if options.trial else HOURS[name])
        self.speak()  # before the cores fork
        stages.train(
            model,
            self._stock,
            self._work / name,
            hours,
            options.minutes,
            options.cores,
            shipped if shipped.is_dir() and not options.afresh else None,
        )


def _what_listens():
    """A name that changes with the models or the code that an observation depends on."""
    kinds = (file for kind in ("py", "onnx") for file in PACKAGE.parent.rglob(f"*.{kind}"))
    files = [*sorted(kinds), classifier.MODEL, Path(observing.__file__)]
    return f"{zlib.crc32(''.join(map(digest, files)).encode()):08x}"


def main():
    names = [name for name in vars(Build) if not name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m training.hearing", description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds speech/ and audio/")
    parser.add_argument("work", type=Path, help="a folder for the stages' work: 5 GB")
    parser.add_argument("stages", nargs="+", choices=names)
    parser.add_argument("--afresh", action="store_true", help="start from Whisper, not our files")
    parser.add_argument("--hours", type=float, help="of sound in all, with what the model has had")
    parser.add_argument("--minutes", type=float, default=math.inf, help="stop training after that")
    parser.add_argument("--trial", action="store_true", help="a minute's worth, on a few voices")
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if not (options.shared / "speech" / "labels.tsv").is_file():
        parser.error(f"{options.shared} has no speech/labels.tsv: see training/hearing/README.md")
    torch.set_num_threads(1)
    options.work.mkdir(parents=True, exist_ok=True)
    build = Build(options)
    for stage in options.stages:
        print(f"== {stage}", flush=True)
        getattr(build, stage)()


if __name__ == "__main__":
    main()
