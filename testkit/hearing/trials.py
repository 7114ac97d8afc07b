"""The seeded scenes of each trial. A trial's commands are the same at every level."""

import itertools
import json
from pathlib import Path

import numpy as np

from testkit.hearing.scenes import (
    HISS,
    SPEECH,
    Said,
    Scene,
    add,
    add_film_with_feed,
    add_referee,
    spoken,
)
from testkit.hearing.script import BARE, COMMANDS, SHOUTS, lines
from testkit.material import RATE, at_level, read, trim
from testkit.speakers import VOICES, say
from voicecompanion.grammar import Intent

COFFEE = Path(__file__).with_name("coffee.yaml")
SCENE_COMMANDS = 25
USUAL_COUNT = 300
"""The commands in a full run. A shorter one hears the first of the same."""
FILM_LINES = (
    "He refused to kill.",
    "The referee was killed.",
    "One kill.",
    "The movie is over.",
    "Ask the referee, two kills is enough.",
    "That was creative.",
)
NEAR_MISSES = """
    Stephanie Gregory Jeffrey Refugee Rosemary Natalie Bethany Melanie Jeremy Geoffrey Humphrey
    Mallory Marjorie Tiffany Jennifer Frederick Rafferty Cecily Wesley Leslie Audrey Godfrey Terry
    Reverend Refinance Refuse Reflex Preferably Referendum Refrain Revelry Treasury Memory Gallery
    Century Trickery Bravery Battery Celery Legacy Guarantee Employee Jamboree Pedigree Degree
    Cemetery Grocery Secretary Registry Avery
""".split()  # noqa: SIM905
ANNOUNCEMENTS = (
    "Red holds two. Blue, your card shows a knee. Take it, or refuse it.",
    "You can say: referee, one kill. Or: referee, what's the score.",
    "That makes twelve kills so far.",
)
QUESTIONS = ("Quit the game? Say yes or no.", "Is that right?", "How many do you hold now?")


