"""From clues to probabilities, by the weights that training/hearing fits."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np

from voicecompanion.grammar import Intent
from voicecompanion.heard import Transcript
from voicecompanion.hearing.recognisers.ear.search import SECONDS, Fit
from voicecompanion.hearing.recognisers.interface import CERTAIN, Verdict

WEIGHTS = Path(__file__).with_name("weights.json")
UNLIKELY = 0.01

Clues: TypeAlias = dict[str, float]


@dataclass(frozen=True, slots=True)
class Candidate:
    """Words that may have been said."""

    text: str
    fit: Fit
    clues: Clues
    meaning: Intent | None = None
    """What they mean, if they are a sentence of the grammar."""
    may_go_on: bool = False


Share: TypeAlias = tuple[float, Candidate]


@dataclass(frozen=True, slots=True)
class Evidence:
    source: str
    """The "ear" alone, or "both" it and the transcriber."""
    candidates: tuple[Candidate, ...]
    wake: Clues | None
    only_wake_word: bool
    ends: float
    """When the last phone of any kind was heard."""


@cache
def weights() -> dict[str, Clues]:
    """For each question, what each clue adds to the log-odds of a yes."""
    return dict(json.loads(WEIGHTS.read_bytes()))


def log_odds(question: str, clues: Clues) -> float:
    return sum(weight * clues.get(name, 0) for name, weight in weights()[question].items())


def chance(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


def shares(question: str, candidates: Sequence[Candidate], *, or_none: bool) -> list[Share]:
    """Each one's probability, the likeliest first."""
    merits = np.array([log_odds(question, each.clues) for each in candidates])
    total = np.logaddexp.reduce(merits, initial=0 if or_none else -np.inf)
    found = zip(np.exp(merits - total).tolist(), candidates, strict=True)
    return sorted(found, key=lambda pair: -pair[0])


def which(evidence: Evidence) -> str:
    """The transcriber's liking for a sentence is worth nothing where it is not a game's."""
    foreign = evidence.source == "both" and any(c.clues["foreign"] for c in evidence.candidates)
    return f"{evidence.source}: which {'foreign ' * foreign}sentence"


def whether(evidence: Evidence) -> str:
    """With no wake word, a sentence's rivals are chatter and clatter, not a guest's own words."""
    bare = evidence.source == "both" and any(c.clues["bare"] for c in evidence.candidates)
    return f"{evidence.source}: a {'bare ' * bare}sentence"


def sentences(evidence: Evidence) -> tuple[list[Share], Clues]:
    """The grammar's sentences, supposing that one of them was said, and the clues that one was."""
    legal = [each for each in evidence.candidates if each.meaning]
    if not (ranked := shares(which(evidence), legal, or_none=False)):
        return [], {}
    best = ranked[0][1]
    return ranked, best.clues | {"lead": sum(p for p, c in ranked if c.meaning == best.meaning)}


def weigh(evidence: Evidence) -> Verdict:
    """The verdict, in which the wake word and what follows it are judged each on its own."""
    source, (plain, clues) = evidence.source, sentences(evidence)
    call = log_odds(f"{source}: wake word", evidence.wake) if evidence.wake else CERTAIN
    fit = log_odds(whether(evidence), clues) if plain else -CERTAIN
    others = [each for each in evidence.candidates if not each.meaning]
    free = shares("which other words", others, or_none=True)
    every = [
        Transcript(candidate.text, share * chance(odds))
        for some, odds in ((plain, fit), (free, -fit))
        for share, candidate in some
    ]
    likely = (each for each in every if each.text and each.probability > UNLIKELY)
    readings = tuple(sorted(likely, key=lambda each: -each.probability))
    sureness = chance(fit) * clues.get("lead", 0)
    if fit < 0:
        return Verdict(readings, fit, sureness, call, evidence.only_wake_word, evidence.ends)
    top = plain[0][1]
    ends = top.fit.ends * SECONDS
    return Verdict(readings, fit, sureness, call, False, ends, top.may_go_on, top.fit.runs_on)
