"""Choosing a game, and leaving it or the program (G-1, G-9)."""

from voicecompanion.engine.events import Refusal, confirmation, event
from voicecompanion.engine.game import Outcome
from voicecompanion.engine.machine import SEATING
from voicecompanion.grammar import Intent
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Response


def is_on(session: Session) -> bool:
    return session.match is not None


def in_the_lobby(session: Session) -> bool:
    return session.match is None


def is_seating(session: Session) -> bool:
    return session.game is not None and session.game.state.phase == SEATING


def is_over(session: Session) -> bool:
    return session.game is not None and session.game.over


def between_games(session: Session) -> bool:
    return in_the_lobby(session) or is_seating(session) or is_over(session)


def play(session: Session, intent: Intent) -> Response:
    if not between_games(session):
        raise Refusal("game_on")
    return session.start(str(intent.slots["game"]))


def play_again(session: Session, intent: Intent) -> Response:
    if not session.playing().game.over:
        raise Refusal("game_on")
    return session.rematch()


def tells_nothing(session: Session, intent: Intent) -> Outcome:
    return Outcome([])


def confirm_quitting(session: Session, intent: Intent) -> Outcome:
    if not session.playing().game.over and "confirmed" not in intent.slots:
        raise confirmation(event("quit.ask"), intent)
    return Outcome([] if is_over(session) else [event("quit")])


def quit_game(session: Session, intent: Intent) -> Response:
    events = confirm_quitting(session, intent).events
    session.put_away()
    return Response(events, session.prompt(), changed=True, interrupts=True)


def can_end(session: Session) -> bool:
    return session.config.can_end


def goodbye(session: Session, intent: Intent) -> Response:
    if not can_end(session):
        raise Refusal("goodbye.stays")
    if "confirmed" not in intent.slots:
        raise confirmation(event("goodbye.ask"), intent, in_person=True)
    told = event("goodbye" if between_games(session) else "goodbye.mid_game")
    return Response([told], interrupts=True, ends=True)
