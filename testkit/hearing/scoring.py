"""Stream a scene through the listener, as the microphone would, and mark what comes out."""

import time
from dataclasses import replace
from functools import cache

from testkit.hearing import trials
from testkit.hearing.script import PLAYERS
from voicecompanion.audio.capture import KEPT_SECONDS, MOST_BACKLOG_SECONDS
from voicecompanion.heard import Notice
from voicecompanion.hearing.listener import Listener
from voicecompanion.referee.interpret.dry_run import Doubt, DryRun, Heard, Missed
from voicecompanion.referee.offers.contexts import context_grammar
from voicecompanion.settings.sentence_files import read_sentences

EARLY, LATE = 0.6, 2.0
"""A result belongs to a command if it ends between these many seconds before and after it."""


@cache
def game_grammar(context):
    return context_grammar(context, PLAYERS)


def stream(
    scene, engine, grammars=game_grammar, wake_word="referee", context=None, slower=1.0, player=None
):
    """Each result with the time it came at, and the processor seconds used by each stretch's end.

    The clock runs as in a live room: work takes its processor time (times `slower`), and sound
    waits meanwhile. Scores don't depend on it unless `slower` is given: then sound that has waited
    too long is dropped, as the microphone drops it. A `player` may change each stretch.
    """
    listener = Listener(engine, wake_word)
    offers = [(said.start - 0.5, said.context) for said in scene.said] or [(0, context)]
    announced = list(scene.announced)
    listener.offer(grammar := grammars(offers[0][1]))
    dry_run = DryRun(grammar)
    results, used, busy_until, total = [], [], 0.0, 0.0
    dropping = False
    for stretch in scene.stretches():
        while offers and offers[0][0] <= stretch.at:
            listener.offer(grammar := grammars(offers.pop(0)[1]))
            dry_run.situation.sentences = grammar
        while announced and announced[0][0] <= stretch.at:
            _, seconds, text = announced.pop(0)
            listener.says(text, seconds)
        if player:
            stretch = player(stretch, listener)
        if slower != 1:
            backlog = max(busy_until - stretch.at, 0)
            stretch = replace(stretch, backlog=backlog, after_gap=dropping)
            if dropping := backlog > (KEPT_SECONDS if dropping else MOST_BACKLOG_SECONDS):
                continue
        began = time.process_time()
        fresh = _with_talk(listener.hear(stretch), results, dry_run)
        took = time.process_time() - began
        total += took
        busy_until = max(busy_until, stretch.at) + took * slower
        results += [(busy_until, result) for result in fresh]
        used.append((stretch.at, total, busy_until - stretch.at))
    last = _with_talk(listener.finish(), results, dry_run)
    return results + [(scene.seconds, result) for result in last], used


def _with_talk(fresh, results, dry_run):
    """Ordinary talk counts as whatever it is taken for. A correction takes from `results`."""
    reread = []
    for result in fresh:
        takes_back, meant = dry_run.read(result)
        del results[len(results) - takes_back :]
        reread += meant
    return reread


def is_action(result, grammar):
    """A command that the game would carry out. One that it refuses changes nothing."""
    readings = grammar.read(result.text) if isinstance(result, Heard) else []
    return bool(readings) and readings[0].phrase.expected


def mark(scene, results, used, grammars=game_grammar, truth=None):
    """One record for each command, and one for each action that no command accounts for."""
    truth = truth or (lambda said: next(iter(grammars(said.context).parse(said.text)), None))
    left = [(at, result) for at, result in results if not isinstance(result, Notice)]
    records = []
    for said in scene.said:
        mine = [(at, r) for at, r in left if said.start - EARLY <= _end(r) <= said.end + LATE]
        left = [entry for entry in left if entry not in mine]
        actions = [(at, r) for at, r in mine if is_action(r, grammars(said.context))]
        record = {"said": said.text, "outcome": "missed", "answered": bool(mine), **said.tags}
        if actions:
            at, first = actions[0]
            right = [r.intent == truth(said) for _, r in actions] == [True]
            spent = [total for then, total, _ in used if said.start <= then <= at] or [0]
            record |= {"outcome": "right" if right else "wrong", "heard": first.text}
            record |= {"delay": at - said.end, "processor": spent[-1] - spent[0]}
        elif doubts := [result for _, result in mine if isinstance(result, Doubt)]:
            record |= {"outcome": "asked", "settled": doubts[0].options[0].intent == truth(said)}
        records.append(record)
    strays = (result for _, result in left if isinstance(result, Heard))
    return records + [{"said": None, "outcome": "wrong", "heard": r.text} for r in strays]


def heard(scenes, engine, wake_word="referee"):
    return [r for s in scenes for r in mark(s, *stream(s, engine, wake_word=wake_word))]


def ordered(material, above, engine):
    """A record of each real coffee order, heard with no wake word."""
    grammar, records = read_sentences(trials.COFFEE), []
    for scene in trials.orders(material, above):
        truth = scene.said[0].tags.pop("truth")
        results, used = stream(scene, engine, lambda _: grammar, None)
        records += mark(scene, results, used, lambda _: grammar, lambda _, truth=truth: truth)
    return records


def count(records):
    return sum(record["said"] is not None for record in records)


def share(records, outcome):
    """Per cent of the commands spoken. Actions that nobody asked for count as wrong."""
    return 100 * sum(record["outcome"] == outcome for record in records) / count(records)


def settled(records):
    """Per cent of the commands that were right at once, or would be after one yes."""
    asked_rightly = sum(record.get("settled", False) for record in records)
    return share(records, "right") + 100 * asked_rightly / count(records)


def disturbances(results):
    """What sound with no command in it led to."""
    kinds = {"actions": Heard, "questions": Doubt, "say again": Missed}
    return {name: sum(isinstance(r, kind) for _, r in results) for name, kind in kinds.items()}


def _end(result):
    return result.options[0].end if isinstance(result, Doubt) else result.end
