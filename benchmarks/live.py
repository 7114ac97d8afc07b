"""The whole program in real time, in the virtual room: delay, processor, memory and set-up.

python -m benchmarks.live AUDIO_FOLDER [--only quiet film talk set-up] [--engine NAME]
"""

import argparse
import threading
import time
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import numpy as np

from testkit import speakers, usage
from testkit.cinema import Cinema
from testkit.material import RATE, Material
from testkit.room.guests import Party
from testkit.room.virtual_room import Room
from voicecompanion.engine.players import COLOURS
from voicecompanion.grammar import number_words

PARTY = ["play body party", "four players", "red starts"]
FILM = ["play body count", "three players", "nobody has seen it", "10", "20", "30"]
FILM_COMMANDS = (
    ("Referee, one kill.", "kill"),
    ("Referee, three kills.", "kill"),
    ("Referee, creative kill.", "kill"),
    ("Referee, what's the count?", "count"),
    ("Referee, another kill.", "kill"),
)
OWN_WORDS = (
    ("Referee, that's another three down.", "kill"),
    ("Referee, how many have died so far?", "count"),
    ("Referee, he just shot the driver.", "kill"),
    ("Referee, put two more on the list.", "kill"),
    ("Referee, tell us who is in front.", "score"),
)
PREDICTIONS = (42, 25, 60, 18, 75, 33, 100, 54)
LOUD = 0.01
REACTION_SECONDS = 0.5


@contextmanager
def memory_of(party):
    """A list that gains the program's megabytes five times a second."""
    samples, done = [], threading.Event()

    def sample():
        while not done.wait(0.2):
            samples.append(usage.megabytes(party.process.pid))

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield samples
    finally:
        done.set()


def record_players(room):
    """The players get a sink of their own, so that they can be timed apart from the film."""
    room.pactl("load-module", "module-null-sink", "sink_name=players rate=48000 norewinds=1")
    way = "source=players.monitor sink=room latency_msec=30 adjust_time=0"
    room.pactl("load-module", "module-loopback", way)
    return room.record("players.monitor")


def delay(party, recorder, cinema, speech, intent):
    """From the last word to the loudspeaker's first sound; None if it was not understood."""
    sound, count, began = cinema.voice(speech), len(party.heard), time.monotonic()
    party.room.play(sound, "players")
    ended = recorder.wait_for_sound(began) + (len(speech) - np.argmax(np.abs(sound) > LOUD)) / RATE
    seconds = None
    with suppress(TimeoutError):
        reply = party.wait_until(lambda: party.heard[count:], "an answer", 5)[0]
        answered = party.loudspeaker.wait_for_sound(since=reply["arrived"] - 0.1)
        seconds = answered - ended if reply["ok"] and reply["intent"] == intent else None
        party.loudspeaker.wait_for_sound(since=answered + 0.5, seconds=8)
    party.listen()
    return seconds


def report_delays(where, delays):
    timed = [seconds for seconds in delays if seconds is not None]
    print(
        f"End of speech to first sound, {where}: median {median(timed):.2f} s, "
        f"nine in ten within {quantiles(timed, n=10, method='inclusive')[-1]:.2f} s "
        f"({len(timed)} understood of {len(delays)})."
    )


def report_memory(when, samples):
    print(f"Memory {when}: median {median(samples):.0f} MB, most {max(samples):.0f} MB.")


def next_in_body_party(state, number):
    if number % 5 == 4:
        return "Referee, whose turn is it?", "whose_turn"
    if state["phase"] == "offer":
        return "Take it.", "take"
    return f"We have {number_words(state['held'][state['turn']] + 1)}.", "hold"


def quiet(room, cinema, options):
    with (
        Party(
            room, settings="[body_party]\ntarget = 20", before=PARTY, engine=options.engine
        ) as party,
        memory_of(party) as memory,
    ):
        room.start_playing(cinema.quiet(options.commands * 20 * RATE))
        recorder, delays = record_players(room), []
        party.open().listen()
        for number, voice in enumerate(islice(cycle(options.voices), options.commands)):
            words, intent = next_in_body_party(party.state, number)
            delays.append(delay(party, recorder, cinema, speakers.say(words, voice), intent))
        report_delays("quiet room", delays)
        report_memory("in Body Party, from the start", memory)


