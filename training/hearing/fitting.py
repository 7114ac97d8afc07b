"""Learning what each clue is worth."""

from collections import defaultdict

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from training.hearing.rehearsals import grammar
from voicecompanion.hearing.judging import of_a_player
from voicecompanion.hearing.recognisers.weighing import (
    chance,
    sentences,
    weigh,
    weights,
    whether,
    which,
)

WAKE_WORD = ["always", "doubt", "doubt of a new word", "words before", "article", "blur"]
WHICH = ["odds", "out of turn", "phones", "cost"]
WHETHER = ["always", "root phones", "root cost"]
SETTING = ["out of turn", "foreign"]
PLAYER = ["always", "prominence"]
US = ["over our voice", "clear over us", "a scrap of it"]
CLUES = {
    "ear: wake word": WAKE_WORD,
    "ear: which sentence": WHICH,
    "ear: a sentence": [*WHETHER, *SETTING, "words on offer", "lead", "blurred cost", "runs on"],
    "both: wake word": [*WAKE_WORD, "written", "written anew", "new word"],
    "both: which sentence": [*WHICH, "root written", "liking", "proposed"],
    "both: which foreign sentence": ["phones", "cost", "written", "liking"],
    "both: a sentence": [*WHETHER, *SETTING, "root written", "cut short", "gain", "wordless"],
    "both: a bare sentence": [*WHETHER, "words on offer", "lead", "root written", "wordless"],
    "which other words": ["always", "written", "root cost", "phones"],
    "called: a player": [*PLAYER, "short of the film", "short and fainter", "clearness"],
    "bare: a player": ["always", *US, "unclear among talk", "fainter than any"],
    "run: a player": [*PLAYER, "short of the film", "fainter than the players"],
}
PEOPLE = ("player", "guest")
SHRINKING = 0.1
REAL = 2
"""How many synthetic utterances a real person's counts as."""
REAL_REPLY = 12
"""The same for the words of a real reply, which are few, and unlike a synthetic voice's."""
BACKGROUND, OURS = 4, 20
"""The same for the background's and our own: an evening has more of them than a rehearsal has."""
QUOTED = 0.4
"""The same for a bare phrase from a television, where no film is meant to be on."""
FALSE_CALL = 0.2
"""The same for a word that only sounds like the wake word, of which it has fewer."""


def _table(question, rows):
    return np.array([[clues.get(name, 0) for name in CLUES[question]] for clues in rows], float)


def _best(question, cost):
    def shrunk(found):
        return cost(found) + SHRINKING * found @ found

    best = minimize(shrunk, np.zeros(len(CLUES[question])), method="BFGS")
    print(f"{question}: {best.fun:.1f}")
    weights()[question] = dict(zip(CLUES[question], best.x.round(3).tolist(), strict=True))


def _fit_choice(question, choices):
    """Each choice is (its options, its weight), and each option (its clues, if it is right)."""
    choices = [(options, count) for options, count in choices if any(r for _, r in options)]
    counts, most = np.array([n for _, n in choices]), max(len(options) for options, _ in choices)
    filled = [[*options, *[({}, False)] * (most - len(options))] for options, _ in choices]
    x = np.stack([_table(question, [clues for clues, _ in options]) for options in filled])
    offered = np.array([np.arange(most) < len(options) for options, _ in choices])
    right = np.array([[is_right for _, is_right in options] for options in filled])

    def cost(found):
        every, good = (logsumexp(x @ found, axis=1, b=mask) for mask in (offered, right))
        return counts @ (every - good)

    _best(question, cost)


def _fit_chance(question, cases):
    """Each case is (its clues, a probability to multiply by, whether it is so, its weight)."""
    rows, given, truths, counts = zip(*cases, strict=True)
    x, given = _table(question, rows), np.clip(given, 1e-6, 1 - 1e-6)

    def cost(found):
        chances = np.clip(given * expit(x @ found), 1e-12, 1)
        return -np.array(counts) @ np.log(np.where(truths, chances, 1 - chances))

    _best(question, cost)


def _by(each):
    return each.followed.turn.by if each.followed.turn else "film"


def _count(each):
    if _by(each) == "film" and each.followed.turn and each.followed.kind == "bare":
        return QUOTED
    if _by(each) not in PEOPLE:
        return OURS if _by(each) == "referee" else BACKGROUND
    return REAL if each.followed.turn.real else 1


def _count_of_words(each):
    is_a_reply = each.followed.kind == "bare" and _by(each) == "player"
    return REAL_REPLY if is_a_reply and each.followed.turn.real else _count(each)


def _options(each, source, *, legal):
    marked = zip(each.evidence[source].candidates, each.right[source], strict=False)
    return [(c.clues, is_right) for c, is_right in marked if bool(c.meaning) == legal]


def _has_its_sentence(each, source):
    """Own words have none, even if their first few are a sentence that means the same."""
    turn = each.followed.turn
    is_plain = turn and (turn.intent or grammar(turn.context).read(turn.text))
    return bool(is_plain) and any(is_right for _, is_right in _options(each, source, legal=True))


def _fit_wake_word(observations, source):
    """A film that says the wake word is for the player's weights to turn away."""
    calls = [(o, _by(o) == "player") for o in observations if o.followed.wake_word]
    cases = [
        (each.evidence[source].wake, 1, is_true, _count(each) if is_true else FALSE_CALL)
        for each, is_true in calls
        if _by(each) != "actor"
    ]
    _fit_chance(f"{source}: wake word", cases)


def _fit_sentences(said, noises, source):
    choices, cases = defaultdict(list), defaultdict(list)
    for each, count in said:
        choices[which(each.evidence[source])].append((_options(each, source, legal=True), count))
    for question, some in choices.items():
        _fit_choice(question, some)
    for each, count in said + noises:
        if clues := sentences(evidence := each.evidence[source])[1]:
            cases[whether(evidence)].append((clues, 1, _has_its_sentence(each, source), count))
    for question, some in cases.items():
        _fit_chance(question, some)


def fit(observations):
    """Replace the weights in use, and give them."""
    weights().clear()
    # After a wake word only a player's words matter. With none, so does a guest's chatter.
    said = [
        (each, _count_of_words(each))
        for each in observations
        if _by(each) == "player" or (_by(each) == "guest" and not each.followed.wake_word)
    ]
    # A bang is as loud as a player, so it is for the transcriber to say that it has no words.
    noises = [
        (each, BACKGROUND)
        for each in observations
        if each.followed.kind in ("bare", None) and each.followed.turn is None
    ]
    for source, others in (("ear", []), ("both", noises)):
        _fit_wake_word(observations, source)
        _fit_sentences(said, others, source)
    choices = [
        ([*_options(each, "both", legal=False), ({}, each.right["both"][-1])], count)
        for each, count in said
        if each.followed.wake_word and not _has_its_sentence(each, "both")
    ]
    _fit_choice("which other words", choices)
    for kind in ("called", "bare", "run"):
        cases = []  # a guest's other talk is for the words and the wake word to turn away
        for each in (o for o in observations if o.followed.kind == kind and _by(o) != "guest"):
            verdict = weigh(each.evidence["both"])
            given = chance(verdict.call if kind == "called" else verdict.fit)
            clues = of_a_player(each.followed.circumstances, verdict, kind)
            cases.append((clues, given, _by(each) == "player", _count(each)))
        _fit_chance(f"{kind}: a player", cases)
    return weights()
