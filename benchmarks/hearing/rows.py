"""Every row of the table, by name. Each gives a dictionary that can be saved as JSON."""

import itertools
import time
from collections import defaultdict
from functools import cache, partial

from benchmarks.hearing import lowering, speex
from benchmarks.hearing.footprint import footprint
from testkit.hearing import gunfights, trials
from testkit.hearing.scoring import disturbances, game_grammar, heard, mark, ordered, stream
from testkit.hearing.script import EXCLAMATIONS, UNTRAINED
from training.phrases import tuning
from voicecompanion.downloads import Store
from voicecompanion.heard import Notice
from voicecompanion.hearing.recognisers.catalogue import VOSK_ENGLISH
from voicecompanion.hearing.recognisers.choice import open_engine

LEVELS = (30, 15, 10)
OURS = ("auto", "ear")
PEERS = ("stock-whisper", "pocketsphinx")


@cache
def engine(name):
    return open_engine(name, Store())


@cache
def peer(name):
    from benchmarks.hearing import peers

    return {"stock-whisper": peers.StockWhisper, "pocketsphinx": peers.PocketSphinx}[name]()


def marked(scenes, name):
    return {"records": heard(scenes(), engine(name))}


def by_peer(scenes, name):
    from benchmarks.hearing.peers import marks

    return {"records": [record for scene in scenes() for record in marks(peer(name), scene)]}


def miswritten(material, below, name):
    from benchmarks.hearing.word_errors import ours, word_errors

    return word_errors(material, below, peer(name).recognise if name in PEERS else ours)


def undisturbed(scenes, context, name):
    totals = {"seconds": 0.0, "processor": 0.0, "actions": 0, "questions": 0, "say again": 0}
    for scene in scenes():
        results, used = stream(scene, engine(name), context=context)
        counts = disturbances(results) | {"seconds": scene.seconds, "processor": used[-1][1]}
        totals = {kind: total + counts[kind] for kind, total in totals.items()}
    return totals


def wake_words(material, name):
    words = ("computer", "jarvis")
    rows = (heard(trials.wake_words(material, word, 15), engine(name), word) for word in words)
    return {"records": [record for row in rows for record in row]}


def coffee(material, above, name):
    return {"records": ordered(material, above, engine(name))}


def held_back(scenes, slower, name, truth=None):
    """The row for a processor that is `slower` times slower."""
    records, lags, told = [], [], False
    for scene in scenes():
        results, used = stream(scene, engine(name), slower=slower)
        records += mark(scene, results, used, truth=truth)
        lags += [lag for _, _, lag in used]
        told |= any(result == Notice("falling-behind") for _, result in results)
    return {"records": records, "worst lag": max(lags), "said so": told}


def own_words_held_back(commands, name):
    """For the delay alone: these sentences chose the classifier's thresholds."""
    meant, script = {}, defaultdict(list)
    for context, said, plain in tuning.cases():
        grammar = game_grammar(context)
        if len(plain) == 1 and not grammar.read(said) and (intents := grammar.parse(plain[0])):
            meant[context, said] = intents[0]
            script[context].append(said)
    scenes = commands(15, script={context: ";".join(said) for context, said in script.items()})
    return held_back(scenes, 12, name, lambda said: meant[said.context, said.text])


def lowered(scenes, name):
    records = []
    for scene in scenes():
        records += mark(scene, *stream(scene, engine(name), player=lowering.Player(scene)))
    return {"records": records}


def lowered_unasked(scenes, name):
    seconds = lowerings = 0
    for scene in scenes():
        player = lowering.Player(scene)
        stream(scene, engine(name), context="body-count.movie", player=player)
        seconds, lowerings = seconds + scene.seconds, lowerings + player.lowerings
    return {"minutes": seconds / 60, "lowerings": lowerings}


def rows(material, count, minutes):
    """The rows, yet to be called: `count` commands each, or `minutes` of film."""
    commands = partial(partial, trials.commands, material, count)
    film = partial(trials.background, material, max(minutes // 10, 1), film=True)
    chatter = partial(trials.background, material, max(minutes // 5, 1), film=False)
    scenes = {
        f"{distance}/{db}": commands(db, distance) for distance in ("near", "far") for db in LEVELS
    }
    scenes |= {
        "near/feed": commands(0, feed=True),
        "speex": lambda: map(speex.cleaned, commands(0, feed=True)()),
        "party": partial(trials.party, material, count, 15),
        "shouts": partial(trials.shouts, material, count // 2, 15),
        "exclamations": partial(trials.shouts, material, count // 2, 15, EXCLAMATIONS),
        "replies": partial(trials.replies, material, over_question=False),
        "replies-over-question": partial(trials.replies, material, over_question=True),
        "untrained": commands(15, script=UNTRAINED),
        "remarks": partial(trials.remarks, material, count // 3),
        "near-misses": partial(trials.near_misses, material, count // 3),
    }
    each = {name: partial(marked, made) for name, made in scenes.items()}
    each |= {f"coffee/{db}": partial(coffee, material, db) for db in (6, 12, 24)}
    each |= {f"lowered/{db}": partial(lowered, commands(db)) for db in (15, 10)}
    each |= {
        "lowered-unasked": partial(lowered_unasked, partial(film, quoting=False)),
        "wake-words": partial(wake_words, material),
        "film-alone": partial(undisturbed, film, "body-count.movie"),
        "film-and-reports": lambda name: gunfights.film_with_reports(
            material, minutes, engine(name)
        ),
        "runs": lambda name: {"records": gunfights.runs(material, count // 3, engine(name))},
        "chatter-alone": partial(undisturbed, chatter, "body-party.placing"),
        "chatter-at-an-offer": partial(undisturbed, chatter, "body-party.offer"),
        "held-back": partial(held_back, commands(15), 12),
        "own-words-held-back": partial(own_words_held_back, commands),
        "footprint": lambda name: footprint(next(commands(15)()), name),
    }
    ours = [*OURS, "vosk"] if Store().has(VOSK_ENGLISH) else OURS
    table = {f"{name}/{trial}": partial(row, name) for name in ours for trial, row in each.items()}
    for name, db in itertools.product(PEERS, LEVELS):
        table[f"{name}/near/{db}"] = partial(by_peer, commands(db), name)
    for name, db in itertools.product(("auto", "stock-whisper"), (30, 15)):
        table[f"{name}/words/{db}"] = partial(miswritten, material, db, name)
    return table


def timed(row):
    began = time.process_time()
    return row() | {"took": round(time.process_time() - began)}
