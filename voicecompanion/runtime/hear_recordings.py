"""Printing what the referee would make of some recordings."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from voicecompanion.audio.recordings import Recording
from voicecompanion.downloads import Store
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.grammar import Grammar
from voicecompanion.heard import Notice, Result
from voicecompanion.hearing.listener import Listener
from voicecompanion.hearing.recognisers.choice import open_engine
from voicecompanion.referee.interpret.dry_run import Doubt, DryRun, Heard, Missed, Outcome
from voicecompanion.referee.offers.contexts import CONTEXTS, context_grammar
from voicecompanion.runtime.terminal import warn
from voicecompanion.settings.text_files import tidy

_NOTICES = {
    "feed-useless": "the film feed is silent or is not the sound in the recording; it is ignored.",
    "falling-behind": "listening fell behind.",
    "recogniser-failed": "the recogniser failed on one utterance.",
}


def hear_recordings(
    files: list[Path],
    film_feed: Path | None,
    grammar: Grammar,
    engine: str,
    wake_word: str | None,
    *,
    as_json: bool,
) -> None:
    recordings = [Recording(file, warn) for file in files]
    feed = Recording(film_feed) if film_feed else None
    chosen = open_engine(engine, Store())
    has_failed = False
    for recording in recordings:
        listener = Listener(chosen, wake_word)
        listener.offer(grammar)
        for result in _outcomes(_results(listener, recording, feed), grammar):
            has_failed |= result == Notice("recogniser-failed")
            _report(recording.path, result, grammar, as_json)
    if has_failed:
        raise CompanionError("The recogniser failed, so commands may have been missed.")


def grammar_at(context: str | None, players: tuple[str, ...] | int | None) -> Grammar:
    if context is not None and context not in (*CONTEXTS, "any"):
        raise InputError(f"There is no context {context!r}. Choose from: {', '.join(CONTEXTS)}.")
    return context_grammar(context or "any", players or 4)


def _results(listener: Listener, recording: Recording, feed: Recording | None) -> Iterator[Result]:
    for stretch in recording.stretches(feed):
        yield from listener.hear(stretch)
    yield from listener.finish()


def _outcomes(results: Iterable[Result], grammar: Grammar) -> Iterator[Outcome]:
    """The outcomes as corrected. Each is held until the next, which may be its correction."""
    held: list[Outcome] = []
    dry_run = DryRun(grammar)
    for result in results:
        takes_back, fresh = dry_run.read(result)
        yield from held[:-1] if takes_back else held
        held = fresh
    yield from held


def _report(file: Path, result: Outcome, grammar: Grammar, as_json: bool) -> None:
    if isinstance(result, Notice):
        warn(f"{file}: {_NOTICES[result.kind]}")
    elif not as_json:
        print(f"{file}  {_described(result, grammar)}", flush=True)
    elif isinstance(result, Heard) and _is_allowed(result, grammar):
        line = {
            "file": str(file),
            "t": round(result.end, 2),
            "start": round(result.start, 2),
            "heard": result.text,
            "intent": result.intent.name,
            "slots": dict(result.intent.slots),
        }
        print(json.dumps(line), flush=True)


def _is_allowed(heard: Heard, grammar: Grammar) -> bool:
    return any(reading.phrase.expected for reading in grammar.read(heard.text))


def _described(result: Heard | Doubt | Missed, grammar: Grammar) -> str:
    if isinstance(result, Missed):
        said = f': "{tidy(result.text)}"' if result.text else ""
        return f"{result.end:7.1f} s  the wake word, but no command{said}"
    if isinstance(result, Doubt):
        options = " or ".join(f'"{option.text}"' for option in result.options)
        return f"{result.options[0].end:7.1f} s  would ask: {options}?"
    slots = "".join(f" {name}={value}" for name, value in result.intent.slots.items())
    remark = "" if _is_allowed(result, grammar) else "  (not allowed in this context)"
    return f'{result.end:7.1f} s  "{result.text}"  {result.intent.name}{slots}{remark}'
