"""The second pass: the transcriber's readings, pooled with the ear's and scored by both."""

import math
from dataclasses import replace
from functools import partial, reduce

from voicecompanion.audio.samples import Samples
from voicecompanion.grammar import Grammar, Intent, Position
from voicecompanion.grammar.sentences import after
from voicecompanion.hearing.recognisers.ear.clues import DRILLED, GREETINGS, Examination
from voicecompanion.hearing.recognisers.ear.phones import learn, respelt
from voicecompanion.hearing.recognisers.transcriber.decoding import Row, Run, Sound, Transcriber
from voicecompanion.hearing.recognisers.transcriber.guides import Freely, Legally, through
from voicecompanion.hearing.recognisers.transcriber.tokens import Tokens
from voicecompanion.hearing.recognisers.weighing import Candidate, Clues, Evidence

MOST_NAMES, MOST_WORDS = 8, 18
UNLIKELY = -6.0
"""The log-probability below which a greeting is not followed."""


def pooled(
    model: Transcriber, ear: Examination, sound: Samples, grammar: Grammar, wake_word: str | None
) -> Evidence:
    heard, encode = model.hear(sound), model.tokens.encode
    opening = model.tokens.opening(_prompt(model.tokens, grammar, wake_word))
    start, wake = model.begin(heard, opening), ear.wake
    if wake and wake_word:
        start, clues = _after_the_call(model, heard, start, wake_word)
        wake = wake | clues
    proposed = {encode(each.text): each.text for each in ear.evidence.candidates} | {(): ""}
    legally = Legally(model.tokens, grammar.start, wide=grammar.foreign)
    written = model.search(heard, start, (Freely(), partial(through, proposed), legally))
    best_first = sorted(written, key=lambda run: -written[run])
    texts = {run: proposed.get(run) or model.tokens.decode(run) for run in best_first}
    learn(word for text in texts.values() for word in text.split())
    texts = {run: respelt(text, grammar.names) for run, text in texts.items()}
    plain, best = _sentences(texts, grammar), next(iter(texts.values()), "")
    unheard = model.begin(model.silence, (*opening, *start.tokens))
    likings = model.search(model.silence, unheard, [partial(through, plain)], math.inf)
    fits, candidates = ear.fits([*texts.values()]), []
    for run, text in texts.items():
        if text in fits:
            clues = ear.clues(text, at := plain.get(run), fits[text]) | {
                "written": written[run],
                "root written": -math.sqrt(max(-written[run], 0)),
                "liking": likings.get(run, 0),
                "gain": math.sqrt(max(written[run] - likings.get(run, 0), 0)),
                "proposed": run in proposed,
                "wordless": math.exp(written.get((), -math.inf)),
                "cut short": best.startswith(f"{text} "),
            }
            meaning = at.readings()[0].meaning if at else None
            candidates.append(Candidate(text, fits[text], clues, meaning))
    return replace(ear.evidence, source="both", candidates=tuple(candidates), wake=wake)


def _prompt(tokens: Tokens, grammar: Grammar, wake_word: str | None) -> str:
    """The words that it could not guess: the players' names, or a sentence file's rarest."""
    if not grammar.foreign:  # with no wake word it would expect prose, and not a game
        return " ".join((*grammar.names[:MOST_NAMES], wake_word or DRILLED))
    rarest_last = sorted(grammar.vocabulary, key=lambda word: (sum(tokens.encode(word)), word))
    return " ".join((*rarest_last[-MOST_WORDS:], wake_word or ""))


def _after_the_call(model: Transcriber, heard: Sound, start: Row, word: str) -> tuple[Row, Clues]:
    """The row after the wake word, whether or not that was said, and the clues that it was."""
    runs = [model.tokens.encode(f"{greeting} {word}") for greeting in ("", *GREETINGS)]
    likely = runs[:1] + [run for run in runs[1:] if start.odds[run[0]] > UNLIKELY]
    rows = [model.follow(heard, start, run) for run in likely]
    said = min(sum(math.exp(row.score) for row in rows), 1)
    odds = math.log((said + 1e-5) / (1 - said + 1e-3))
    clues = {"written": odds} if word.lower() == DRILLED else {"written anew": odds, "new word": 1}
    return max(rows, key=lambda row: row.score), clues


def _sentences(texts: dict[Run, str], grammar: Grammar) -> dict[Run, Position]:
    """Where each sentence of the grammar ends. A new name has its first spelling only."""
    found: dict[Run | Intent, tuple[Run, Position]] = {}
    for run, text in texts.items():
        position = reduce(after, text.split(), grammar.start)
        for reading in (each for each in position.readings()[:1] if each.names_only):
            found.setdefault(reading.meaning if reading.free_words else run, (run, position))
    return dict(found.values())
