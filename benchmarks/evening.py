"""A movie night of more than an hour, played to the installed program as one recording.

python -m benchmarks.evening AUDIO_FOLDER [--level 15]

A recording can't react, so it is made in a rehearsal, where the demo's players repeat whatever a
referee does not acknowledge. The figures come from the program, which hears all of it afresh.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import soundfile

from testkit import usage
from testkit.evening import Night, intermission_after, play, record
from testkit.material import Material


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("audio", type=Path)
    parser.add_argument("--level", type=float, default=15, help="dB of speech above the film")
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--transcript", action="store_true", help="print all that was said")
    options = parser.parse_args()
    night = Night(level=options.level, engine=options.engine, seed=options.seed)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "evening.wav"
        players, deaths = record(path, Material(options.audio), night)
        seconds = soundfile.info(path).duration
        print(
            f"{seconds / 60:.0f} minutes at {night.level:g} dB: {players.commands} commands, "
            f"{players.repeats} repeats, {players.answers} answers to its doubts, "
            f"{players.mishearings} mishearings undone.",
            flush=True,
        )
        began = os.times().children_user + os.times().children_system
        replies = play(path, night)
        work = os.times().children_user + os.times().children_system - began
    for reply in replies if options.transcript else ():
        print(f"{reply['t']:7.1f}  {reply['heard'] or '':28}", *reply["said"])
    called, state = intermission_after(replies), replies[-1]["state"]
    puzzled = sum(not reply["ok"] and not reply["heard"] for reply in replies)
    print(f"Intermission after {called} s. Count {state.get('count')}, truly {deaths}.")
    print(f'Last phase: {state["phase"]}. "Say again": {puzzled}.')
    print(f"Processor: {work / seconds:.1%} of the recording's length. {usage.machine()}")
    sys.exit((called, state.get("count")) != (night.intermission * 60, deaths))


if __name__ == "__main__":
    main()
