"""The game summed up (BC-22)."""

from bisect import bisect_left
from typing import TypedDict

from voicecompanion.engine.events import Event, event
from voicecompanion.engine.players import placings
from voicecompanion.games.body_count.state import CountState

WINDOW_SECONDS = 600


class BloodiestSpell(TypedDict):
    start: int
    seconds: int
    kills: int


class Recap(TypedDict):
    count: int
    film_seconds: int | None
    bloodiest: BloodiestSpell | None
    best_prediction: list[str]
    off_by: int


def best_prediction(state: CountState) -> tuple[list[str], int]:
    """The colours whose prediction is nearest to the count, and by how much it misses."""
    misses = {colour: abs(guess - state.count) for colour, guess in state.predictions().items()}
    off = min(misses.values())
    return [colour for colour, miss in misses.items() if miss == off], off


def bloodiest(state: CountState) -> BloodiestSpell:
    times = sorted(state.kill_times)
    runs = [(bisect_left(times, t + WINDOW_SECONDS) - at, t) for at, t in enumerate(times)]
    deaths, start = max(runs, key=lambda run: run[0], default=(0, 0))
    return {"start": start, "seconds": WINDOW_SECONDS, "kills": deaths}


def figures(state: CountState) -> Recap:
    best, off = best_prediction(state)
    return {
        "count": state.count,
        "film_seconds": state.film_length,
        "bloodiest": bloodiest(state) if state.count else None,
        "best_prediction": best,
        "off_by": off,
    }


def events(state: CountState) -> list[Event]:
    recap = figures(state)
    told = [
        event("recap.title" if state.title else "recap.count", count=state.count, name=state.title)
    ]
    if worst := recap["bloodiest"]:
        minute = worst["start"] // 60
        when = "recap.bloodiest" if minute else "recap.bloodiest.opening"
        told.append(event(when, minute=minute, kills=worst["kills"]))
    line = "recap.prediction" if recap["off_by"] else "recap.prediction.exact"
    told.append(event(line, colours=recap["best_prediction"], off=recap["off_by"]))
    if state.squealer:
        told.append(event("recap.squealer", colour=state.squealer))
    told.append(event("recap.winner", colours=state.winners))
    return told + placings(state.ranks(state.count), state.winners)
