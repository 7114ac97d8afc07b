"""Squeals, and votes on a call made during the film (BC-5, BC-18, BC-26)."""

from voicecompanion.engine.events import Refusal, event
from voicecompanion.engine.machine import USUAL
from voicecompanion.games.body_count.seating.players import who
from voicecompanion.games.body_count.state import CountMove
from voicecompanion.games.body_count.watching import ballots, ledger

SMALL_TABLE = 4
"""Votes that a duel or a squeal always allows: two tokens may well be two couples."""


def _accused(move: CountMove) -> str:
    colours = list(move.state.tokens)
    return who(move, colours, event("who.squealed", colours=colours))


def is_squealer_already(move: CountMove) -> bool:
    return _accused(move) == move.state.squealer


def squeal_again(move: CountMove) -> None:
    move.tell("squealer.already", colour=move.state.squealer)


def squeal(move: CountMove) -> None:
    state = move.state
    state.former_squealer, state.squealer = state.squealer, _accused(move)
    state.squeals.append(state.squealer)
    state.squealed_after = len(state.ledger)
    move.tell("squealed", colour=state.squealer)


def say_squealer(move: CountMove) -> None:
    move.tell("squealer" if move.state.squealer else "squealer.none", colour=move.state.squealer)


def squealer_has_left(move: CountMove) -> bool:
    return move.state.squealer is None


def dispute_squeal(move: CountMove) -> None:
    if move.intent.name == "dispute" and is_about_a_kill(move):
        raise Refusal("no_report")
    move.state.disputed = 0
    move.tell("squeal.vote", colour=move.state.squealer)


def settle_squeal(move: CountMove) -> None:
    state = move.state
    if vote_backs_player(move):
        move.tell("squeal.cleared", colour=state.squealer)
        state.squealer, state.squeals = state.former_squealer, state.squeals[:-1]
    say_squealer(move)


def is_about_a_kill(move: CountMove) -> bool:
    return move.text("about") == "kill" if move.has("about") else move.state.kill_is_latest


def dispute_kill(move: CountMove) -> None:
    state = move.state
    if move.intent.name == "dispute" or not kill_is_disputed(move):
        state.disputed = ledger.meant(move)[0]
    if move.options.replay_disputes and move.moment.reel:
        move.tell("replay.offer")
    move.tell("kill.vote", kills=ledger.as_clause(state.standing()[state.disputed]))


def vote_is_on_a_kill(move: CountMove) -> bool:
    """Whether a call for a vote means a kill: a disputed one comes before any open squeal."""
    state = move.state
    return kill_is_disputed(move) or (state.kill_is_latest and state.subphase == USUAL)


def kill_is_disputed(move: CountMove) -> bool:
    return move.state.disputed > 0


def settle_kill(move: CountMove) -> None:
    state = move.state
    number, state.disputed = state.disputed, 0
    if _is_carried(move, len(state.present())):
        move.tell("kill.stands", count=state.count)
        return
    cards = ledger.take_off(state, number, state.report(number).deaths)
    move.tell("kill.struck", count=state.count)
    move.events += cards


def vote_backs_player(move: CountMove) -> bool:
    """Whether the vote goes the way of the player who answered, or who was accused (BC-18)."""
    return _is_carried(move, max(len(move.state.present()), SMALL_TABLE))


def _is_carried(move: CountMove, most: int) -> bool:
    """Whether the votes for are at least as many as those against."""
    backers, opponents = move.number("for"), move.number("against")
    if min(backers, opponents) < 0:
        raise Refusal("impossible_vote")
    cast, people = ballots.tally(move.state), len(move.state.present())
    if backers + opponents > (people if any(cast.values()) else most):
        raise Refusal("too_many_votes", votes=backers + opponents, people=people)
    if (backers < cast["for"] or opponents < cast["against"]) and not move.has("by_ballot"):
        raise Refusal("ballots_stand", backers=cast["for"], opponents=cast["against"])
    return backers >= opponents
