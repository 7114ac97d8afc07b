"""Saying who is here, in a game or in the lobby (G-1, G-13 to G-16, G-20)."""

from collections.abc import Callable

from voicecompanion.engine.events import intent
from voicecompanion.engine.game import Outcome
from voicecompanion.grammar import Intent
from voicecompanion.referee.people.name_warnings import name_warnings
from voicecompanion.referee.session import Command, Session
from voicecompanion.referee.speech.replies import Response

THE_SAME = intent("seat", same=True)


def at_the_table(session: Session, command: Intent) -> Response:
    if session.match:
        return session.play(command)
    before, lobby = session.next_table.lobby(), session.next_table.copy()
    outcome, response = lobby.play(command), Response()
    if outcome.patch:
        spoken = {slot: before.spoken_slot(slot, value) for slot, value in command.slots.items()}
        slots = {slot: v if isinstance(v, str | int) else "somebody" for slot, v in spoken.items()}
        response = session.remember(Intent(command.name, slots), session.next_table.keep(lobby))
    response.events = outcome.events + name_warnings(session.config, before.roster().names(), lobby)
    response.prompt = session.prompt() if command.name == "seat" else []
    return response


def _foresee(session: Session, command: Intent) -> Outcome:
    return session.seated.rehearse(command)


def row(name: str) -> Command:
    """The row of a command that a game has its own rules for, and that the lobby takes too."""
    return Command(at_the_table, _in_the_lobby(name), foresee=_foresee, rare=True)


def _in_the_lobby(name: str) -> Callable[[Session], bool]:
    return lambda session: session.match is None and name in session.seated.legal()


def may_seat_the_same(session: Session) -> bool:
    seated = session.seated
    return bool(seated.regulars.last_table.parties) and seated.allows(THE_SAME)


def same_players(session: Session, command: Intent) -> Response:
    if session.game and session.game.over:
        return session.rematch()
    return at_the_table(session, THE_SAME)
