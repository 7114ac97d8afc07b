"""The results as Markdown tables."""

import statistics

from benchmarks.hearing.rows import LEVELS
from testkit.hearing.scoring import count, settled, share

RECOGNISERS = {
    "auto": "The ear and the transcriber",
    "ear": "The ear alone",
    "vosk": "Vosk",
    "stock-whisper": "Stock Whisper base",
    "pocketsphinx": "PocketSphinx",
}
TRIALS = {
    **{f"near/{db}": f"Film at {db} dB" for db in LEVELS},
    "near/feed": "Film at 0 dB, with the feed",
    **{f"lowered/{db}": f"Film at {db} dB, lowered after the wake word" for db in (15, 10)},
    "speex": "The same, subtracted by SpeexDSP",
    **{f"far/{db}": f"Far rooms, film at {db} dB" for db in LEVELS},
    "party": "Body Party, chatter at 15 dB",
    "shouts": "Its one-word shouts, chatter at 15 dB",
    "untrained": "Commands left out of training, film at 15 dB",
    "runs": "A run of five kills, film at 15 dB",
    "held-back": "Film at 15 dB, processor 12 times slower",
    "replies": "Real digits, yes and no",
    "replies-over-question": "The same, on the heels of a question",
    "wake-words": 'Real "computer" and "jarvis", film at 15 dB',
    **{f"coffee/{db}": f"Real coffee orders, {db} dB" for db in (6, 12, 24)},
    "remarks": "The wake word and then no command",
    "near-misses": "A near miss of the wake word, then a command",
}


def median(records, field):
    return statistics.median(record[field] for record in records if field in record)


def _table(heading, lines):
    rows = [heading, ["---"] * len(heading), *lines]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def _cell(row):
    if not row:
        return ""
    shares = (f"{share(row['records'], outcome):.1f}" for outcome in ("right", "asked", "wrong"))
    return f"{' / '.join(shares)} ({settled(row['records']):.1f})"


def _accuracy(results):
    names = [name for name in RECOGNISERS if any(row.startswith(f"{name}/") for row in results)]
    lines = []
    for trial, title in TRIALS.items():
        rows = [results.get(f"{name}/{trial}") for name in names]
        if first := next(filter(None, rows), None):
            lines.append([title, count(first["records"]), *map(_cell, rows)])
    return _table(
        ["right / asked / wrong (right within a question), %", "of", *map(RECOGNISERS.get, names)],
        lines,
    )


def _breakdown(results):
    columns = [name for name in results if name.startswith(("ear/near/", "auto/near/"))]
    rows, lines = [results[name]["records"] for name in columns], []
    for tag in ("voice", "manner", "room"):
        for value in sorted({record[tag] for row in rows for record in row if tag in record}):
            parts = ([record for record in row if record.get(tag) == value] for row in rows)
            lines.append([f"{tag} {value}", *(p and f"{share(p, 'right'):.0f}" for p in parts)])
    return _table(["right, %", *columns], lines)


def _costs(results):
    lines = []
    for name, row in results.items():
        if name.endswith(("/near/15", "/near/30", "held-back")):
            fields = (f for f in ("processor", "delay") if any(f in r for r in row["records"]))
            medians = [f"{f} {median(row['records'], f):.3f} s" for f in fields]
            lag = [f"worst lag {row['worst lag']:.1f} s"] if "worst lag" in row else []
            lines.append([name, ", ".join(medians + lag)])
        elif "seconds" in row:
            counts = ", ".join(f"{row[k]} {k}" for k in ("actions", "questions", "say again"))
            load = f"{row.get('processor', 0) / row['seconds']:.1%} of a core"
            load = f"{row['counted']} of {row['reports']} reports" if "reports" in row else load
            lines.append([name, f"{row['seconds'] / 60:.0f} min: {counts}; {load}"])
        elif "word errors" in row:
            lines.append([name, f"{row['word errors']:.1%} of {row['words']} words wrong"])
        elif name.endswith("wake-words"):
            caught = sum(record.get("answered", False) for record in row["records"])
            lines.append([name, f"{caught / count(row['records']):.1%} drew some answer"])
        elif "lowerings" in row:
            lines.append([name, f"{row['lowerings']} times in {row['minutes']:.0f} min"])
        elif "megabytes" in row:
            lines.append([name, f"{row['megabytes']} MB"])
    return _table(["row", "medians and totals"], lines)


def tables(results):
    return "\n\n".join(table(results) for table in (_accuracy, _breakdown, _costs))
