"""Scenes to fit the weights on, of speech that neither model was trained on.

The real people in them are the benchmark's tuning half, and those who were held out.
"""

import json
import random
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from testkit.hearing.gunfights import WATCHING
from testkit.hearing.scenes import HISS, SPEECH, Said, Scene, add_referee
from testkit.hearing.script import PLAYERS
from testkit.hearing.trials import COFFEE
from testkit.material import RATE, at_level, read, through, trim
from testkit.phrases import set_up
from training.phrases import tuning
from training.speech import lexicon, texts, voices
from training.speech.clips import punctuated
from training.speech.lexicon import WAKE_WORD, WORDS
from training.speech.rooms import NOISES, WORDLESS, Surroundings, stretched
from training.workshop import saved
from voicecompanion.heard import Speech, Transcript
from voicecompanion.settings.sentence_files import read_sentences

VOICES = {voices.festival: 4, voices.flite: 3, voices.kokoro: 2, voices.piper: 1}
"""Festival's and flite's are new to the models, as a guest's would be."""
SCENES = {
    "calls": {
        "command": 32,
        "out_of_turn": 3,
        "own_words": 22,
        "remark": 6,
        "false_call": 30,
        "quoted": 8,
    },
    "replies": {"bare": 22, "real_word": 36, "chatter": 18, "quoted_bare": 12, "scrap": 12},
    "run": {"run": 50, "quoted_run": 32, "chatter": 18},
    "film": {"quoted": 1},
    "unwoken": {"quoted": 1},
    "orders": {"order": 7, "talk": 1},
    "woken": {"real_call": 5, "chatter": 2, "false_call": 2},
}
ORDER = ["calls", "replies", "film", "calls", "run", "calls", "orders", "film", "calls", "replies"]
ORDER += ["woken", "calls", "run", "unwoken"]
TURNS, BRIEF = 16, {"replies": 2}
"""The turns in a scene, and how many times as many there are where they are brief."""
LULLS, TALK = 0.2, 0.1
"""The share of a scene in which the noise drops, and of a film's turns that follow some talk."""
ON_SCREEN = ("film", "actor")
MOVIE, RUN = "body-count.movie", "a run"
TAILS = ("is enough", "for you", "or so I thought", "yesterday", "in the kitchen", "to be honest")
HEADS = ("don't", "if that's", "I wish", "he said", "not")


class Turn(NamedTuple):
    sound: np.ndarray
    context: str
    text: str
    """What follows the wake word, or the plain command that this stands for."""
    by: str = "player"
    """Or a "guest" who is not talking to the referee, the "referee" itself, the "film", or an
    "actor" in it who calls the referee."""
    real: bool = False
    calls: bool = False
    """Whether it opens with the wake word."""
    intent: object = None
    """Where there is no text to tell it by."""


@cache
def grammar(context):
    if context == RUN:
        referee = set_up(WATCHING).referee
        referee.hear(Speech((Transcript("one kill"),), 0, 0))
        return referee.grammar()
    return read_sentences(COFFEE) if context == "coffee" else texts.grammar(context, PLAYERS)


