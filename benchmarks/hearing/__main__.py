"""Measure the rows that are not yet in the results folder, and print the tables."""

import argparse
import fnmatch
import json
from pathlib import Path

from benchmarks.hearing.report import tables
from benchmarks.hearing.rows import rows, timed
from testkit.material import Material


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("audio", type=Path, help="the folder of real recordings")
    parser.add_argument("results", type=Path, help="a folder for one JSON file a row")
    parser.add_argument("--rows", nargs="*", default=["*"], help="names or patterns, in order")
    parser.add_argument("--half", choices=("report", "tune"), default="report")
    parser.add_argument("--commands", type=int, default=300, help="in each row")
    parser.add_argument("--minutes", type=int, default=600, help="of film; less for some rows")
    options = parser.parse_args()
    if not (options.audio / "rooms" / "labels.tsv").is_file():
        parser.error(f"{options.audio} has no rooms/labels.tsv: see docs/measurements.md")

    table = rows(Material(options.audio, options.half), options.commands, options.minutes)
    files = {name: options.results / f"{name.replace('/', '_')}.json" for name in table}
    options.results.mkdir(parents=True, exist_ok=True)
    for pattern in options.rows:
        if not (names := fnmatch.filter(table, pattern)):
            parser.error(f"no row is called {pattern}. There are: {', '.join(table)}")
        for name in (name for name in names if not files[name].exists()):
            print(f"Measuring {name}", flush=True)
            files[name].write_text(json.dumps(timed(table[name])), encoding="utf-8")
    results = {name: json.loads(file.read_bytes()) for name, file in files.items() if file.exists()}
    print(tables(results))


if __name__ == "__main__":
    main()
