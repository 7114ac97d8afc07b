"""The set-up page's routes. Only the host's requests get this far."""

import asyncio
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Annotated, Protocol, TypeAlias, TypeVar

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field

from voicecompanion.board.bodies import body_of, read_json
from voicecompanion.board.files import Files
from voicecompanion.board.messages import SetUpForm, SetUpStatus
from voicecompanion.errors import CompanionError

SET_UP = "/setup"
MOST_FILE_BYTES = 1_000_000

_Result = TypeVar("_Result")
_Text: TypeAlias = Annotated[str, Field(max_length=1000)] | None


class Change(BaseModel):
    """The settings that the page may change. Those that are left out stay as they are."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    microphone: _Text = None
    speaker: _Text = None
    voice: _Text = None
    film_feed: _Text = None
    follow: _Text = None
    follow_password: _Text = None


class SetUp(Protocol):
    """What the page works through. All but `status` may take long, and raise CompanionError."""

    def status(self) -> SetUpStatus: ...

    def form(self) -> SetUpForm: ...

    def change(self, values: Mapping[str, str]) -> None: ...

    def take_questions(self, file: tuple[str, bytes] | None) -> None:
        """Use the questions in a file, given its name and contents; or with None, our own."""

    def check(self) -> None: ...


class SetUpRoutes:
    def __init__(self, set_up: SetUp, files: Files) -> None:
        self._set_up, self._files = set_up, files

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get(SET_UP, self._page),
            web.get(SET_UP + "/page/{name:.+}", self._page),
            web.get(f"{SET_UP}/status", self._status),
            web.get(f"{SET_UP}/form", self._form),
            web.post(f"{SET_UP}/settings", self._change),
            web.put(f"{SET_UP}/questions", self._questions),
            web.delete(f"{SET_UP}/questions", self._questions),
            web.post(f"{SET_UP}/checks", self._check),
        ]

    async def _page(self, request: web.Request) -> web.Response:
        return self._files.response(request.match_info.get("name", "setup/index.html"))

    async def _status(self, request: web.Request) -> web.Response:
        return web.json_response(self._set_up.status())

    async def _form(self, request: web.Request) -> web.Response:
        return web.json_response(await _aside(self._set_up.form))

    async def _change(self, request: web.Request) -> web.Response:
        values = (await read_json(Change, request)).model_dump(exclude_none=True)
        await _aside(partial(self._set_up.change, values))
        return await self._form(request)

    async def _questions(self, request: web.Request) -> web.Response:
        file = None
        if request.method == "PUT":
            file = request.query.get("name", ""), await body_of(request, MOST_FILE_BYTES)
        await _aside(partial(self._set_up.take_questions, file))
        return await self._form(request)

    async def _check(self, request: web.Request) -> web.Response:
        await _aside(self._set_up.check)
        return await self._status(request)


async def _aside(work: Callable[[], _Result]) -> _Result:
    """Do it on a thread that, unlike an executor's, does not keep the program from ending."""
    future: Future[_Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="set-up", daemon=True).start()
    try:
        return await asyncio.wrap_future(future)
    except CompanionError as error:
        raise web.HTTPBadRequest(text=str(error)) from None