class Rehearsal:
    def __init__(self, stock, number, work):
        self._stock, self._work, self._material = stock, work, stock.material
        self._dice, self._rng = random.Random(f"rehearsal {number}"), np.random.default_rng(number)
        self._number, self.kind = number, ORDER[number % len(ORDER)]
        other = self._dice.choice(self._material.mine("wake"))["text"]
        self.wake_word = {"orders": None, "woken": other, "unwoken": other}.get(
            self.kind, WAKE_WORD
        )
        talk = [read(row["path"]) for row in self._material.mine("talk")]
        self._around = Surroundings(self._material, talk, stock.residues, self._rng)

    def scene(self):
        """Each thing said has its `Turn` among its tags."""
        dice, around, kinds = self._dice, self._around, SCENES[self.kind]
        turns = saved(self._work / "turns" / str(self._number), lambda: self._turns(kinds))
        below = dice.uniform(8, 18) if dice.random() < 0.7 else dice.uniform(18, 35)
        below = dice.uniform(3, 20) if self.kind == "orders" else below
        film_room, player_room, at, parts, said = around.room(), around.room(), 5.0, [], []
        turns = [each for turn in turns for each in self._after_some_talk(turn)]
        for turn in turns:
            level = dice.gauss(0, 2.5 if self.kind == "run" else 4) - below * (turn.by in ON_SCREEN)
            room = film_room if turn.by in ON_SCREEN else player_room
            parts.append(at_level(through(turn.sound, room), SPEECH * 10 ** (level / 20)))
            said.append(
                Said(at, at + len(turn.sound) / RATE, turn.context, turn.text, {"turn": turn})
            )
            at = said[-1].end + dice.uniform(
                *{"film": (5, 12), "unwoken": (5, 12), "run": (1, 3)}.get(self.kind, (2, 4))
            )
        mic = self._rng.normal(0, HISS, round((at + 2) * RATE)).astype(np.float32)
        noises = WORDLESS if self.kind == "orders" else NOISES
        noises = {"film": 1} if self.kind in ("run", "film", "unwoken") else noises
        noise = dict([dice.choices(list(noises.items()), list(noises.values()))[0]])
        for first in range(0, len(mic), 12 * RATE):
            if first % (36 * RATE) == 0:
                lull = dice.uniform(8, 24) * (dice.random() < LULLS and self.kind != "run")
            part = mic[first : first + 12 * RATE]
            bed = around.noise(12 * RATE, noise, afresh=True)[0][: len(part)]
            part += bed * SPEECH / 10 ** ((below + lull) / 20)
        for each, part in zip(said, parts, strict=True):
            if each.tags["turn"].by in ON_SCREEN:  # the other actors let it be heard
                mic[round((each.start - 0.5) * RATE) : round((each.end + 0.5) * RATE)] *= (
                    dice.uniform(0.2, 0.7)
                )
            mic[round(each.start * RATE) :][: len(part)] += part
        return self._with_our_voice(Scene(mic, said), film_room)

    def _after_some_talk(self, turn):
        """Guests talk through a film, as loudly as they call."""
        if turn.context not in (MOVIE, RUN) or self._dice.random() > TALK:
            return [turn]
        return [self._talk()._replace(context=turn.context), turn]

    def _with_our_voice(self, scene, room):
        """It talks over each scrap, which is a piece of its voice that the canceller has missed."""
        ours = [
            (
                said.start - 1.2,
                self._dice.choice(self._stock.held_out).sound[: 3 * RATE] * 1.0,
                "a line",
            )
            for said in scene.said
            if said.tags["turn"].by == "referee"
            or (self.kind == "replies" and self._dice.random() < 0.2)
        ]
        return add_referee(scene, ours, room) if ours else scene

    def _turns(self, kinds):
        dice = self._dice
        chosen = dice.choices(list(kinds), list(kinds.values()), k=TURNS * BRIEF.get(self.kind, 1))
        opening = [self._called(MOVIE, "one kill")] if self.kind in ("run", "film") else []
        return opening + [getattr(self, f"_{kind}")() for kind in chosen]

    def _say(self, text, opener=""):
        dice = self._dice
        speaker = dice.choices(list(VOICES), list(VOICES.values()))[0](dice, self._work)
        return stretched(speaker(punctuated(opener, text, dice)), dice.uniform(0.88, 1.26))

    def _sentence(self, bare=False):
        context, _, text = texts.command(self._dice, bare, [PLAYERS], lambda intent: True)
        return context, text

    def _called(self, context, text):
        call = self._dice.choice([WAKE_WORD] * 11 + [f"hey {WAKE_WORD}"])
        return Turn(self._say(text, call), context, text, calls=True)

    def _prose(self, most):
        words = self._dice.choice(self._stock.held_out).text.split()
        return " ".join(words[self._dice.randrange(len(words)) :][: self._dice.randint(1, most)])

    def _command(self):
        return self._called(*self._sentence())

    def _out_of_turn(self):
        context, _ = self._sentence()
        whole = grammar(context)
        refused = replace(whole, phrases=tuple(p for p in whole.phrases if not p.expected))
        return self._called(context, (refused if refused.phrases else whole).sample(self._dice))

    def _own_words(self):
        return self._called(*self._dice.choice(list(tuning.cases()))[:2])

    def _remark(self):
        context, text = self._sentence()
        ways = self._prose(6), self._prose(3), self._longer(text)
        return self._called(context, self._dice.choice(ways))

    def _longer(self, text):
        return self._dice.choice(
            (f"{text} {self._dice.choice(TAILS)}", f"{self._dice.choice(HEADS)} {text}")
        )

    def _false_call(self):
        (context, text), opener = self._sentence(), texts.false_call(self._dice)
        return Turn(self._say(text, opener), context, f"{opener} {text}", "guest")

    def _quoted(self):
        dice = self._dice
        mention = (
            f"{self._prose(2)} " * (dice.random() < 0.5)
            + f"{dice.choice(WORDS['mentions'])} {WAKE_WORD}"
        )
        opener = dice.choices((mention, texts.false_call(dice), WAKE_WORD), (12, 7, 1))[0]
        text = dice.choice((grammar(MOVIE).expected.sample(dice), self._prose(5), "two kills"))
        return Turn(
            self._say(text, opener), MOVIE, text, "actor" if opener == self.wake_word else "film"
        )

    def _bare(self):
        context, text = self._sentence(bare=True)
        return Turn(self._say(text), context, text)

    def _quoted_bare(self):
        return self._dice.choice((self._bare, self._real_word))()._replace(by="film")

    def _real_word(self):
        row = self._dice.choice([r for r in self._material.mine("words") if "an4" not in r["file"]])
        context = "confirm" if row["text"] in ("yes", "no") else "body-party.placing"
        return Turn(trim(read(row["path"]), 25, 0.1), context, row["text"], real=True)

    def _chatter(self):
        dice = self._dice
        context, text = self._sentence(bare=True)
        context = {"run": RUN, "woken": MOVIE}.get(self.kind, context)
        if dice.random() < 0.4:
            clip = dice.choice(
                [clip for clip in self._stock.held_out if len(clip.sound) < 3 * RATE]
            )
            return Turn(trim(clip.sound * 1.0, 30), context, clip.text, "guest", True)
        exclaimed = dice.choice(WORDS["exclamations"])
        text = dice.choice((self._prose(3), self._longer(text), exclaimed, lexicon.name(dice)))
        return Turn(self._say(text), context, text, "guest")

    def _scrap(self):
        sound = self._say(self._prose(2))[RATE // 20 :][
            : round(self._dice.uniform(0.1, 0.35) * RATE)
        ]
        return Turn(np.pad(sound, (0, 400)), "body-party.placing", "", "referee")

    def _run(self):
        text = min((grammar(RUN).bare.sample(self._dice) for _ in range(3)), key=len)
        return Turn(self._say(text), RUN, text)

    def _quoted_run(self):
        return self._run()._replace(by="film")

    def _order(self):
        row = self._dice.choice(self._material.mine("orders"))
        labels = json.loads((self._material.folder / "orders" / "labels.json").read_bytes())
        return Turn(
            trim(read(row["path"]), 25, 0.2), "coffee", "", real=True, intent=labels[row["file"]]
        )

    def _talk(self):
        clip = self._dice.choice([c for c in self._stock.held_out if len(c.sound) < 6 * RATE])
        return Turn(trim(clip.sound * 1.0, 30), "coffee", clip.text, "guest", True)

    def _real_call(self):
        row = self._dice.choice(
            [r for r in self._material.mine("wake") if r["text"] == self.wake_word]
        )
        command = self._command_alone()
        sound = np.concatenate(
            [at_level(s, 1) for s in (trim(read(row["path"]), 25, 0.1), command.sound)]
        )
        return command._replace(sound=sound, real=True, calls=True)

    def _command_alone(self):
        context, text = self._sentence()
        return Turn(self._say(text), context, text)
