"""Where the board listens now: at the address that was set, or on the home network once asked."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_address

from voicecompanion.board.address import home_address, listen
from voicecompanion.board.mdns import LocalName
from voicecompanion.errors import CompanionError

Take = Callable[[socket.socket, str], Awaitable[None]]
"""What serves a new connection, given its peer's address."""


class Site:
    """The listening socket and its name. The coroutines belong to the board's thread."""

    def __init__(self, written: str, name: str | None = None) -> None:
        self._listener, self.address = listen(written)
        self.set = self.address
        """The address that the settings give."""
        self._name = LocalName(name, self.set.port, self._home) if name else None
        self._moves: asyncio.Queue[tuple[str, asyncio.Future[None]]] = asyncio.Queue()

    @property
    def name(self) -> str | None:
        """The name that is announced for it, such as referee.local."""
        return self._name.announced if self._name else None

    @property
    def is_reachable(self) -> bool:
        return self._home() is not None

    def _home(self) -> str | None:
        return home_address() if ip_address(bound := self.address.bound).is_unspecified else bound

    def answers_to(self, host: str, reached_at: str) -> bool:
        ours = (self.name, self.set.named.casefold())
        return host.casefold() in ours or self.address.answers_to(host, reached_at)

    async def open(self) -> None:
        if not self.address.on_network:
            await self._move("::" if ":" in self.set.bound else "0.0.0.0")
        if self._name:
            await self._name.announce()

    async def shut(self) -> None:
        await self._move(self.set.bound)
        if self._name:
            await self._name.withdraw()

    async def _move(self, host: str) -> None:
        self._moves.put_nowait((host, moved := asyncio.get_running_loop().create_future()))
        await moved

    @asynccontextmanager
    async def accepting(self, take: Take) -> AsyncIterator[None]:
        serving = asyncio.create_task(self._serve(take))
        try:
            yield
        finally:
            serving.cancel()
            await asyncio.wait([serving])
            if self._name:
                await self._name.withdraw()

    async def _serve(self, take: Take) -> None:
        while True:
            accepting = asyncio.create_task(self._accept(take))
            try:
                host, moved = await self._moves.get()
            finally:
                accepting.cancel()
                await asyncio.wait([accepting])
                self._listener.close()  # first, since the new socket takes the same port
            try:
                self._listen_at(host)
                moved.set_result(None)
            except CompanionError as error:
                with suppress(CompanionError):
                    self._listen_at(self.set.bound)
                moved.set_exception(error)

    def _listen_at(self, host: str) -> None:
        self._listener, self.address = listen(f"{host}:{self.set.port}")

    async def _accept(self, take: Take) -> None:
        while True:
            try:
                connection, peer = await asyncio.get_running_loop().sock_accept(self._listener)
                await take(connection, peer[0])
            except OSError:  # it hung up first, or the machine is out of files for now
                await asyncio.sleep(0.05)
