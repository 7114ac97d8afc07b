"""The readings of one clause, summed by what they mean.

Importing this loads the classifier's libraries, which plain typed play does without.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicecompanion.grammar import Grammar, Intent, fold
from voicecompanion.heard import Transcript
from voicecompanion.referee.interpret.typed import Situation
from voicecompanion.referee.offers.forecast import has_wrong_details
from voicecompanion.referee.session import Session
from voicecompanion.understanding.guessing import Guess, risk_of, understand
from voicecompanion.understanding.leftovers import NEGATIONS
from voicecompanion.understanding.plain import PlainCommand

REFUSED_ODDS = 0.2
"""How much less likely people are to say what the rules would turn down."""
SENSELESS_ODDS = 0.1
"""The same for words that mean nothing to a referee. The transcriber can't tell which those are."""
DENIED_ODDS = 4.0
"""How much more a remark with a "not" counts. That is easily lost, and leaves the very opposite."""


class Meaning(NamedTuple):
    guess: Guess
    """That of its likeliest reading, with the probability of them all."""
    text: str
    heard: float
    """The probability of those readings, however sure the classifier is of each."""


def meanings(situation: Situation, readings: Sequence[Transcript]) -> list[Meaning]:
    """The likeliest first. A remark has none."""
    session, grammar = situation.session, situation.grammar()
    on_turn = _on_turn(session)
    guesses = [understand(each.text, grammar, on_turn=on_turn) for each in readings]
    odds = [
        share * (REFUSED_ODDS if guess and has_wrong_details(session, guess.intent) else 1)
        for share, guess in zip(_by_their_sense(readings, guesses), guesses, strict=True)
    ]
    scale = 1 / (1 - sum(each.probability for each in readings) + sum(odds))
    alike = defaultdict[tuple[Intent, ...], list[Meaning]](list)
    for reading, guess, share in zip(readings, guesses, odds, strict=True):
        if guess:
            weighed = replace(guess, probability=guess.probability * share * scale)
            gist = tuple(_gist(command, grammar) for command in guess.commands)
            alike[gist].append(Meaning(weighed, reading.text, share * scale))
    return sorted(map(_summed, alike.values()), key=lambda each: -each.guess.probability)


def _by_their_sense(readings: Sequence[Transcript], guesses: Sequence[Guess | None]) -> list[float]:
    """Their odds. Those in a guest's own words share theirs out afresh, unless they deny."""
    denials = {n for n, each in enumerate(readings) if _denies(each.text, guesses[n])}
    own = {
        n: SENSELESS_ODDS + (1 - SENSELESS_ODDS) * (guess.probability if guess else 0)
        for n, guess in enumerate(guesses)
        if not (n in denials or (guess and guess.exact))
    }
    shares = [r.probability * (DENIED_ODDS if n in denials else 1) for n, r in enumerate(readings)]
    total = sum(shares[n] for n in own)
    weighed = sum(shares[n] * odds for n, odds in own.items())
    return [p * own[n] * total / weighed if n in own else p for n, p in enumerate(shares)]


def _denies(text: str, guess: Guess | None) -> bool:
    """Whether it has a "not" that no command accounts for."""
    unexplained = fold(text).split() if guess is None else guess.leftovers
    return not (NEGATIONS - {"no"}).isdisjoint(unexplained)


def _summed(alike: list[Meaning]) -> Meaning:
    best = max(alike, key=lambda each: each.guess.probability)
    risk = risk_of(best.guess.intent) if best.guess.exact else best.guess.risk
    guess = replace(
        best.guess, probability=sum(each.guess.probability for each in alike), risk=risk
    )
    return Meaning(guess, best.text, sum(each.heard for each in alike))


def _gist(command: PlainCommand, grammar: Grammar) -> Intent:
    """The command without what asking aloud could not tell apart, such as a name's spelling."""
    readings = (each for each in grammar.read(command.text) if each.intent == command.intent)
    return next((reading.meaning for reading in readings), command.intent)


def _on_turn(session: Session) -> list[str]:
    """Every name for those whose turn it is."""
    if not ((game := session.game) and (turn := game.state.turn)):
        return []
    return [turn, game.spoken_name(turn), *game.roster().names(turn)]
