"""While the film plays: the count and Creative Kills (BC-2 to BC-4, BC-8)."""

from voicecompanion.engine.events import Refusal, confirmation, event
from voicecompanion.games.body_count import remarks
from voicecompanion.games.body_count.players import end_round, place_latecomers
from voicecompanion.games.body_count.state import (
    CountMove,
    CountState,
    Report,
    go_back,
    on_the_ring,
)


def start(move: CountMove) -> None:
    move.tell("film.starts")
    if not move.earlier.games and move.options.narrator == "normal":
        move.tell("narrator.tip")


def restart(move: CountMove) -> None:
    end_round(move)
    move.state.spent_out = None
    move.tell("film.restarts")


def kill(move: CountMove) -> None:
    state, deaths = move.state, move.number("count", 1)
    if not 1 <= deaths <= move.options.ring_end:
        raise Refusal("impossible_kills")
    before = state.count
    state.kills += [move.moment.film_seconds] * deaths
    state.last_report, state.kill_is_latest = "plain", True
    state.report = Report(first=before, deaths=deaths)
    if move.has("creative"):
        _deal(move)
    move.tell("total.creative" if move.has("creative") else "total", count=state.count)
    if move.has("creative") and state.box:
        move.tell("deal.box")
    move.events += remarks.on_report(state, before, move.earlier)


def _deal(move: CountMove) -> None:
    state = move.state
    state.last_report = "creative"
    state.creative_reports += 1
    state.report.creative, state.report.dealt = True, state.deal(move.options)
    _keep_dispute_in_step(state)


def take_back_cards(state: CountState, report: Report) -> None:
    """They go back on top of the deck. Those of somebody who has left are in it already."""
    state.creative_reports -= report.creative
    for colour, card in reversed(report.dealt):
        state.tokens[colour].hand.remove(card)
        state.deck.append(card)
    report.creative, report.dealt = False, []


def _keep_dispute_in_step(state: CountState) -> None:
    if state.disputed.deaths and state.disputed.first == state.report.first:
        state.disputed = state.report.model_copy(deep=True)


def close_reports(state: CountState) -> None:
    """None can be corrected or voted on any more."""
    state.report, state.disputed, state.kill_is_latest = Report(), Report(), False


def last_was_creative(move: CountMove) -> bool:
    return move.state.report.creative


def last_was_not_creative(move: CountMove) -> bool:
    """The two corrections sound alike, so only the one that could apply is expected."""
    return move.state.last_report != "creative"


def downgrade(move: CountMove) -> None:
    state = move.state
    take_back_cards(state, state.report)
    state.last_report = "plain"
    _keep_dispute_in_step(state)
    move.tell("not_creative.box" if state.box else "not_creative", count=state.count)


def upgrade(move: CountMove) -> None:
    if move.state.last_report is None:
        raise Refusal("no_report.open" if move.state.count else "no_report")
    _deal(move)
    move.tell("total.creative", count=move.state.count)
    if move.state.box:
        move.tell("deal.box")


def set_count(move: CountMove) -> None:
    state, count = move.state, move.number("count")
    if not 0 <= count <= state.count:
        on_the_ring(move, "count")
    state.kills = state.kills[:count] + [move.moment.film_seconds] * (count - state.count)
    state.last_report = state.last_report if count else None
    state.disputed = Report()
    if count < state.report.first + state.report.deaths:
        close_reports(state)
    move.tell("count", count=count)


def say_count(move: CountMove) -> None:
    move.tell("count", count=move.state.count)


def end(move: CountMove) -> None:
    state = move.state
    if not move.has("confirmed"):
        raise confirmation(event("film.over?", count=state.count), move.intent)
    state.film_length, state.waiting = move.moment.film_seconds, []
    close_reports(state)
    move.tell("film.over", count=state.count)
    place_latecomers(move)
    if state.count > move.options.ring_end:
        move.tell("film.off_the_ring")
    if state.squealer:
        move.tell(
            "squealer.penalty", colour=state.squealer, spaces=state.constants.squealer_penalty
        )
        go_back(move, state.squealer, state.constants.squealer_penalty)
    state.turn = state.furthest()
    move.tell("quiz.starts", colour=state.turn)


def when_was(move: CountMove) -> None:
    """BC-22."""
    number = move.number("number")
    if not 1 <= number <= move.state.count:
        raise Refusal("no_such_kill", number=number, count=move.state.count)
    move.tell("kill_time", number=number, seconds=move.state.kills[number - 1])
