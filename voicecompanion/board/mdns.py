"""Announcing the board as NAME.local, so that its address can be said."""

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zeroconf.asyncio import AsyncZeroconf

log = logging.getLogger(__name__)

SERVICE = "_http._tcp.local."
MOST_NAMESAKES = 4
GLANCE_SECONDS = 10.0
PATIENCE_MS = 1500
"""A responder that has just given an answer holds the next back for over a second."""


class LocalName:
    """A name for whatever `address` gives, which changes as a Pi joins a network or leaves it."""

    def __init__(self, wanted: str, port: int, address: Callable[[], str | None]) -> None:
        self._wanted, self._port, self._address = wanted, port, address
        self._responder: AsyncZeroconf | None = None
        self._following: asyncio.Task[None] | None = None
        self.announced: str | None = None

    async def announce(self) -> None:
        if self._following is None:
            await self._answer_for(address := self._address())
            self._following = asyncio.create_task(self._follow(address))

    async def withdraw(self) -> None:
        if self._following:
            self._following.cancel()
            self._following = None
        await self._answer_for(None)

    async def _follow(self, address: str | None) -> None:
        while True:
            await asyncio.sleep(GLANCE_SECONDS)
            if address != (address := self._address()):
                await self._answer_for(address)

    async def _answer_for(self, address: str | None) -> None:
        self.announced, responder, self._responder = None, self._responder, None
        if responder:
            await responder.async_close()
        if address:
            try:
                await self._register(address)
            except Exception as error:  # the board is still there by its number
                log.warning("can't announce %s.local: %r", self._wanted, error)

    async def _register(self, address: str) -> None:
        from zeroconf import (  # type: ignore[attr-defined, unused-ignore]
            AddressResolverIPv4,  # public, but missing from its __all__
            DNSQuestionType,
            ServiceInfo,
        )
        from zeroconf.asyncio import AsyncZeroconf

        responder = self._responder = AsyncZeroconf(interfaces=[address])
        for number in range(1, MOST_NAMESAKES + 1):
            name = self._wanted if number == 1 else f"{self._wanted}-{number}"
            # The library would probe for the service's name alone, and miss a computer's own.
            holder = AddressResolverIPv4(host := f"{name}.local.")
            await holder.async_request(responder.zeroconf, PATIENCE_MS, DNSQuestionType.QM)
            if not (found := holder.parsed_addresses()) or address in found:
                title = f"{name} {self._port}.{SERVICE}"
                service = ServiceInfo(
                    SERVICE, title, self._port, server=host, parsed_addresses=[address]
                )
                await responder.async_register_service(service, cooperating_responders=True)
                self.announced = f"{name}.local"
                return
