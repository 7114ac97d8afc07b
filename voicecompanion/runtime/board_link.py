"""Joining the board to the game, and telling the room how to reach it."""

import os
import sys
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from voicecompanion.errors import CompanionError
from voicecompanion.referee.view_types import View
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.terminal import warn
from voicecompanion.settings.model import Settings

if TYPE_CHECKING:  # a script that never asks for the board must start without the web library
    from voicecompanion.board import Board
    from voicecompanion.board.set_up.routes import SetUp


class BoardLink:
    """The referee's `BoardControls`. It serves from `start`, or else when first needed."""

    def __init__(self, settings: Settings, inbox: Inbox, set_up: "SetUp", real_time: bool) -> None:
        self._settings, self._inbox = settings, inbox
        self._set_up, self._real_time = set_up, real_time
        self._board: Board | None = None

    def start(self) -> None:
        try:
            board = self._served()
        except CompanionError as error:
            if self._settings.board != "auto":
                raise
            warn(f"{error} Playing without it.")
            return
        _print_link(board)
        if self._settings.board == "auto":
            warn(f"Choose the microphone, speaker and more at {board.site.set.url()}setup")
        if board.site.set.on_network and self._real_time and not sys.stderr.isatty():
            board.let_in()
            self._inbox.submit(lambda referee: referee.announce(self.invitation()))

    def close(self) -> None:
        if self._board:
            self._board.close()

    def show(self, view: Callable[[], View]) -> None:
        if self._board:
            self._board.show(view())

    def phones(self) -> Collection[str]:
        return self._board.phones.owners() if self._board else ()

    @property
    def is_open(self) -> bool:
        return self._board is not None and self._board.site.address.on_network

    def let_in(self) -> None:
        was_open = self.is_open
        self._served().let_in()
        if not was_open:
            _print_link(self._served())

    def shut(self) -> None:
        self._served().shut()

    def sign_out(self) -> None:
        self._served().sign_out()
        _print_link(self._served())

    def invitation(self, *, host: bool = False) -> str:
        return self._served().invitation.spoken(host=host)

    def _served(self) -> "Board":
        if self._board is None:
            from voicecompanion.board import Board

            assert self._settings.board
            self._board = Board(
                self._settings.board,
                lambda *tap: self._inbox.submit(lambda referee: referee.tap(*tap)),
                real_time=self._real_time,
                state_dir=self._settings.state_dir,
                name=self._settings.board_name,
                set_up=self._set_up,
            )
        return self._board


def _print_link(board: "Board") -> None:
    address = board.site.address
    warn(f"The board is at {address.url() if _is_logged() else board.invitation.link()}")
    if address.on_network and sys.stderr.isatty():
        board.invitation.qr().terminal(sys.stderr, compact=True, border=2)


def _is_logged() -> bool:
    """Whether stderr is systemd's journal, which must not keep the token."""
    journal = os.environ.get("JOURNAL_STREAM")
    return journal is not None and journal == f"{os.fstat(2).st_dev}:{os.fstat(2).st_ino}"
