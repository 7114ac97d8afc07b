"""Whether the whole program's memory stays flat through ten hours of film.

python -m benchmarks.endurance AUDIO_FOLDER [--hours 10] [--feed]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import numpy as np
import soundfile

from testkit import speakers, usage
from testkit.cinema import Cinema
from testkit.material import RATE, Material

SET_UP = "nobody has seen it\n100\n250\n400\nstart the movie\nlively narrator\n" + "one kill\n" * 9
COMMANDS = (
    *["one kill", "another kill", "two kills", "creative kill"] * 2,
    *["what's the count", "what's the score", "undo", "red squealed", "blue squealed", "help"],
)
MOST_GROWTH = 0.10
FEED_GAIN = 4


def record(folder, cinema, minutes, rng):
    """One command in each minute of film."""
    with (
        soundfile.SoundFile(folder / "film.wav", "w", RATE, 1, "PCM_16") as file,
        soundfile.SoundFile(folder / "feed.wav", "w", RATE, 1, "PCM_16") as feed_file,
    ):
        for minute in range(minutes):
            words = rng.choice(COMMANDS) if minute else "resume the game"
            voice = rng.choice(speakers.VOICES["report"])
            speech = cinema.voice(speakers.say(f"Referee, {words}.", str(voice)))
            sound, feed = cinema.film_and_feed(60 * RATE).copy()
            feed_file.write(feed * FEED_GAIN)
            at = rng.integers(5 * RATE, 50 * RATE)
            sound[at : at + len(speech)] += speech
            file.write(sound)


def watch(command):
    """Memory after each reply, hour by hour."""
    hours = defaultdict(list)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        for line in program.stdout:
            reply = json.loads(line)
            hour = int(reply["t"] // 3600) + 1
            if reply["heard"] and (megabytes := usage.megabytes(program.pid)):
                if hours and hour not in hours:
                    report(max(hours), hours[max(hours)])
                hours[hour].append(megabytes)
    if program.returncode:
        sys.exit(f"The program ended with status {program.returncode}.")
    report(max(hours), hours[max(hours)])
    return hours


def report(hour, samples):
    print(f"| {hour} | {len(samples)} | {median(samples):.0f} | {max(samples):.0f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("audio", type=Path)
    parser.add_argument("--hours", type=int, default=10)
    parser.add_argument("--level", type=float, default=15, help="dB of speech above the film")
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--feed", action="store_true", help="give the program the film feed")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cinema = Cinema(Material(options.audio), options.level, options.seed)
        rng = np.random.default_rng(options.seed)
        record(folder, cinema, options.hours * 60, rng)
        (folder / "settings.toml").write_text("[body_count]\nintermission_minutes = 600\n")
        play = [usage.PROGRAM, "play", "body-count", "--players", "3", "--json"]
        play += ["--config", folder / "settings.toml", "--state-dir", folder / "state"]
        play += ["--seed", str(options.seed), "--engine", options.engine]
        subprocess.run([*play, "--text"], input=SET_UP.encode(), capture_output=True, check=True)
        play += ["--film-feed", folder / "feed.wav"] * options.feed
        print("| hour | commands heard | median MB | most MB |\n|---|---|---|---|", flush=True)
        hours = watch([*play, "--audio", folder / "film.wav", "--speak-to", folder / "said.wav"])
    if max(hours) < options.hours:
        sys.exit(f"The program was stopped in hour {max(hours)}.")
    growth = median(hours[max(hours)]) / median(hours[1]) - 1
    print(f"\nFrom hour 1 to hour {max(hours)}: {growth:+.1%}. {usage.machine()}")
    sys.exit(abs(growth) > MOST_GROWTH)


if __name__ == "__main__":
    main()