def _parts(items, material, distance, seed):
    """Items in runs, each with a room for the players, two others, and its own randomness."""
    rooms = material.rooms(distance)
    names = list(rooms)
    size = min(SCENE_COMMANDS, -(-len(items) // len(names)))
    for n, first in enumerate(range(0, len(items), size)):
        name, *others = (names[(n + i) % len(names)] for i in range(3))
        rng = np.random.default_rng([seed, n])
        yield items[first : first + size], name, rooms[name], [rooms[o] for o in others], rng


def _clips(script, room, opening):
    for line in script:
        sound = say(opening + line.text, line.voice, line.manner)
        tags = {"voice": line.voice, "manner": line.manner, "room": room}
        yield sound, line.context, line.text, tags


def commands(material, count, below, distance="near", feed=False, seed=1, script=COMMANDS):
    """Commands from both games over a film. With the feed, the referee talks over it too."""
    said = lines(max(count, USUAL_COUNT), material.half, np.random.default_rng(seed), script)
    for part, name, room, others, rng in _parts(said[:count], material, distance, seed):
        scene = spoken(_clips(part, name, "Referee, "), room, rng, lead=10 if feed else 3)
        if feed:
            add_film_with_feed(scene, material, others, rng, below)
            starts = np.arange(2, scene.seconds - 6, 13.0)
            texts = zip(starts, itertools.cycle(ANNOUNCEMENTS))
            said = [(at, say(text, "ljspeech"), text) for at, text in texts]
            yield add_referee(scene, said, others[1])
        else:
            yield add(scene, material.film(len(scene.mic), rng), others[0], below)


def remarks(material, count, seed=7):
    """The wake word and then no command: a few words from the read passages, over a faint film."""
    rng = np.random.default_rng(seed)
    passages = [row["text"].split() for row in material.mine("talk")]
    script = []
    for line in lines(count, material.half, rng):
        words = passages[rng.integers(len(passages))]
        first = rng.integers(max(len(words) - 5, 1))
        script.append(line._replace(text=" ".join(words[first : first + rng.integers(1, 6)])))
    for part, name, room, others, part_rng in _parts(script, material, "near", seed):
        scene = spoken(_clips(part, name, "Referee, "), room, part_rng)
        scene.said = [said._replace(text="") for said in scene.said]
        yield add(scene, material.film(len(scene.mic), part_rng), others[0], 20)


def near_misses(material, count, seed=9):
    """A word that sounds like the wake word and then a command, over a faint film."""
    moves = {"body-count.movie": COMMANDS["body-count.movie"]}
    script = lines(count, material.half, np.random.default_rng(seed), moves)
    words = itertools.cycle(NEAR_MISSES)
    script = [line._replace(text=f"{next(words)}, {line.text}") for line in script]
    for part, name, room, others, rng in _parts(script, material, "near", seed):
        scene = spoken(_clips(part, name, ""), room, rng)
        yield add(scene, material.film(len(scene.mic), rng), others[0], 25)


def party(material, count, below, seed=2):
    """Body Party over chatter: half the calls are bare, and half have the wake word."""
    rng = np.random.default_rng(seed)
    called = {context: COMMANDS[context] for context in BARE}
    for opening, pool in (("", BARE), ("Referee, ", called)):
        yield from _over_chatter(
            material, lines(count // 2, material.half, rng, pool), opening, below, seed
        )


def shouts(material, count, below, pool=SHOUTS, seed=10):
    """Short calls with no wake word, over chatter."""
    script = lines(count, material.half, np.random.default_rng(seed), pool)
    return _over_chatter(material, script, "", below, seed)


def _over_chatter(material, script, opening, below, seed):
    for part, name, room, others, rng in _parts(script, material, "near", seed + len(opening)):
        scene = spoken(_clips(part, name, opening), room, rng)
        yield add(scene, material.reel("talk", len(scene.mic), rng), others[0], below)


def background(material, minutes, film, seed=3, quoting=True):
    """Five minutes at a time of film with command-like lines in it, or of chatter."""
    rooms = list(material.rooms().values())
    for n in range(-(-minutes // 5)):
        rng = np.random.default_rng([seed, n])
        length = min(5, minutes - 5 * n) * 60 * RATE
        talk, action = material.tracks(length, rng)
        for at in range(10 * RATE, length - 5 * RATE, 20 * RATE) if film and quoting else ():
            line = say(str(rng.choice(FILM_LINES)), str(rng.choice(VOICES[material.half])))
            line = np.pad(at_level(line, 0.05), RATE // 2)  # the other actors let it be heard
            talk[at : at + len(line)] = line
        scene = Scene(rng.normal(0, HISS, length).astype(np.float32))
        yield add(scene, talk + action if film else talk, rooms[n % len(rooms)], 0)


def wake_words(material, word, below, seed=4):
    """Real people's wake word, and then a synthetic player's command."""
    rows = [row for row in material.mine("wake") if row["text"] == word]
    voices = VOICES[material.half]
    for shift in range(3):  # each recording is heard in three rooms
        turned = rows[shift * len(rows) // 3 :] + rows[: shift * len(rows) // 3]
        for part, name, room, others, rng in _parts(turned, material, "near", seed + shift):
            clips = []
            for row in part:
                command = say("what's the score", str(rng.choice(voices)))
                call = at_level(trim(read(row["path"]), 25, 0.2), 0.1)
                sound = np.concatenate([call, np.zeros(RATE // 20), at_level(command, 0.1)])
                clips.append((sound, "body-count.movie", "what's the score", {"room": name}))
            scene = spoken(clips, room, rng)
            yield add(scene, material.film(len(scene.mic), rng), others[0], below)


def replies(material, over_question, seed=5):
    """Real people's digits, yes and no in a quiet room, perhaps on the heels of a question."""
    rows = [row for row in material.mine("words") if not row["file"].startswith("an4")]
    rows = [rows[i] for i in np.random.default_rng(seed).permutation(len(rows))]
    for part, name, room, others, rng in _parts(rows, material, "near", seed):
        clips = [
            (trim(read(row["path"]), 25, 0.2), _asking(row["text"]), row["text"], {"room": name})
            for row in part
        ]
        scene = spoken(clips, room, rng, lead=12, gaps=(4.5, 5) if over_question else (2.2, 3.2))
        add(scene, material.film(len(scene.mic), rng), others[0], 30)
        if over_question:
            asked = [(0.5, say(ANNOUNCEMENTS[0], "ljspeech"), ANNOUNCEMENTS[0])]
            for said in scene.said:
                text = QUESTIONS[rng.integers(2) if said.context == "confirm" else 2]
                sound = say(text, "ljspeech")
                asked.append((said.start - len(sound) / RATE - rng.uniform(-0.2, 0.5), sound, text))
            add_referee(scene, asked, others[1], above=6)
        yield scene


def _asking(word):
    return "confirm" if word in ("yes", "no") else "body-party.placing"


def orders(material, above, seed=6):
    """Real coffee orders `above` dB over a kitchen, by the loudest 2048 samples of each."""
    labels = json.loads((material.folder / "orders" / "labels.json").read_text(encoding="utf-8"))
    kitchen = read(material.folder / "orders" / "noise" / "kitchen.flac")
    rng = np.random.default_rng(seed)
    for row in material.mine("orders"):
        order = read(row["path"])
        at = rng.integers(len(kitchen) - len(order))
        noise = kitchen[at : at + len(order)]
        mic = order + noise * (_loudest(order) / _loudest(noise) / 10 ** (above / 20))
        label = labels[row["file"]]
        tags = {"truth": Intent(label["intent"], label["slots"])}
        said = Said(0, len(mic) / RATE, "coffee", row["text"], tags)
        yield Scene((mic * (10 * SPEECH / np.abs(mic).max())).astype(np.float32), [said])


def _loudest(sound):
    blocks = sound[: len(sound) // 2048 * 2048].reshape(-1, 2048)
    return np.sqrt(np.square(blocks).sum(axis=1).max())
