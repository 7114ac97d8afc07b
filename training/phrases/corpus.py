"""The corpus beside each game. docs/development.md gives its form."""

from typing import NamedTuple

import yaml

from voicecompanion.engine.options import packaged
from voicecompanion.games import GAMES
from voicecompanion.understanding.labels import Label

COMMON = "voicecompanion.engine.common"


class Entry(NamedTuple):
    label: Label | None
    """None for the remarks."""
    templates: list[str]
    answer: bool = False


class Corpus(NamedTuple):
    game: str | None
    entries: list[Entry]
    rules: dict[str, str]
    kinds: dict[str, list[str]]
    also_words: list[str]
    asides: list[str]


def _read(package):
    return yaml.load(packaged(package, "corpus.yaml"), yaml.CSafeLoader)


def _corpus(game, parts, common_rules):
    entries = [Entry(None, parts["remarks"].splitlines())]
    for name, entry in parts["commands"].items():
        templates, answer = entry.pop("said").splitlines(), entry.pop("answer", False)
        entries.append(Entry(Label(name=name, **entry), templates, answer))
    rules, asides = common_rules | parts.get("rules", {}), parts.get("asides", "").splitlines()
    return Corpus(game, entries, rules, parts.get("kinds", {}), parts.get("also_words", []), asides)


def corpora():
    """The common one first. A game needs none."""
    found = [_corpus(None, _read(COMMON), {})]
    for name, kind in GAMES.items():
        try:
            parts = _read(kind.__module__.rpartition(".")[0])
        except FileNotFoundError:
            continue
        found.append(_corpus(name, parts, found[0].rules))
    return found


def frames():
    """The templates that go round any sentence."""
    parts = _read(COMMON)
    return {name: parts[name].splitlines() for name in ("openers", "closers", "near_misses")}


def also_words(every):
    return frozenset(word for each in every for word in each.also_words)


def labels(every):
    """Games that share a label's name share the label."""
    merged = {}
    for label in (entry.label for corpus in every for entry in corpus.entries if entry.label):
        earlier = merged.get(label.name, label)
        plain = tuple(dict.fromkeys(earlier.plain + label.plain))
        merged[label.name] = label.model_copy(update={"plain": plain})
    return list(merged.values())


def kinds(every):
    pairs = ((name, kind) for c in every for kind, names in c.kinds.items() for name in names)
    return tuple(dict.fromkeys(pairs))
