"""The break in the film (BC-6, BC-7, BC-27)."""

from collections import Counter

from voicecompanion.engine import amounts
from voicecompanion.engine.events import Event, Refusal, confirmation, event, yes_or_no
from voicecompanion.engine.players import starting_with
from voicecompanion.games.body_count import cards
from voicecompanion.games.body_count.seating.players import who
from voicecompanion.games.body_count.seating.predictions import place_latecomers
from voicecompanion.games.body_count.state import CountMove, mover, on_the_ring

LONGEST_FILM = 600
"""The most minutes that a film may last."""
AFTERWORD_SECONDS = 3
"""Seconds after a last card in which "I'm done" is still that player's."""


def is_skipped(move: CountMove) -> bool:
    return move.state.intermission_skipped


def skip(move: CountMove) -> None:
    move.state.intermission_skipped = True
    move.tell("intermission.skipped")


def place(move: CountMove) -> None:
    counted_from = move.moment.film_seconds if move.has("delay") else 0
    _reschedule(move, counted_from + _length(move))


def fit_to_film(move: CountMove) -> None:
    seconds = _length(move)
    move.tell("film.length", seconds=seconds)
    _reschedule(move, (seconds // 60 + 1) // 2 * 60)


def shift_time(move: CountMove) -> None:
    """Put the intermission off, or bring it forward. One that is overdue is put off from now."""
    state, now, by = move.state, move.moment.film_seconds, amounts.seconds_in(move.intent)
    before = max(0, state.break_at(move.options) + move.moment.extra - now)
    if (left := before + amounts.signed(move.intent, by)) < 0 or now + left == 0:
        raise Refusal("timer.too_little", by=by, seconds=before)
    if left > LONGEST_FILM * 60:
        raise Refusal("timer.range", seconds=LONGEST_FILM * 60)
    state.intermission_at, state.intermission_skipped = now + left, False
    move.tell("break.later" if left > before else "break.earlier", by=by, seconds=left)


def _length(move: CountMove) -> int:
    if not 60 <= (seconds := amounts.seconds_in(move.intent)) <= LONGEST_FILM * 60:
        raise Refusal("film.range", most=LONGEST_FILM)
    return seconds


def _reschedule(move: CountMove, seconds: int) -> None:
    move.state.intermission_at, move.state.intermission_skipped = seconds, False
    if (left := seconds - move.moment.film_seconds) > 0:
        move.tell("intermission.placed", minutes=max(1, round(left / 60)))


def start(move: CountMove) -> None:
    """Begin the intermission. Before it is due that takes a yes, unless it is called early."""
    state = move.state
    sure = move.has("confirmed") or move.intent.name == "early_intermission"
    if not (sure or move.moment.overdue):
        raise confirmation(event("intermission.early?"), move.intent)
    state.intermission_taken, state.intermission_skipped, state.disputed = True, False, 0
    move.tell("intermission", count=state.count)
    came_late = any(
        t.prediction is None or t.predicted_at is not None for t in state.tokens.values()
    )
    place_latecomers(move)
    if state.creative_reports and state.box and came_late:
        move.tell("intermission.cards.box")
    elif state.creative_reports:
        _tell_cards(move)
    else:
        state.deal(move.options)
        move.tell("intermission.draw.box" if state.box else "intermission.draw")
    state.waiting = starting_with(state.furthest(), state.tokens)


def _tell_cards(move: CountMove) -> None:
    """Say what the creative kills have dealt. A late guest has none for the earlier ones."""
    state, most = move.state, move.state.creative_reports
    held = {} if state.box else {c: len(token.hand) for c, token in state.tokens.items()}
    fewer = [event("holds", colour=c, count=count) for c, count in held.items() if count != most]
    move.tell("intermission.cards.but" if fewer else "intermission.cards", count=most, fewer=fewer)


def cards_meant(move: CountMove) -> list[str]:
    """The cards in the hand that the command could mean, the one to spend first."""
    number, hand = move.number("value"), move.state.on_turn.hand
    if not 1 <= number <= cards.HIGHEST:
        raise Refusal("no_such_value", value=number)
    if move.state.box:
        return [cards.written(number, bool(move.number("bumping")))]
    fitting = cards.in_spending_order(hand, number)
    reason = "not_held"
    if move.has("bumping"):
        fitting = [card for card in fitting if cards.bumps(card) == move.number("bumping")]
        reason = "not_held.bumping" if move.number("bumping") else "not_held.plain"
    if not fitting:
        raise Refusal(reason, value=number, hand=described(hand))
    return list(dict.fromkeys(fitting))


def shift(move: CountMove) -> None:
    token = mover(move)
    card = cards_meant(move)[0]
    space = token.space + cards.value(card) * (1 if move.text("direction") == "up" else -1)
    if not 0 <= space <= move.options.ring_end:
        raise Refusal("past_the_end", space=token.space)
    _arrive(move, space, [card])


def move_to(move: CountMove) -> None:
    token = mover(move)
    space = on_the_ring(move, "space") if move.has("space") else move.state.goal(move.options)
    if space == token.space:
        raise Refusal("already_there", space=space)
    spent = [] if move.state.box else cards.fewest_for(token.hand, space - token.space)
    if spent is None:
        start, hand = token.space, described(token.hand)
        nearest = cards.nearest_within_reach(token.hand, start, space, move.options.ring_end)
        if nearest == start:
            raise Refusal("out_of_reach", space=space, start=start, hand=hand)
        asked = event("nearest?", nearest=nearest, space=space, start=start, hand=hand)
        raise yes_or_no(asked, move.again(space=nearest))
    if spent:
        move.tell("spends", hand=described(spent))
    _arrive(move, space, spent)


def _arrive(move: CountMove, space: int, spent: list[str]) -> None:
    for card in spent:
        move.state.spend(card)
    move.state.on_turn.go_to(space)
    move.state.moved, move.state.spent_out = True, None
    move.tell("moved", where=event("at.space", colour=move.state.turn, space=space))


def has_spent_last_card(move: CountMove) -> bool:
    state = move.state
    spent = state.moved and not state.box and not state.on_turn.hand
    return spent and state.constants.last_card_ends_turn


def end_turn_unasked(move: CountMove) -> None:
    move.state.spent_out, move.state.spent_out_at = move.state.turn, move.moment.played


def turn_ended_unasked(move: CountMove) -> bool:
    return move.state.spent_out is not None


def is_an_afterword(move: CountMove) -> bool:
    """Whether "I'm done" comes from a player whose last card has already ended their turn."""
    state = move.state
    if move.has("colour"):
        return move.text("colour") == state.spent_out
    return state.turn is None or move.moment.played - state.spent_out_at <= AFTERWORD_SECONDS


def hear_afterword(move: CountMove) -> None:
    state = move.state
    move.tell("stays", colour=state.spent_out, space=state.token(state.spent_out).space)
    state.spent_out = None


def finish_turn(move: CountMove) -> None:
    move.state.spent_out = None
    move.tell("stays", colour=move.state.turn, space=mover(move).space)


def say_hand(move: CountMove) -> None:
    colour = who(move, [move.state.turn] if move.state.turn else list(move.state.tokens))
    move.tell("hand", colour=colour, hand=described(move.state.tokens[colour].hand))


def described(hand: list[str]) -> list[Event]:
    """A hand as clauses, such as "two threes" and "a bumping seven"."""
    piles = Counter(sorted(hand, key=cards.worth))
    return [_pile(card, count) for card, count in piles.items()] or [event("cards.none")]


def _pile(card: str, count: int) -> Event:
    if cards.bumps(card):
        line = "cards.bumping" if count > 1 else "card.bumping"
    else:
        line = "cards" if count > 1 else "card"
    return event(line, value=cards.value(card), count=count)
