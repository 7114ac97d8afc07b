"""The latest view, pushed to every open page. A slow page skips views and delays nobody."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from voicecompanion.board.messages import BoardView
from voicecompanion.referee.view_types import TimerView

MOST_PAGES = 100
BEAT_SECONDS = 10.0
"""The longest silence. A page that hears nothing for much longer knows that its line is dead."""
STALL_SECONDS = 10.0
DRIFT_SECONDS = 0.2


class Updates:
    def __init__(self, *, real_time: bool) -> None:
        self.pages: dict[asyncio.Transport, asyncio.Event] = {}
        self._real_time = real_time  # a scripted clock stands still between views
        self._view: BoardView | None = None
        self._taken = 0.0
        self._version = ""
        self._opened = asyncio.Event()

    def publish(self, view: BoardView, taken: float) -> None:
        if not self._real_time:
            view = _with_clocks(view, lambda clock: clock | {"running": False})
        if self._view and _alike(view, self._as_at(taken)):
            return
        self._view, self._taken, self._version = view, taken, secrets.token_hex(6)
        self._opened.set()
        for changed in self.pages.values():
            changed.set()

    async def latest(self) -> str:
        await self._opened.wait()
        return json.dumps(self._as_at(time.monotonic()), separators=(",", ":"))

    def hang_up(self) -> None:
        for transport in list(self.pages):
            transport.abort()

    async def poll(self, request: web.Request) -> web.Response:
        """The view, once it is not the one that `after` names. For a page with no WebSocket."""
        await self._opened.wait()
        if request.query.get("after") == self._version:
            changed = self.pages[transport := self._room_for(request)] = asyncio.Event()
            try:
                async with asyncio.timeout(BEAT_SECONDS):
                    await changed.wait()
            except TimeoutError:
                return web.Response(status=204)
            finally:
                del self.pages[transport]
        return web.json_response(text=await self.latest(), headers={"View-Version": self._version})

    def _room_for(self, request: web.Request) -> asyncio.Transport:
        if (transport := request.transport) is None or len(self.pages) >= MOST_PAGES:
            raise web.HTTPServiceUnavailable(text="Too many pages are open.")
        return transport

    async def follow(self, request: web.Request) -> web.StreamResponse:
        transport = self._room_for(request)
        socket = web.WebSocketResponse(heartbeat=3 * BEAT_SECONDS, max_msg_size=256, compress=False)
        changed = self.pages[transport] = asyncio.Event()
        changed.set()
        try:
            await socket.prepare(request)
            pushing = asyncio.create_task(self._push(socket, changed, transport))
            try:
                await socket.receive()  # pages send nothing, so whatever comes ends it
            finally:
                pushing.cancel()
        finally:
            del self.pages[transport]
        return socket

    async def _push(
        self, socket: web.WebSocketResponse, changed: asyncio.Event, transport: asyncio.Transport
    ) -> None:
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        await changed.wait()
                news = changed.is_set()
                changed.clear()
                message = await self.latest() if news else "{}"
                async with asyncio.timeout(STALL_SECONDS):
                    await socket.send_str(message)
        except (TimeoutError, ConnectionError):
            transport.abort()

    def _as_at(self, now: float) -> BoardView:
        assert self._view

        def run_on(clock: TimerView) -> TimerView:
            left = round(max(0.0, clock["left"] - (now - self._taken)), 2)
            return clock | {"left": left} if clock["running"] else clock

        return _with_clocks(self._view, run_on)


def _with_clocks(view: BoardView, changed: Callable[[TimerView], TimerView]) -> BoardView:
    timer, limit = view["timer"], view["limit"]
    return view | {"timer": timer and changed(timer), "limit": limit and changed(limit)}


def _alike(new: BoardView, old: BoardView) -> bool:
    """Whether `new` is no news. A clock that has only run on is none, as pages count it down."""
    lefts = {clock["name"]: clock["left"] for clock in (new["timer"], new["limit"]) if clock}

    def caught_up(clock: TimerView) -> TimerView:
        left = lefts.get(clock["name"], clock["left"])
        is_drift = clock["running"] and abs(left - clock["left"]) < DRIFT_SECONDS
        return clock | {"left": left} if is_drift else clock

    return new == _with_clocks(old, caught_up)
