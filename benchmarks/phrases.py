"""How well guests' own words are understood, typed and spoken.

python -m benchmarks.phrases PHRASES [AUDIO_FOLDER] [--failures]

PHRASES is a JSON list of cases, or a YAML file of sentences by scene: see testkit/phrases.py.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from testkit import phrases
from testkit.hearing.own_words import aloud
from testkit.material import Material
from voicecompanion.downloads import Store
from voicecompanion.hearing.recognisers.choice import open_engine

ROOMS = {"Spoken, quiet room": 30, "Spoken, film 20 dB down": 20}
MEMORY = """
import os
from testkit.usage import megabytes
from voicecompanion.referee.offers.contexts import context_grammar
{libraries}
grammar, text = context_grammar("body-count.seen"), "none of us lot have watched this"
grammar.parse(text)
before = megabytes(os.getpid())
from voicecompanion.understanding.guessing import understand
understand(text, grammar)
print(round(megabytes(os.getpid()) - before))
"""


def report(title, records, failures):
    shares, remarks = phrases.shares(records), sum(record["remark"] for record in records)
    print(
        f"{title}: of {len(records) - remarks} commands, {shares['right']:.1f}% right, "
        f"{shares['asked']:.1f}% asked and {shares['wrong']:.1f}% wrong; "
        f"{shares['remarks']:.1f}% of {remarks} remarks changed something.",
        flush=True,
    )
    for record in records if failures else ():
        if record["outcome"] != "right":
            print(f"  {record['outcome']}: {record['say']!r}", record["heard"], record["did"])


def megabytes(libraries):
    program = MEMORY.format(libraries=libraries)
    return subprocess.check_output([sys.executable, "-c", program], text=True).strip()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("phrases", type=Path)
    parser.add_argument("audio", type=Path, nargs="?")
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--half", choices=("report", "tune"), default="report")
    parser.add_argument("--failures", action="store_true", help="list them")
    options = parser.parse_args()
    path = options.phrases
    cases = json.loads(path.read_bytes()) if path.suffix == ".json" else phrases.in_scenes(path)
    report("Typed", records := phrases.typed(cases), options.failures)
    took = sorted(1000 * record["took"] for record in records[1:])
    print(f"A line takes {median(took):.0f} ms, and one in twenty {took[-len(took) // 20]:.0f} ms.")
    print(
        f"The first takes {1000 * records[0]['took']:.0f} ms, and {megabytes('')} MB more memory."
    )
    print(f"Where the ear's libraries are loaded, it takes {megabytes('import onnxruntime')} MB.")
    for title, below in ROOMS.items() if options.audio else ():
        material, engine = (
            Material(options.audio, options.half),
            open_engine(options.engine, Store()),
        )
        report(title, aloud(cases, material, below, engine), options.failures)


if __name__ == "__main__":
    main()