def film(room, cinema, options):
    sound = cinema.film((options.seconds + options.commands * 20) * RATE)
    with (
        Party(room, before=[*FILM, "start the movie"], engine=options.engine) as party,
        memory_of(party) as memory,
    ):
        recorder = record_players(room)
        party.open().listen()
        room.start_playing(sound)
        commands = islice(zip(cycle(FILM_COMMANDS), cycle(options.voices)), options.commands)
        delays = [
            delay(party, recorder, cinema, speakers.say(words, voice), intent)
            for (words, intent), voice in commands
        ]
        report_delays(f"film at {options.level:g} dB", delays)
        with memory_of(party) as listening:
            used, began = usage.processor_seconds(party.process.pid), time.monotonic()
            time.sleep(options.seconds)
            share = (usage.processor_seconds(party.process.pid) - used) / (time.monotonic() - began)
        print(f"Listening to a film for {options.seconds} s: {share:.1%} of one core.")
        if party.has_said("can't keep up"):
            print("It fell behind and dropped sound, so that share is too low.")
        report_memory("listening to a film", listening)
        report_memory("in Body Count, from the start", memory)


def talk(room, cinema, options):
    """Sentences that the grammar lacks, over a film."""
    with Party(room, before=[*FILM, "start the movie"], engine=options.engine) as party:
        recorder = record_players(room)
        party.open().listen()
        room.start_playing(cinema.film(options.commands * 20 * RATE))
        sentences = islice(zip(cycle(OWN_WORDS), cycle(options.voices)), options.commands)
        delays = [
            delay(party, recorder, cinema, speakers.say(words, voice), intent)
            for (words, intent), voice in sentences
        ]
        report_delays(f"own words, film at {options.level:g} dB", delays)


def set_up(room, cinema, options):
    """From the first word of "Referee, play Body Count" to the last of the referee's "All set"."""
    for players in (4, 8):
        with Party(room, "--fresh", engine=options.engine) as party:
            party.reaction = REACTION_SECONDS
            party.open().listen()
            earlier = len(room.repeats)
            began, expected = time.monotonic(), dict.fromkeys(COLOURS[:players])
            party.say("Referee, play Body Count.", game="body-count")
            party.say(f"{number_words(players)} players.", predictions=expected)
            party.say("Nobody has seen it.", phase="predictions")
            for colour, number in zip(COLOURS[:players], PREDICTIONS, strict=False):
                expected[colour] = number
                party.say(f"{number_words(number)}.", predictions=expected)
            party.loudspeaker.wait_for_sound(since=party.heard[-1]["arrived"] + 2)
            party.loudspeaker.wait_for_silence(quiet=2)
            seconds = party.loudspeaker.loud_at[-1] - began
            extra = len(room.repeats) - earlier
            print(f"Setting up for {players} players: {seconds:.0f} s, with {extra} repeats.")


TRIALS = {"quiet": quiet, "film": film, "talk": talk, "set-up": set_up}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("audio", type=Path)
    parser.add_argument("--only", nargs="+", choices=TRIALS, default=list(TRIALS))
    parser.add_argument("--commands", type=int, default=20)
    parser.add_argument("--seconds", type=int, default=90, help="of film with no command")
    parser.add_argument("--level", type=float, default=15, help="dB of speech above the film")
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--seed", type=int, default=1)
    parser.set_defaults(voices=speakers.VOICES["report"])
    options = parser.parse_args()
    for name in options.only:
        with Room() as room:
            TRIALS[name](
                room, Cinema(Material(options.audio), options.level, options.seed), options
            )
        print(f"  ({usage.machine()})", flush=True)


if __name__ == "__main__":
    main()
