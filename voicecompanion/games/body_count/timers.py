"""The timers that phases run (BC-20)."""

from voicecompanion.engine.events import Timer
from voicecompanion.engine.film import FilmTimer
from voicecompanion.games.body_count.options import CountOptions
from voicecompanion.games.body_count.state import CountState

LAST_CALL = 10
INTERMISSION_CALL = 300
HURRIED_REPLY, HURRIED_SEARCH = 10, 60
"""The most seconds that a timed quiz allows for a reply, and for a search (BC-24)."""
EACH_ALOUD, RESULTS = 8, 5
"""The seconds for each further answer that is given aloud, and for looking at them all (BC-35)."""


def first_half(state: CountState, options: CountOptions) -> Timer:
    seconds = state.break_at(options)
    return FilmTimer("intermission", seconds, (INTERMISSION_CALL,), shifted_by="shift_intermission")


def answer(state: CountState, options: CountOptions) -> Timer:
    seconds = options.sand_timer_seconds
    read_out = not state.box or state.log_question is not None
    return Timer("answer", seconds, (LAST_CALL,), state.serial, after_reading=read_out)


def everyone(state: CountState, options: CountOptions) -> Timer:
    further = len(state.answers.aloud[1:]) if state.answers else 0
    seconds = options.sand_timer_seconds + further * EACH_ALOUD
    return Timer("answer", seconds, (LAST_CALL,), state.serial, after_reading=True)


def results(state: CountState, options: CountOptions) -> Timer:
    return Timer("results", RESULTS, serial=state.serial, after_reading=True)


def challenge(state: CountState, options: CountOptions) -> Timer:
    seconds = options.sand_timer_seconds
    seconds = min(seconds, HURRIED_REPLY) if state.timed else seconds
    return Timer("challenge", seconds, (LAST_CALL,), state.serial)


def stand(state: CountState, options: CountOptions) -> Timer | None:
    hurried = Timer("stand", HURRIED_REPLY, serial=state.serial, after_reading=True)
    return hurried if state.timed else None


def duel(state: CountState, options: CountOptions) -> Timer:
    seconds = HURRIED_SEARCH if state.timed else options.duel_minutes * 60
    return Timer("duel", seconds, (*range(seconds - 60, 0, -60), LAST_CALL), state.serial)
