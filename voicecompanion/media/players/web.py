"""HTTP to one address: no proxy, no redirect and no cookie."""

import base64
import json
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Self
from urllib.parse import urlsplit

import aiohttp

from voicecompanion.media.address import Address
from voicecompanion.media.player import ANSWER_SECONDS, Player, PlayerError, Program

MOST_BYTES = 8_000_000


@dataclass(frozen=True, slots=True)
class HttpResponse:
    status: int
    date: str
    body: bytes

    def json(self) -> Any:
        if self.status != HTTPStatus.OK:
            raise ValueError(self.status)
        return json.loads(self.body.decode(errors="replace"), strict=False)


def basic(user: str, password: str) -> str:
    pair = f"{user}:{password}".encode(errors="surrogateescape")
    return f"Basic {base64.b64encode(pair).decode()}"


async def _refuse_redirect(*_: object) -> None:
    raise PlayerError("absent", "Give the player's own address: this one redirects elsewhere.")


class WebPlayer(Player):
    """A player that is reached by HTTP, inside `async with`."""

    def __init__(self, address: Address, authorization: str) -> None:
        self._address = address
        (no_redirects := aiohttp.TraceConfig()).on_request_redirect.append(_refuse_redirect)
        self._session = aiohttp.ClientSession(
            headers={"Authorization": authorization},
            timeout=aiohttp.ClientTimeout(ANSWER_SECONDS, connect=ANSWER_SECONDS - 1),
            cookie_jar=aiohttp.DummyCookieJar(),
            trust_env=False,
            trace_configs=[no_redirects],
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def program(self) -> Program | None:
        is_here = urlsplit(self._address.place).hostname in ("localhost", "127.0.0.1", "::1")
        return Program(self._address.kind) if is_here else None

    async def _request(self, method: str, path: str, **content: Any) -> HttpResponse:
        url, body = f"{self._address.place}/{path}", b""
        try:
            async with self._session.request(method, url, **content) as reply:
                async for chunk in reply.content.iter_any():
                    body += chunk
                    if len(body) > MOST_BYTES:
                        raise ValueError("too long")
        except aiohttp.ClientSSLError:
            remedy = "Try http: the player has no https, or a certificate that is not trusted here."
            raise PlayerError("absent", remedy) from None
        except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
            raise PlayerError("absent") from None
        if reply.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise PlayerError("password")
        return HttpResponse(reply.status, reply.headers.get("Date", ""), body)
