"""The routes, and the checks that every request passes first. docs/board.md describes them."""

import asyncio
import io
from typing import TypeVar
from urllib.parse import parse_qs, urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ValidationError

from voicecompanion.board.access import Access, Admission
from voicecompanion.board.address import BoardAddress
from voicecompanion.board.files import Files
from voicecompanion.board.invitation import Invitation
from voicecompanion.board.phones import Claim, Phones
from voicecompanion.board.rate_limits import Allowance
from voicecompanion.board.taps import Tap, Taps
from voicecompanion.board.updates import Updates

MOST_BYTES = 8192
BODY_SECONDS = 5.0
COOKIE_SECONDS = 86_400
# Burst, then each second. A page is about 35 requests, and one laptop may open many.
REQUESTS, TAPS = (800, 100), (40, 10)
# The form posts to its own address, which keeps a television's "#room".
JOINING = ("/", "/join")

_Form = TypeVar("_Form", bound=BaseModel)

_TURNED_AWAY = {
    Admission.WRONG: (403, "That is not the code. Try again."),
    Admission.EXPIRED: (403, "No code is valid now. Ask the referee for a new one."),
    Admission.TOO_MANY: (429, "Too many wrong guesses. Ask the referee for a new code."),
}


class Routes:
    def __init__(
        self,
        address: BoardAddress,
        access: Access | None,
        updates: Updates,
        taps: Taps,
        phones: Phones,
    ) -> None:
        self._address, self._access, self._updates, self._taps = address, access, updates, taps
        self._phones, self._files = phones, Files()
        self._requests, self._presses = Allowance(*REQUESTS), Allowance(*TAPS)
        self._cookie = f"board-{address.port}"  # browsers share cookies between ports

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=MOST_BYTES)
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/", self._page)
        app.router.add_get("/page/{name:.+}", self._file)
        app.router.add_get("/qr.svg", self._qr)
        app.router.add_get("/view", self._view)
        app.router.add_get("/clock", self._clock)
        app.router.add_post("/tap", self._tap)
        app.router.add_post("/mine", self._mine)
        for path in JOINING:
            app.router.add_post(path, self._join)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        _spend(self._requests, request)
        if not self._is_our_host(request):
            raise web.HTTPForbidden(text="The board does not answer to that name.")
        ours = f"http://{request.host}".casefold()
        if request.headers.get("Origin", ours).casefold() != ours:
            raise web.HTTPForbidden(text="Only the board's own page may ask that.")
        if (request.content_length or 0) > MOST_BYTES:
            raise web.HTTPRequestEntityTooLarge(MOST_BYTES, request.content_length or 0)
        if self._is_admitted(request) or (request.method == "POST" and request.path in JOINING):
            return await handler(request)
        if request.path not in JOINING:
            raise web.HTTPForbidden(text="That needs the board's token.")
        problem = "That link is out of date." if "token" in request.query else ""
        return self._files.code_form(403, problem)

    def _is_our_host(self, request: web.Request) -> bool:
        try:
            host = urlsplit(f"//{request.headers.get('Host', '')}")
            plain = host.netloc == request.host and "@" not in host.netloc and host.port != 0
        except ValueError:
            return False
        reached_at = request.get_extra_info("sockname", ("",))[0]
        return plain and self._address.answers_to(host.hostname or "?", reached_at)

    def _is_admitted(self, request: web.Request) -> bool:
        tokens = (request.query.get("token"), request.cookies.get(self._cookie))
        return self._access is None or any(map(self._access.admits, tokens))

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Older Safari doesn't count a WebSocket as 'self'.
        socket = f" ws://{request.host}" if self._is_our_host(request) else ""
        response.headers.update(
            {
                "Content-Security-Policy": (
                    f"default-src 'none'; script-src 'self'; connect-src 'self'{socket}; "
                    f"style-src 'self' 'sha256-{self._files.join_style_hash}'; img-src 'self'; "
                    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
                ),
                "Cache-Control": "no-store",
                "Cross-Origin-Resource-Policy": "same-origin",
                "Referrer-Policy": "same-origin",
                "Server": "voicecompanion",
                "X-Content-Type-Options": "nosniff",
            }
        )

    def _with_token(self, response: web.Response) -> web.Response:
        if self._access:
            response.set_cookie(
                self._cookie,
                self._access.token,
                max_age=COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",
            )
        return response

    async def _page(self, request: web.Request) -> web.Response:
        return self._with_token(self._files.response("index.html"))

    async def _file(self, request: web.Request) -> web.Response:
        return self._files.response(request.match_info["name"])

    async def _qr(self, request: web.Request) -> web.Response:
        if self._access is None:
            return web.Response(status=204)
        drawing = io.BytesIO()
        code = Invitation(self._address, self._access).qr()
        code.save(drawing, kind="svg", border=3, dark="#0d0f14", light="#d9d6cf", omitsize=True)
        return web.Response(body=drawing.getvalue(), content_type="image/svg+xml")

    async def _view(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Upgrade", "").casefold() == "websocket":
            return await self._updates.follow(request)
        return await self._updates.poll(request)

    async def _clock(self, request: web.Request) -> web.Response:
        return web.json_response(round(self._taps.clock(), 3))

    async def _tap(self, request: web.Request) -> web.Response:
        _spend(self._presses, request)
        return web.json_response(await self._taps.play(await _read(Tap, request)))

    async def _mine(self, request: web.Request) -> web.Response:
        self._phones.note(await _read(Claim, request))
        return web.Response(status=204)

    async def _join(self, request: web.Request) -> web.Response:
        form = parse_qs((await _body(request)).decode(errors="replace"))
        if self._access:
            verdict = self._access.try_code(form.get("code", [""])[0], request.remote or "")
            if verdict is not Admission.RIGHT:
                return self._files.code_form(*_TURNED_AWAY[verdict])
        return self._with_token(web.Response(status=303, headers={"Location": "/"}))


def _spend(allowance: Allowance, request: web.Request) -> None:
    if not allowance.take(request.remote or ""):
        raise web.HTTPTooManyRequests(text="Too many requests.", headers={"Retry-After": "1"})


async def _read(form: type[_Form], request: web.Request) -> _Form:
    name = form.__name__.lower()
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text=f"A {name} is application/json.")
    try:
        return form.model_validate_json(await _body(request))
    except ValidationError as error:
        problem = error.errors()[0]
        place = f"{problem['loc'][0]}: " if problem["loc"] else ""
        raise web.HTTPBadRequest(text=f"That is not a {name}. {place}{problem['msg']}.") from error


async def _body(request: web.Request) -> bytes:
    try:
        return await asyncio.wait_for(request.read(), BODY_SECONDS)
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise web.HTTPBadRequest(text="The request's body did not arrive whole.") from None
