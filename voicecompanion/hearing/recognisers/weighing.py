"""From the recognisers' clues to a verdict, by weights that training/hearing has fitted."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np

from voicecompanion.grammar import Intent
from voicecompanion.grammar.sentences import Reading
from voicecompanion.hearing.recognisers.interface import PossibleCommand, Verdict

WEIGHTS = Path(__file__).with_name("weights.json")
UNEXPECTED_ODDS = 0.05
MENTIONED = 12.0
_ADDITIVE = {"prior", "free words", "ear cost", "whisper liking", "whisper plain"}
_ADDITIVE |= {"whisper prompted", "whisper plain ending", "whisper prompted ending"}

Clues: TypeAlias = dict[str, float]
Trust: TypeAlias = Literal["ear", "whisper", "both"]
Weights: TypeAlias = Mapping[str, Mapping[str, float]]
"""Each clue's weight in whether the `wake` word or a `sentence` was said, and in the `choice`."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A sentence of the grammar that may have been said."""

    text: str
    reading: Reading
    may_go_on: bool
    ends: float
    runs_on: bool
    clues: Clues


@dataclass(frozen=True, slots=True)
class Evidence:
    candidates: tuple[Candidate, ...]
    wake: Clues | None
    only_wake_word: bool
    ends: float
    """When the last phone of any kind was heard."""
    mentioned: bool = False
    """Whether the wake word has "the" or "a" before it."""


@cache
def weights_for(trust: Trust) -> Weights:
    return dict(json.loads(WEIGHTS.read_bytes())[trust])


def prior(reading: Reading) -> float:
    return math.log(max(reading.odds, 1e-6) * (1 if reading.phrase.expected else UNEXPECTED_ODDS))


def meaning(reading: Reading) -> Intent:
    """The intent without its free words: asking aloud could not tell spellings apart."""
    slots = {k: v for k, v in reading.intent.slots.items() if k not in reading.free_slots}
    return Intent(reading.intent.name, slots)


def standing(clues: Clues) -> Clues:
    """Those of a candidate's clues that add up along a sentence, and so rank it among others."""
    phones = clues["root phones"] ** 2
    ranking = {name: value for name, value in clues.items() if name in _ADDITIVE}
    return ranking | {"phones": phones / 5, "phones past twenty": max(phones - 20, 0) / 5}


def clearness(evidence: Evidence) -> float:
    """How clear the sound is: 1 where the ear heard every phone of some sentence."""
    costs = (candidate.clues["ear cost a phone"] for candidate in evidence.candidates)
    return math.exp(-3 * min(costs, default=0.3))


def wake_clues(evidence: Evidence) -> Clues:
    """The wake word's clues. Where the command is heard clearly, the wake word has no excuse."""
    clear, clues = clearness(evidence), evidence.wake or {}
    return clues | {"ear clear": clear, "ear root cost when clear": clues["ear root cost"] * clear}


def _log_odds(clues: Clues, weights: Mapping[str, float]) -> float:
    return sum(weight * clues.get(name, 0) for name, weight in weights.items())


def weigh(evidence: Evidence, weights: Weights) -> Verdict:
    """The verdict, in which the wake word and the command are judged each on its own."""
    addressed = Verdict().addressed
    if evidence.wake:
        addressed = _log_odds(wake_clues(evidence), weights["wake"])
        addressed -= MENTIONED if evidence.mentioned else 0
    if not (candidates := evidence.candidates):
        return Verdict((), Verdict().fit, addressed, evidence.only_wake_word, evidence.ends)
    fit = float(np.logaddexp.reduce([_log_odds(c.clues, weights["sentence"]) for c in candidates]))
    merits = [(_log_odds(standing(c.clues), weights["choice"]), c) for c in candidates]
    total = float(np.logaddexp.reduce([merit for merit, _ in merits]))
    shares: dict[Intent, float] = {}
    best: dict[Intent, Candidate] = {}
    for merit, candidate in sorted(merits, key=lambda pair: -pair[0]):
        intent = meaning(candidate.reading)
        shares[intent] = shares.get(intent, 0) + math.exp(merit - total)
        best.setdefault(intent, candidate)
    ranked = sorted(shares, key=lambda intent: -shares[intent])
    commands = tuple(
        PossibleCommand(best[i].text, best[i].reading.intent, shares[i]) for i in ranked
    )
    if fit < 0:
        return Verdict(commands, fit, addressed, evidence.only_wake_word, evidence.ends)
    top = best[ranked[0]]
    return Verdict(commands, fit, addressed, False, top.ends, top.may_go_on, top.runs_on)


def confidence(verdict: Verdict) -> float:
    """The probability that acting on the first command is right."""
    doubts = np.logaddexp(0, [-verdict.fit, -verdict.addressed])
    return math.exp(-doubts.sum()) * verdict.commands[0].share if verdict.commands else 0.0
