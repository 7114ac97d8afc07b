"""Joining the board to the game, and telling the room how to reach it."""

import os
import sys
from dataclasses import replace

from voicecompanion.board import Board
from voicecompanion.referee import House
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.terminal import warn
from voicecompanion.settings.model import Settings


def open_board(settings: Settings, inbox: Inbox, *, real_time: bool) -> Board:
    assert settings.board
    board = Board(
        settings.board,
        lambda *tap: inbox.submit(lambda referee: referee.tap(*tap)),
        real_time=real_time,
        state_dir=settings.state_dir,
    )
    _print_link(board)
    if board.address.on_network and real_time and not sys.stderr.isatty():
        inbox.submit(lambda referee: referee.announce(board.invitation.spoken()))
    return board


def with_board(config: House, board: Board) -> House:
    """The config with the board's phones, its way in, and any way out."""

    def sign_out() -> None:
        board.sign_out()
        _print_link(board)

    way_out = sign_out if board.address.on_network else None
    return replace(
        config, invitation=board.invitation.spoken, sign_out=way_out, phones=board.phones.owners
    )


def _print_link(board: Board) -> None:
    warn(f"The board is at {board.address.url() if _is_logged() else board.invitation.link()}")
    if board.address.on_network and sys.stderr.isatty():
        board.invitation.qr().terminal(sys.stderr, compact=True, border=2)


def _is_logged() -> bool:
    """Whether stderr is systemd's journal, which must not keep the token."""
    journal = os.environ.get("JOURNAL_STREAM")
    return journal is not None and journal == f"{os.fstat(2).st_dev}:{os.fstat(2).st_ino}"
