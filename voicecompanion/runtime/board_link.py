"""Joining the board to the game, and telling the room how to reach it."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from voicecompanion.board import Board
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.terminal import warn


def open_board(address: str, inbox: Inbox, state_dir: Path, *, real_time: bool) -> Board:
    board = Board(
        address,
        lambda *tap: inbox.submit(lambda referee: referee.tap(*tap)),
        real_time=real_time,
        state_dir=state_dir,
    )
    _print_link(board)
    if board.address.on_network and real_time and not sys.stderr.isatty():
        inbox.submit(lambda referee: referee.announce(board.invitation.spoken()))
    return board


def signing_out(board: Board) -> Callable[[], None] | None:
    """What "sign everyone out" does, where anybody has had to sign in."""

    def sign_out() -> None:
        board.sign_out()
        _print_link(board)

    return sign_out if board.address.on_network else None


def _print_link(board: Board) -> None:
    warn(f"The board is at {board.address.url() if _is_logged() else board.invitation.link()}")
    if board.address.on_network and sys.stderr.isatty():
        board.invitation.qr().terminal(sys.stderr, compact=True, border=2)


def _is_logged() -> bool:
    """Whether stderr is systemd's journal, which must not keep the token."""
    journal = os.environ.get("JOURNAL_STREAM")
    return journal is not None and journal == f"{os.fstat(2).st_dev}:{os.fstat(2).st_ino}"
