"""Which words each label's corpus uses, for the guard in understanding/leftovers.py."""

from collections import Counter, defaultdict

import hassil

from training.phrases import corpus
from voicecompanion.grammar import fold
from voicecompanion.grammar.graph import parse_template
from voicecompanion.understanding.labels import CANNOT
from voicecompanion.understanding.leftovers import LESS, MORE, contrary, stem

WIDELY = 8
"""A word that so many intents use says little about which is meant."""
NEVER_COMMON = LESS | MORE | {"up", "down", "half", "hour", "minute", "second"}


def _texts(part, rules):
    """Every run of letters, with an optional ending such as "card[s]" apart from its word."""
    match part:
        case hassil.TextChunk():
            return [part.text]
        case hassil.Group():
            return [text for item in part.items for text in _texts(item, rules)]
        case hassil.RuleReference():
            return _texts(parse_template(rules[part.rule_name]), rules)
    return ["first second"] if part.list_name == "nth" else []


def _stems(templates, rules):
    texts = (text for each in templates for text in _texts(parse_template(each), rules))
    words = {stem(word) for text in texts for word in fold(text).split()}
    return words | ({"#th"} if any("{nth}" in each for each in templates) else set())


def usage(source, examples):
    """As the classifier keeps it. Labels that do the same to one quantity share their words."""
    own, by_intent, pairs = defaultdict(set), defaultdict(set), defaultdict(set)
    labels = {label.name: label for label in source.labels}
    frames = corpus.frames()
    common = _stems(frames["openers"] + frames["closers"], source.corpora[0].rules) | {"s"}
    for each in source.corpora:
        for label, templates, _ in each.entries:
            if label and label.intent != CANNOT:
                words = _stems([*templates, *label.plain], each.rules)
                own[label.intent, label.way] |= words
                by_intent[label.intent] |= words
        common |= _stems(each.asides, each.rules)
    uses = Counter(word for words in by_intent.values() for word in words)
    common |= {word for word, count in uses.items() if count >= WIDELY}
    common -= set(map(stem, NEVER_COMMON))
    for example in (example for example in examples if example.label):
        for _, found in contrary(example.tokens, labels[example.label]):
            pairs[example.label] |= found
    return {
        "common": " ".join(sorted(common)),
        "usage": {
            name: [" ".join(sorted(own[label.intent, label.way])), ",".join(sorted(pairs[name]))]
            for name, label in labels.items()
        },
    }
