"""The board's own thread. The game's thread only ever hands it a view, and never waits."""

import asyncio
import logging
import sys
import threading
import time
from pathlib import Path

from aiohttp import web

from voicecompanion.board.access import Access
from voicecompanion.board.address import listen
from voicecompanion.board.invitation import Invitation
from voicecompanion.board.phones import Phones
from voicecompanion.board.rate_limits import Connections
from voicecompanion.board.routes import Routes
from voicecompanion.board.taps import Press, Taps
from voicecompanion.board.token_file import TokenFile
from voicecompanion.board.updates import Updates
from voicecompanion.referee.view_types import View

KEEP_ALIVE_SECONDS = 5.0
CLOSING_SECONDS = 0.2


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
        self, address: str, press: Press, *, real_time: bool = True, state_dir: Path | None = None
    ) -> None:
        self._listener, self.address = listen(address)
        kept = TokenFile(state_dir) if state_dir else None
        access = self._access = Access(kept=kept) if self.address.on_network else None
        self.invitation = Invitation(self.address, access)
        self._updates = Updates(real_time=real_time)
        self.phones = Phones()
        self._routes = Routes(self.address, access, self._updates, Taps(press), self.phones)
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="board", daemon=True)
        self._thread.start()

    def show(self, view: View) -> None:
        self._loop.call_soon_threadsafe(self._publish, view, time.monotonic())

    def _publish(self, view: View, taken: float) -> None:
        self._updates.publish({**view, "join": self.invitation.shown()}, taken)

    def sign_out(self) -> None:
        """Replace the token, so that every phone and screen must join again."""
        if self._access:
            self._access.revoke()
            self._loop.call_soon_threadsafe(self._updates.hang_up)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(10 * CLOSING_SECONDS)

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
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
        connections = Connections(spared=self._updates.pages)
        accepting = asyncio.create_task(self._accept(runner.server, connections))
        await self._closing.wait()
        accepting.cancel()
        await asyncio.sleep(0.02)  # the last view is on its way out
        connections.drop_all()
        await runner.cleanup()

    async def _accept(self, server: web.Server, connections: Connections) -> None:
        """Accept connections. aiohttp's own sites would put no bound on them."""
        while True:
            try:
                connection, peer = await self._loop.sock_accept(self._listener)
                transport, _ = await self._loop.connect_accepted_socket(server, connection)
            except OSError:  # it hung up first, or the machine is out of files for now
                await asyncio.sleep(0.05)
            else:
                connections.add(transport, peer[0])
