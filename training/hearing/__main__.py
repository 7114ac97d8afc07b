"""Make the ear and the transcriber. Every stage keeps its work, and goes on from there."""

import argparse
import math
import os
import shutil
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each core has a process of its own

import torch

from training.hearing import stages
from training.hearing.ear import Ear
from training.hearing.transcriber import Transcriber
from training.speech.stock import FULL, TRIAL, Stock
from voicecompanion.hearing import recognisers

PACKAGE = Path(recognisers.__file__).parent
HOURS = {"ear": 120, "transcriber": 262}
"""Of sound, in all."""
TRIAL_HOURS = 0.06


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

    def install(self):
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
