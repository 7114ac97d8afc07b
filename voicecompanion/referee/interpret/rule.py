"""The one rule: to obey, ask, refuse or let pass, by what a mistake would cost."""

from collections.abc import Sequence

from voicecompanion.engine.events import Event, event
from voicecompanion.grammar import Intent
from voicecompanion.heard import Transcript
from voicecompanion.referee.interpret import typed
from voicecompanion.referee.interpret.decisions import (
    Choose,
    Confirm,
    Decision,
    Obey,
    Refuse,
    Signal,
)
from voicecompanion.referee.interpret.meanings import Meaning, meanings
from voicecompanion.referee.interpret.typed import Situation
from voicecompanion.referee.offers.forecast import forecast
from voicecompanion.referee.session import Session
from voicecompanion.understanding.guessing import SURE, may_lower, says_less
from voicecompanion.understanding.plain import ANSWERS, PlainCommand

RUNNER_UP = 0.1
"""The probability from which a second meaning is asked about, after a no to the first."""


def decide(situation: Situation, readings: Sequence[Transcript], *, lenient: bool) -> Decision:
    """What to do about one clause.

    Where it is `lenient`, a clause that makes no sense is given a reason if one can be found.
    """
    found = meanings(situation, readings)
    decision = _weigh(situation, found) if found else Signal.MISS
    if not (lenient and decision is Signal.MISS and readings[0].probability >= SURE["usual"]):
        return decision
    if terse := typed.unasked(situation, clause := readings[0].text):
        return Obey([PlainCommand(clause, terse)])
    unknown = typed.unknown_word(situation, clause)
    return Refuse(unknown) if unknown else decision


def _weigh(situation: Situation, found: list[Meaning]) -> Decision:
    (guess, clause, heard), session = found[0], situation.session
    commands = [PlainCommand(text, typed.as_written(it, clause)) for text, it in guess.commands]
    first, clear = commands[0].intent, heard >= SURE["usual"]
    if (
        session.floor_is_open
        and not guess.exact
        and (guess.is_a_wish or not (guess.is_sure and guess.legal))
    ):
        return Signal.MISS  # an answer to a quiz question, which is for the room
    if guess.is_a_wish:
        if heard < SURE["none"]:
            return Signal.MISS
        unknown = _unknown(situation, clause)  # a name or a word, which is the better reason
        wish = Event(str(first.slots["line"]))
        return Refuse(event("cannot_for", reason=unknown) if unknown else wish)
    weighty = not guess.exact and any(_is_weighty(session, it, clause) for _, it in commands)
    if guess.may_be_obeyed and not weighty:
        return Obey(commands)
    effect = forecast(session, first)
    if not guess.legal or effect.refused:
        return Obey(commands[:1]) if guess.is_sure else Signal.MISS  # for the reason
    if not guess.is_worth_asking or (first.name in ANSWERS and not guess.exact):
        return Signal.MISS
    if (
        clear
        and not guess.exact
        and not guess.may_be_obeyed
        and (unknown := _unknown(situation, clause))
    ):
        return Refuse(unknown)
    if len(commands) == 1 and effect.takes_a_yes:
        return Obey(commands)
    others = [m.guess for m in found[1:2] if m.guess.legal and m.guess.probability >= RUNNER_UP]
    plain = [each.commands[0] for each in others if each.exact]
    return Choose(commands + plain) if guess.exact else Confirm(commands)


def _unknown(situation: Situation, clause: str) -> Event | None:
    return None if typed.unasked(situation, clause) else typed.unknown_word(situation, clause)


def _is_weighty(session: Session, command: Intent, clause: str) -> bool:
    """Whether it ends or starts a game, unseats somebody, or puts back what is to come off."""
    game, done = session.game, session.history.done
    if command.name == "undo":
        return bool(done) and says_less(clause) and may_lower(done[-1].intent)
    reseats = command.name in ("seat", "same_players") and bool(game and game.roster().people)
    return (
        reseats
        or bool(game and game.starts_the_next(command))
        or forecast(session, command).ends_the_game
    )
