"""Buttons pressed, each played once however often its request is sent."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from typing import Annotated, TypeAlias

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field

from voicecompanion.board.messages import TapAnswer
from voicecompanion.grammar import Intent
from voicecompanion.referee import Reply

Press: TypeAlias = Callable[[Intent, str, str, float], Future[Reply | None]]
"""What hands an intent, its ticket, the phone's id and when it was made to the game's thread."""

REMEMBERED = 4096
# A spoken command waits in the same queue, so it must stay short.
MOST_WAITING = 24
PATIENCE_SECONDS = 10.0
LONGEST_DELAY = 30.0
"""The seconds after which a page gives up. A tap that claims more has a wrong clock."""

_Word: TypeAlias = Annotated[str, Field(min_length=1, max_length=100)]


class Tap(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    intent: _Word
    slots: Annotated[dict[_Word, bool | int | str], Field(max_length=16)] = {}
    ticket: _Word
    phone: _Word
    key: _Word
    made: Annotated[float, Field(allow_inf_nan=False)] | None = None
    """When it was pressed, by `Taps.clock`."""


class Taps:
    def __init__(self, press: Press) -> None:
        self._press = press
        self._played: OrderedDict[tuple[str, str], asyncio.Future[TapAnswer]] = OrderedDict()
        self._waiting = 0
        self._started = time.monotonic()

    def clock(self) -> float:
        """The board's time in seconds, by which pages say when a tap was made."""
        return time.monotonic() - self._started

    async def play(self, tap: Tap) -> TapAnswer:
        """The answer to a tap. A retry gets the first request's, and waits for it if need be."""
        if (answer := self._played.get((tap.phone, tap.key))) is None:
            if self._waiting >= MOST_WAITING:
                raise web.HTTPTooManyRequests(
                    text="The referee is busy.", headers={"Retry-After": "1"}
                )
            self._waiting += 1
            answer = self._played[tap.phone, tap.key] = asyncio.create_task(self._ask(tap))
            if len(self._played) > REMEMBERED:
                self._played.popitem(last=False)
        try:
            return await asyncio.wait_for(asyncio.shield(answer), PATIENCE_SECONDS)
        except TimeoutError:
            raise web.HTTPServiceUnavailable(
                text="The referee has not answered yet. Send it again with the same key."
            ) from None

    async def _ask(self, tap: Tap) -> TapAnswer:
        try:
            delay = 0.0 if tap.made is None else self.clock() - tap.made
            made = time.monotonic() - (delay if 0 < delay < LONGEST_DELAY else 0)
            pressed = self._press(Intent(tap.intent, tap.slots), tap.ticket, tap.phone, made)
            reply = await asyncio.wrap_future(pressed)
        finally:
            self._waiting -= 1
        if reply is None:
            return {"ok": False, "said": []}
        answer: TapAnswer = {"ok": reply.ok, "said": [*reply.aside] or reply.shown}
        if reply.ok and reply.aside:
            answer["merged"] = True
        if reply.late:
            answer["late"] = True
        return answer
