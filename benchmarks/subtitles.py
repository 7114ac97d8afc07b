"""What subtitles at the size limit cost the replies: python -m benchmarks.subtitles

It plays one typed game three times: with no subtitles, with `--subtitles`, and with the file beside
a film in mpv, where it is studied while the game goes on.
"""

import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

from testkit.players import Mpv, make_film
from testkit.usage import PROGRAM
from voicecompanion.media.subtitles.formats import MOST_BYTES

FILM_SECONDS = 7200
STUDY_SECONDS = 40
OPENINGS = ("Bring the", "I never saw the", "Where is your", "[gunshot]\nThat was my", "MARA: No")


def write_subtitles(path, dice):
    """Lines that all differ, and nearly all of which can be quoted."""
    syllables = [a + b for a in "bdfgklmnprstv" for b in "aeiou"]
    words = ["".join(dice.choices(syllables, k=3)) for _ in range(20_000)]
    texts, size = [], 0
    while size < MOST_BYTES - 200:
        name = dice.choice(words[:50]).title()
        texts.append(f"{dice.choice(OPENINGS)} {' '.join(dice.choices(words, k=3))}, {name}!")
        size += len(f"{len(texts)}\n00:00:00,000 --> 00:00:00,000\n{texts[-1]}\n\n")

    def stamp(place):
        whole, thousandths = divmod(place * FILM_SECONDS * 1000 // len(texts), 1000)
        return f"{time.strftime('%H:%M:%S', time.gmtime(whole))},{thousandths:03}"

    cues = (f"{n}\n{stamp(n)} --> {stamp(n + 1)}\n{text}\n\n" for n, text in enumerate(texts, 1))
    path.write_text("".join(cues))
    return len(texts)


def measure(label, folder, flags, during_the_film):
    command = [PROGRAM, "play", "body-count", "--players", "2", "--text", "--json", "--seed", "1"]
    command += ["--config", folder / "settings.toml", "--state-dir", folder / label, *flags]
    began, pipe, delays = time.perf_counter(), subprocess.PIPE, []
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as program:
        program.stdout.readline()
        start = time.perf_counter() - began

        def say(line):
            began = time.perf_counter()
            print(line, file=program.stdin, flush=True)
            while (reply := json.loads(program.stdout.readline()))["heard"] != line:
                pass
            assert reply["ok"], reply
            delays.append((time.perf_counter() - began, line))
            return reply

        for line in ("nobody has seen it", "10", "20", "skip the intermission", "start the movie"):
            say(line)
        during_the_film(say, program.stdin)
        say("the movie is over")
        question = say("yes")["state"]["question"]
        say("I pass")
    slowest = ", ".join(f"{line!r} {delay:.3f} s" for delay, line in sorted(delays)[:-4:-1])
    print(f"{label}: started in {start:.1f} s. Slowest of {len(delays)} replies: {slowest}.")
    print(f"  The quiz opened in {delays[-2][0]:.3f} s, with: {question}")


def by_a_scripted_clock(say, keyboard):
    for _ in range(100):
        print(f"/wait {FILM_SECONDS / 100}", file=keyboard)
        say("one kill")


def in_real_time(say, keyboard):
    for _ in range(STUDY_SECONDS * 10):
        time.sleep(0.1)
        say("how many kills")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch)).joinpath("settings.toml").touch()
        count = write_subtitles(file := folder / "film.srt", random.Random(1))
        print(f"{count} cues, {file.stat().st_size} bytes")
        measure("none", folder, [], by_a_scripted_clock)
        measure("flag", folder, ["--subtitles", file], by_a_scripted_clock)
        with Mpv(make_film(folder / "film.mkv", 120)) as player:
            measure("mpv", folder, ["--follow", player.follow], in_real_time)
