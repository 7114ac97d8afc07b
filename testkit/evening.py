"""A movie night recorded in a rehearsal, and played to the installed program."""

import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

import numpy as np
import soundfile

from testkit import speakers, usage
from testkit.cinema import Cinema
from testkit.material import RATE
from voicecompanion.audio.samples import STRETCH, Stretch, from_pcm, to_pcm
from voicecompanion.demo.players import YES, Players
from voicecompanion.downloads import Store
from voicecompanion.games.body_count.options import CountOptions
from voicecompanion.grammar import number_words
from voicecompanion.hearing.listener import Listener
from voicecompanion.hearing.recognisers.choice import open_engine
from voicecompanion.referee import House, Referee
from voicecompanion.runtime.game_loop import GameLoop, ScriptedClock

COLOURS = ("red", "blue", "green")
MANNERS = ("plain", "low", "fast")
BREATH, PATIENCE = 2 * RATE, 4 * RATE
REHEARSED = 10 * RATE
"""Of the film before each command. Only the program has to sit through the rest."""
REPORTS = (
    *[("one kill", 1)] * 5,
    *[("another kill", 1), ("creative kill", 1), ("two kills", 2)] * 2,
    *[("three kills", 3), ("five kills", 5), ("twelve kills", 12), ("two creative kills", 2)],
)


@dataclass(frozen=True)
class Night:
    """The film's length and the intermission are in minutes, and `gap` is seconds."""

    film: float = 70
    intermission: float = 60
    gap: tuple[int, int] = (20, 200)
    level: float = 15
    engine: str = "auto"
    seed: int = 1


class RecordedRoom:
    """A room for the demo's players that records all that its microphone is given."""

    def __init__(self, night, cinema, file, voices):
        options = CountOptions(intermission_minutes=night.intermission)
        self.clock = ScriptedClock()
        house = House(seed=night.seed, games={"body-count": options})
        self.referee = Referee(house, self.clock)
        listener = Listener(open_engine(night.engine, Store()), house.wake_word)
        self._loop = GameLoop(self.referee, self, self.clock, listener)
        self._cinema, self._file = cinema, file
        self._voices = dict(zip(COLOURS, voices, strict=True))
        self._loop.perform(self.referee.open())

    def show(self, reply, referee):
        pass

    def speak(self, player, text, attempt):
        manner = MANNERS[attempt % len(MANNERS)]
        speech = self._cinema.voice(speakers.say(text, self._voices[player], manner))
        speech = np.pad(speech, (BREATH, PATIENCE + -len(speech) % STRETCH))
        return self._hear(speech + self._background(len(speech)))

    def wait(self, seconds, meanwhile):
        sound = self._background(round(seconds * RATE / STRETCH) * STRETCH)
        self._file.buffer_write(to_pcm(sound[:-REHEARSED]), "int16")
        self._hear(sound[-REHEARSED:])

    def _background(self, samples):
        playing = self.referee.state()["phase"] in ("movie", "second_half")
        return (self._cinema.film if playing else self._cinema.quiet)(samples)

    def _hear(self, sound):
        replies = []
        for piece in sound.reshape(-1, STRETCH):
            self._file.buffer_write(to_pcm(piece), "int16")
            stretch = Stretch(from_pcm(to_pcm(piece)), at=self._file.frames / RATE)
            replies += self._loop.listen(stretch)
        return replies


def act(players, clock, night):
    """Returns how many really died."""
    rng, deaths = Random(night.seed), 0

    def watch(seconds):
        nonlocal deaths
        until = clock() + seconds
        while clock() + (gap := rng.randint(*night.gap)) < until:
            players.wait(gap, "")
            words, dead = rng.choice(REPORTS)
            players.say(rng.choice(COLOURS), words)
            deaths += dead
        players.wait(max(until - clock(), 0) + 1, "")

    players.say("red", "play Body Count")
    players.say("blue", "three players")
    players.say("green", "nobody has seen it")
    for colour in COLOURS:
        players.say(colour, f"I predict {number_words(rng.randint(20, 99))}")
    players.say("red", "start the movie")
    watch(night.intermission * 60)
    players.say("blue", "start the intermission")
    while players.state["phase"] == "intermission":
        players.say(players.state["turn"], "I'm done", "I am finished")
    players.say("green", "restart the movie")
    watch((night.film - night.intermission) * 60)
    players.say("red", "the movie is over")
    players.say("red", *YES)
    return deaths


@contextmanager
def rehearsal(path, material, night):
    """Players whose every word is recorded, and their clock."""
    cinema = Cinema(material, night.level, night.seed)
    with soundfile.SoundFile(path, "w", RATE, 1, "PCM_16") as file:
        room = RecordedRoom(night, cinema, file, speakers.VOICES["report"])
        yield Players(room, COLOURS, "referee"), room.clock


def record(path, material, night):
    """Returns the players, with their tallies, and the true count."""
    with rehearsal(path, material, night) as (players, clock):
        return players, act(players, clock, night)


def command(path, night):
    config = path.with_name("settings.toml")
    config.write_text(f"[body_count]\nintermission_minutes = {night.intermission}\n")
    return [
        *(usage.PROGRAM, "play", "--audio", path, "--json", "--config", config, "--fresh"),
        *("--state-dir", path.with_name("state"), "--engine", night.engine),
        *("--seed", str(night.seed)),
    ]


def play(path, night):
    """What the installed program printed."""
    printed = subprocess.check_output(command(path, night))
    return [json.loads(line) for line in printed.splitlines()]


def intermission_after(replies):
    """Seconds from the start of the film to the first call of the intermission."""
    started = [r["t"] for r in replies if r["intent"] == "start_movie" and r["ok"]]
    calls = [r for r in replies if r["intent"] == "timer_call"]
    called = [r["t"] for r in calls if "intermission" in " ".join(r["said"]).casefold()]
    return round(called[0] - started[-1], 2) if started and called else None
