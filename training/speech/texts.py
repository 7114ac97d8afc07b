"""What the synthetic voices say: the corpus, the games' sentences, minimal pairs and prose."""

import random
import re
from functools import cache

from training.phrases.examples import PLAYERS, Examples
from training.speech import lexicon
from training.speech.lexicon import NAMES, WAKE_WORD, WORDS, written
from voicecompanion.grammar import Grammar, number_words
from voicecompanion.referee.offers.contexts import CONTEXTS, context_grammar

LEFT_OUT = frozenset(WORDS["left_out"])
RIVALS = [[word.lower() for word in row] for row in WORDS["rivals"]]
PHASES = [context for context in CONTEXTS if context != "any"]
KINDS = {"own": 42, "command": 25, "rival": 4, "number": 7, "names": 4, "word": 4, "prose": 10}
KINDS |= {"second thought": 4}
OPENED = 0.4
"""The share of lines that begin with the wake word or, as often, with something else."""
_BUSY = ["body-count.movie"] * 10 + ["body-party.placing"] * 8 + ["body-party.offer"] * 2


@cache
def grammar(context, players):
    return context_grammar(context, players)


@cache
def _tables():
    rng = random.Random(0)
    return [tuple(rng.sample(NAMES, 4)) for _ in range(8)]


def command(rng, bare=False, tables=None, wanted=lambda intent: intent not in LEFT_OUT):
    """A context, its players, and a sentence that makes sense there, the usual ones more often."""
    while True:
        context, players = rng.choice(PHASES + _BUSY), rng.choice(tables or _tables())
        whole = grammar(context, players).expected
        real = (p for p in whole.phrases if not p.decoy)
        phrases = [p for p in real if (p.bare or not bare) and wanted(p.intent)]
        # Phrases that work at any moment would otherwise outnumber the moves.
        usual = {p.template for p in grammar("body-count.over", players).expected.phrases}
        weights = [p.odds * (0.25 if p.template in usual else 1) for p in phrases]
        if not phrases:
            continue
        one = Grammar((rng.choices(phrases, weights)[0],), whole.lists, whole.rules)
        texts = [one.sample(rng, rng.choice(NAMES)) for _ in range(4)]
        readings = [whole.read(text)[0] for text in texts]
        odds = [0 if r.free_words else r.odds**2 / len(t) for r, t in zip(readings, texts)]  # noqa: B905
        if any(odds):
            return context, players, rng.choices(texts, odds)[0]


@cache
def _corpus():
    source = Examples(0, without=LEFT_OUT)
    return source, iter(source)


def own_words(rng):
    """A command or a remark from the classifier's corpus, and its label."""
    source, supply = _corpus()
    source.seed(rng.random())
    example = next(e for e in supply if len(e.tokens) <= rng.randint(7, 18))
    return example._replace(text=_renamed(example.text, PLAYERS, rng))


def _renamed(text, names, rng):
    return re.sub(rf"\b({'|'.join(names)})\b", lambda _: lexicon.name(rng), text)


def number(rng):
    pools = (range(10), range(10, 20), range(20, 100, 10), range(20, 130))
    return number_words(rng.choice(rng.choices(pools, (3, 3, 2, 2))[0]))


def rival(text, rng):
    """`text` with one word swapped for one that sounds like it, if it has such a word."""
    words = text.split()
    places = [(at, row) for at, word in enumerate(words) for row in RIVALS if word.lower() in row]
    if not places:
        return None
    at, row = rng.choice(places)
    words[at] = rng.choice([word for word in row if word != words[at].lower()])
    return " ".join(words)


def sentence(rng, prose=()):
    """What may follow the wake word. With `prose`, the models can't learn the games by rote."""
    kinds = KINDS if prose else KINDS | {"prose": 0}
    match rng.choices(list(kinds), list(kinds.values()))[0]:
        case "own":
            return written(own_words(rng).text)
        case "number":
            return rng.choice(WORDS["number_frames"]).format(number(rng))
        case "names":
            return rng.choice(WORDS["name_frames"]).format(*(lexicon.name(rng) for _ in range(4)))
        case "word":
            return rng.choice(rng.choice((["yes", "no"], WORDS["calls"], rng.choice(RIVALS))))
        case "second thought":
            first, other = (written(command(rng)[2]) for _ in range(2))
            frame = rng.choice(WORDS["second_thoughts"])
            return frame.format(first=first, other=other, n=number(rng), m=number(rng))
        case "prose":
            words = rng.choice(prose).split()
            first = rng.randrange(max(len(words) - 4, 1))
            return " ".join(words[first : first + rng.randint(2, 8)])
        case kind:
            _, players, text = command(rng)
            text = (kind == "rival" and rival(text, rng)) or text
            return written(_renamed(text, players, rng))


def false_call(rng):
    """What a sentence may open with when it is not for the referee."""
    nearest = lexicon.near_misses()
    near = nearest[int(len(nearest) * rng.random() ** 3)]
    mention = f"{rng.choice(WORDS['mentions'])} {WAKE_WORD}"
    calls = near, rng.choice(WORDS["openers"]), mention, lexicon.name(rng)
    return rng.choices(calls, (54, 22, 16, 8))[0]


def line(rng, prose):
    """An opener, which may be empty, and a sentence."""
    opener = rng.choice((WAKE_WORD, false_call(rng))) if rng.random() < OPENED else ""
    if opener and rng.random() < 0.1:
        opener = f"{rng.choice(WORDS['greetings'])} {opener}"
    return opener, sentence(rng, prose)
