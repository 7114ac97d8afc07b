"""The film's start and end (BC-2, BC-8)."""

from voicecompanion.engine.events import confirmation, event
from voicecompanion.games.body_count.seating.players import end_round
from voicecompanion.games.body_count.seating.predictions import place_latecomers
from voicecompanion.games.body_count.state import CountMove, go_back


def _note_title(move: CountMove) -> None:
    if move.moment.reel:
        move.state.title = move.moment.reel.title


def start(move: CountMove) -> None:
    _note_title(move)
    move.tell("film.starts")
    if not move.earlier.games and move.options.narrator == "normal":
        move.tell("narrator.tip")


def restart(move: CountMove) -> None:
    """Go back to the film. A tap asks first if that would cost somebody their turn."""
    state = move.state
    to_play = [c for c in (state.turn, *state.waiting) if c and (state.box or state.tokens[c].hand)]
    if to_play and move.has("unsure") and not move.has("confirmed"):
        raise confirmation(event("restart.ask", colours=to_play), move.intent)
    end_round(move)
    move.state.spent_out = None
    move.tell("film.restarts")


def end(move: CountMove) -> None:
    state = move.state
    if not move.has("confirmed"):
        raise confirmation(event("film.over?", count=state.count), move.intent)
    state.film_length, state.waiting = move.moment.film_seconds, []
    state.disputed = 0
    _note_title(move)
    move.tell("film.over", count=state.count)
    place_latecomers(move)
    if state.count > move.options.ring_end:
        move.tell("film.off_the_ring")
    if state.squealer:
        penalty = state.constants.squealer_penalty
        move.tell("squealer.penalty", colour=state.squealer, spaces=penalty)
        go_back(move, state.squealer, penalty)
    state.turn = state.furthest()
    move.tell("quiz.starts", colour=state.turn)
