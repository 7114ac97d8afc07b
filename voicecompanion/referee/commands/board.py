"""Letting phones in, and signing them out."""

from functools import partial

from voicecompanion.engine.events import Refusal, confirmation, event, yes_or_no
from voicecompanion.errors import CompanionError
from voicecompanion.grammar import Intent
from voicecompanion.referee.config import BoardControls
from voicecompanion.referee.history import OwnChange
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Response

LET_IN = Intent("let_in")


def is_served(session: Session) -> bool:
    return session.config.board is not None


def is_open(session: Session) -> bool:
    return session.config.board is not None and session.config.board.is_open


def is_shut(session: Session) -> bool:
    return is_served(session) and not is_open(session)


def invite(session: Session, intent: Intent) -> Response:
    if is_shut(session):
        raise yes_or_no(event("invite.shut"), LET_IN)
    return _read_out(session)


def let_in(session: Session, intent: Intent) -> Response:
    return _read_out(session)


def set_up(session: Session, intent: Intent) -> Response:
    if "unsure" in intent.slots and "confirmed" not in intent.slots:  # a guest may have tapped it
        raise confirmation(event("set_up.ask"), intent, in_person=True)
    return _read_out(session, host=True)


def sign_out(session: Session, intent: Intent) -> Response:
    if not (board := _board(session)).is_open:
        raise Refusal("sign_out.needless")
    if "confirmed" not in intent.slots:
        raise confirmation(event("sign_out.ask"), intent, in_person=True)
    board.sign_out()
    history = session.history
    history.done[:] = (change for change in history.done if change.intent != LET_IN)
    return Response([event("signed_out")], changed=True)


def _board(session: Session) -> BoardControls:
    if session.config.board is None:
        raise Refusal("no_board")
    return session.config.board


def _read_out(session: Session, *, host: bool = False) -> Response:
    """Open the board if need be, as a step that can be undone, and say the way in."""
    board = _board(session)
    was_open = board.is_open
    try:
        board.let_in()
    except CompanionError as error:
        raise Refusal("board.failed", reason=str(error)) from None

    def shut() -> Response:
        board.shut()
        return Response(changed=True, interrupts=True)

    if not was_open:
        session.history.add(OwnChange(LET_IN, undo=shut, redo=partial(_read_out, session)), [])
    told = event("announcement", words=board.invitation(host=host))
    return Response([told], interrupts=True)
