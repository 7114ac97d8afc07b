"""Pausing, and asking the time (G-4, G-8)."""

from voicecompanion.engine.events import Refusal, event
from voicecompanion.grammar import Intent
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Response


def is_paused(session: Session) -> bool:
    return session.match is not None and session.match.timers.paused


def can_be_set(session: Session) -> bool:
    return session.match is not None and session.match.timers.can_be_set


def can_be_shifted(session: Session) -> bool:
    return can_be_set(session) or bool(session.game and session.game.limit())


def time_left(session: Session, intent: Intent) -> Response:
    return Response(session.playing().time_left())


def pause(session: Session, intent: Intent) -> Response:
    session.playing().pause(True)
    return Response([event("paused")])


def resume(session: Session, intent: Intent) -> Response:
    match = session.playing()
    timers = match.timers
    if not timers.paused:
        raise Refusal("not_paused")
    match.pause(False)
    if timers.counting:
        return Response([event("resumed"), *match.time_left()], interrupts=True)
    return Response([event("resumed")], session.prompt(), interrupts=True)
