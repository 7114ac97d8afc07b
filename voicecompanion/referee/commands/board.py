"""Letting phones in, and signing them out."""

from voicecompanion.engine.events import Refusal, confirmation, event
from voicecompanion.grammar import Intent
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Response


def is_served(session: Session) -> bool:
    return session.config.invitation is not None


def needs_signing_in(session: Session) -> bool:
    return session.config.sign_out is not None


def invite(session: Session, intent: Intent) -> Response:
    if session.config.invitation is None:
        raise Refusal("no_board")
    return Response([event("announcement", words=session.config.invitation())], interrupts=True)


def sign_out(session: Session, intent: Intent) -> Response:
    if session.config.sign_out is None:
        raise Refusal("sign_out.needless" if session.config.invitation else "no_board")
    if "confirmed" not in intent.slots:
        raise confirmation(event("sign_out.ask"), intent, in_person=True)
    session.config.sign_out()
    return Response([event("signed_out")], changed=True)
