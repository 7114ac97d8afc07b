"""Sentences as they are misheard. training/hearing collects the transcriber's own mistakes."""

from functools import cache
from pathlib import Path

import yaml

from voicecompanion.understanding.labels import ASIDE
from voicecompanion.understanding.leftovers import NEGATIONS
from voicecompanion.understanding.marks import NUMBER

MISTAKES = Path(__file__).with_name("mistakes.yaml")
A_NAME, A_NUMBER = "<name>", "<number>"


@cache
def _mistakes():
    return yaml.load(MISTAKES.read_bytes(), yaml.CSafeLoader)


def misheard(pieces, dice):
    """The pieces with one word miswritten, and whether that word was a detail of the command."""
    places = []
    for at, (text, role) in enumerate(pieces):
        is_a_detail = role not in ("", ASIDE)
        for word in text.split():
            kind = word.lower()
            if is_a_detail:
                kind = A_NUMBER if role == NUMBER else A_NAME if word.istitle() else kind
            if kind in _mistakes() and kind.replace("'", "") not in NEGATIONS:
                places.append((at, word, _mistakes()[kind], is_a_detail))
    if not places:
        return pieces, False
    at, word, ways, is_a_detail = dice.choice(places)
    instead = dice.choices(list(ways), list(ways.values()))[0]
    text = " ".join(instead if each == word else each for each in pieces[at][0].split(" "))
    return [*pieces[:at], (text, ""), *pieces[at + 1 :]], is_a_detail


def garbled(examples, dice):
    """Endless remarks of a few stray words, as are written for a mumble or a broken sentence."""
    commands = {tuple(example.tokens) for example in examples if example.label}
    while True:
        tokens = [dice.choice(each.tokens) for each in dice.sample(examples, dice.randint(1, 5))]
        if tuple(tokens) not in commands:
            yield dice.choice(examples)._replace(
                text="", tokens=tokens, roles=[""] * len(tokens), label=None, is_misheard=True
            )
