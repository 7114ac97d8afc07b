"""Sentences that are never trained on, for choosing the model and its thresholds."""

from collections import Counter
from functools import cache
from pathlib import Path

import yaml

from voicecompanion.heard import Speech, Transcript
from voicecompanion.referee.interpret.dry_run import Doubt, DryRun, Heard
from voicecompanion.referee.offers.contexts import context_grammar
from voicecompanion.understanding.classifier import shipped_classifier

PLAYERS = ("Ann", "Bob", "Cat", "Dan")
_grammar = cache(context_grammar)


@cache
def _scenes():
    return yaml.safe_load(Path(__file__).with_name("tuning.yaml").read_bytes())


def cases():
    for context, lines in _scenes().items():
        for said, _, meant in (line.partition(" => ") for line in lines.splitlines()):
            yield context, said, [] if meant == "-" else meant.split(" ; ")


def _gist(intent):
    """Without what makes no difference in the scenes, where it is always red's turn."""
    spare = {"another": True, "colour": "red", "about": "squeal"}
    slots = {k: v for k, v in intent.slots.items() if spare.get(k) != v}
    return intent.name, {k: str(v).lower() for k, v in slots.items()}


def outcome(context, said, meant):
    """How it went, by the referee's own policy, and what it came to."""
    grammar = _grammar(context, PLAYERS)
    _, results = DryRun(grammar).read(Speech((Transcript(said),), 0, 0))
    done = [result.intent for result in results if isinstance(result, Heard)]
    queries = {label.intent for label in shipped_classifier().labels if label.risk == "none"}
    changes = {intent.name for intent in done} & {
        p.intent for p in grammar.expected.phrases
    } - queries
    if not meant:
        return "remark obeyed" if changes else "remark", results
    wanted = [intent for text in meant for intent in grammar.parse(text)[:1]]
    if done and list(map(_gist, done)) == list(map(_gist, wanted)):
        return "right", results
    asked = any(isinstance(result, Doubt) for result in results)
    return "wrong" if changes else "asked" if asked else "missed", results


def report():
    counts = Counter(outcome(*case)[0] for case in cases())
    return f"On the tuning sentences: {dict(sorted(counts.items()))}"
