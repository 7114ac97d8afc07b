"""What holds after every move of Body Count."""

from collections import Counter

from voicecompanion.games.body_count.options import CountOptions
from voicecompanion.games.body_count.rules import BREAK, QUIZ
from voicecompanion.games.body_count.state import CountState


def hold(state: CountState, options: CountOptions) -> bool:
    named = {state.turn, state.squealer, state.former_squealer, *state.waiting, *state.winners}
    return (
        named <= {None, *state.tokens}
        and bool(state.squealer or state.subphase == "usual")
        and _turns_are_in_order(state)
        and _tokens_are_in_place(state, options)
        and _has_every_card(state, options)
    )


def _turns_are_in_order(state: CountState) -> bool:
    if state.phase in ("ready", "break_over"):
        return not state.waiting
    return state.phase not in ("predictions", "intermission") or state.turn not in state.waiting


def _tokens_are_in_place(state: CountState, options: CountOptions) -> bool:
    unplaced = state.tokens.keys() - state.placed().keys()
    if state.phase == "predictions":
        return unplaced == {state.turn, *state.waiting}
    if state.phase in QUIZ:
        inside = (token.space for token in state.tokens.values() if token.centre)
        return state.film_is_over and not unplaced and set(inside) <= {state.goal(options)}
    return not (unplaced and state.phase in ("ready", *BREAK))


def _has_every_card(state: CountState, options: CountOptions) -> bool:
    held = [card for token in state.tokens.values() for card in token.hand]
    return Counter(state.deck + held) == Counter(options.creative_kill_cards * state.copies)
