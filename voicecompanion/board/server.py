"""The board's own thread. The game's thread hands it views, and waits only to open or shut it."""

import asyncio
import logging
import socket
import sys
import threading
import time
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from voicecompanion.board.access import Access
from voicecompanion.board.invitation import Invitation
from voicecompanion.board.phones import Phones
from voicecompanion.board.rate_limits import Connections
from voicecompanion.board.routes import Routes
from voicecompanion.board.set_up.routes import SetUp
from voicecompanion.board.site import Site
from voicecompanion.board.taps import Press, Taps
from voicecompanion.board.token_file import TokenFile
from voicecompanion.board.updates import Updates
from voicecompanion.errors import CompanionError
from voicecompanion.referee.view_types import View

KEEP_ALIVE_SECONDS = 5.0
CLOSING_SECONDS = 0.2
PATIENCE_SECONDS = 10.0


def _without_the_request(record: logging.LogRecord) -> bool:
    """A filter for aiohttp's errors, which quote the request, and with it the token."""
    kind = sys.exc_info()[0] or (record.exc_info and record.exc_info[0])
    record.msg, record.args = "a request failed: %s", (getattr(kind, "__name__", "unreadable"),)
    record.exc_info = None
    return True


_log = logging.getLogger(__name__)
_log.addFilter(_without_the_request)


class Board:
    """The server, at "[HOST:]PORT" until closed. Making it may raise CompanionError."""

    def __init__(
        self,
        address: str,
        press: Press,
        *,
        real_time: bool = True,
        state_dir: Path | None = None,
        name: str | None = None,
        set_up: SetUp | None = None,
    ) -> None:
        self.site = Site(address, name)
        self._access = Access(file=TokenFile(state_dir) if state_dir else None)
        self.invitation = Invitation(self.site, self._access)
        self._updates = Updates(real_time=real_time)
        self._connections = Connections(spared=self._updates.pages)
        self.phones = Phones()
        taps = Taps(press)
        self._routes = Routes(self.site, self._access, self._updates, taps, self.phones, set_up)
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        started = threading.Event()
        self._thread = threading.Thread(target=self._run, args=[started], name="board", daemon=True)
        self._thread.start()
        started.wait(PATIENCE_SECONDS)
        if self.site.set.on_network:
            self._access.keep()
        elif self._access.let_in:
            with suppress(CompanionError):
                self.let_in()

    def show(self, view: View) -> None:
        self._loop.call_soon_threadsafe(self._publish, view, time.monotonic())

    def _publish(self, view: View, taken: float) -> None:
        self._updates.publish({**view, "join": self.invitation.shown()}, taken)

    def let_in(self) -> None:
        """Open it to the home network, and announce its name. Raises CompanionError."""
        self._await(self.site.open())
        self._access.note_let_in(not self.site.set.on_network)

    def shut(self) -> None:
        """Go back to the address that was set."""
        if self._access.let_in:
            self._access.note_let_in(False)
            self._await(self.site.shut())
            self._loop.call_soon_threadsafe(self._connections.drop_all)

    def sign_out(self) -> None:
        """Replace the token, so that every phone and screen must join again."""
        self._access.revoke()
        self._loop.call_soon_threadsafe(self._updates.hang_up)
        self.shut()

    def close(self) -> None:
        if self._access.let_in:  # the next start may be on somebody else's network
            self._access.note_let_in(False)
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(10 * CLOSING_SECONDS)

    def _await(self, work: Coroutine[None, None, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _run(self, started: threading.Event) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(started))

    async def _serve(self, started: threading.Event) -> None:
        runner = web.AppRunner(
            self._routes.application(),
            access_log=None,
            logger=_log,
            auto_decompress=False,
            keepalive_timeout=KEEP_ALIVE_SECONDS,
            lingering_time=1.0,
            shutdown_timeout=CLOSING_SECONDS,
        )
        await runner.setup()
        assert runner.server
        async with self.site.accepting(partial(self._take, runner.server)):
            started.set()
            await self._closing.wait()
        await asyncio.sleep(0.02)  # the last view is on its way out
        self._connections.drop_all()
        await runner.cleanup()

    async def _take(self, server: web.Server, connection: socket.socket, peer: str) -> None:
        """Serve a connection. aiohttp's own sites would put no bound on them."""
        transport, _ = await self._loop.connect_accepted_socket(server, connection)
        self._connections.add(transport, peer)
