"""The routes, and the checks that every request passes first. docs/board.md describes them."""

import io
from ipaddress import ip_address
from urllib.parse import parse_qs, urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from voicecompanion.board.access import HOST_MINUTES, Access, Admission
from voicecompanion.board.address import LOOPBACK
from voicecompanion.board.bodies import MOST_BYTES, body_of, read_json
from voicecompanion.board.files import Files
from voicecompanion.board.invitation import Invitation
from voicecompanion.board.phones import Claim, Phones
from voicecompanion.board.rate_limits import Allowance
from voicecompanion.board.set_up.routes import SET_UP, SetUp, SetUpRoutes
from voicecompanion.board.site import Site
from voicecompanion.board.taps import Tap, Taps
from voicecompanion.board.updates import Updates

COOKIE_SECONDS = 86_400
# Burst, then each second. A page is about 35 requests, and one laptop may open many.
REQUESTS, TAPS = (800, 100), (40, 10)
# The form posts to its own address, which keeps a television's "#room".
JOINING = ("/", "/join", SET_UP)
_PASSED_ON = ("Forwarded", "X-Forwarded-For")

_TURNED_AWAY = {
    Admission.WRONG: (403, "That is not the code. Try again."),
    Admission.EXPIRED: (403, "No code is valid now. Ask the referee for a new one."),
    Admission.TOO_MANY: (429, "Too many wrong guesses. Ask the referee for a new code."),
}


class Routes:
    def __init__(
        self,
        site: Site,
        access: Access,
        updates: Updates,
        taps: Taps,
        phones: Phones,
        set_up: SetUp | None,
    ) -> None:
        self._site, self._access, self._updates, self._taps = site, access, updates, taps
        self._phones, self._files, self._set_up = phones, Files(), set_up
        self._requests, self._presses = Allowance(*REQUESTS), Allowance(*TAPS)
        # Browsers share cookies between ports.
        self._cookie, self._host_cookie = f"board-{site.set.port}", f"host-{site.set.port}"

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
        if self._set_up:
            app.router.add_routes(SetUpRoutes(self._set_up, self._files).routes())
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        _spend(self._requests, request)
        if not self._is_our_host(request):
            raise web.HTTPForbidden(text="The board does not answer to that name.")
        ours = f"http://{request.host}".casefold()
        if request.headers.get("Origin", ours).casefold() != ours:
            raise web.HTTPForbidden(text="Only the board's own page may ask that.")
        for_host = request.path.startswith(SET_UP)
        is_admitted = self._is_host(request) if for_host else self._is_admitted(request)
        if is_admitted or (request.method == "POST" and request.path in JOINING):
            return await handler(request)
        if request.path not in JOINING:
            whose = "host's code" if for_host else "board's token"
            raise web.HTTPForbidden(text=f"That needs the {whose}.")
        problem = "That link is out of date." if "token" in request.query and not for_host else ""
        return self._files.code_form(403, problem, host=for_host)

    def _is_our_host(self, request: web.Request) -> bool:
        try:
            host = urlsplit(f"//{request.headers.get('Host', '')}")
            plain = host.netloc == request.host and "@" not in host.netloc and host.port != 0
        except ValueError:
            return False
        reached_at = request.get_extra_info("sockname", ("",))[0]
        return plain and self._site.answers_to(host.hostname or "?", reached_at)

    def _is_admitted(self, request: web.Request) -> bool:
        tokens = (request.query.get("token"), request.cookies.get(self._cookie))
        if self._site.set.on_network or not _is_loopback(request):
            return self._site.address.on_network and any(map(self._access.admits, tokens))
        return True

    def _is_host(self, request: web.Request) -> bool:
        token = request.cookies.get(self._host_cookie)
        return _is_from_this_computer(request) or self._access.admits_host(token)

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
        if self._site.address.on_network:
            _set_cookie(response, self._cookie, self._access.token, COOKIE_SECONDS)
        return response

    async def _page(self, request: web.Request) -> web.Response:
        return self._with_token(self._files.response("index.html"))

    async def _file(self, request: web.Request) -> web.Response:
        return self._files.response(request.match_info["name"])

    async def _qr(self, request: web.Request) -> web.Response:
        if not self._site.address.on_network:
            return web.Response(status=204)
        drawing = io.BytesIO()
        code = Invitation(self._site, self._access).qr()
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
        return web.json_response(await self._taps.play(await read_json(Tap, request)))

    async def _mine(self, request: web.Request) -> web.Response:
        self._phones.note(await read_json(Claim, request))
        return web.Response(status=204)

    async def _join(self, request: web.Request) -> web.Response:
        """Trade a code for its cookie. The host's works on either form."""
        form = parse_qs((await body_of(request)).decode(errors="replace"))
        guess, for_host = (form.get("code", [""])[0], request.remote or ""), request.path == SET_UP
        verdict = Admission.EXPIRED if for_host else self._access.code.guess(*guess)
        if verdict is Admission.RIGHT or not self._site.address.on_network:
            return self._with_token(web.Response(status=303, headers={"Location": "/"}))
        if (as_host := self._access.host_code.guess(*guess)) is Admission.RIGHT:
            response = web.Response(status=303, headers={"Location": SET_UP})
            token = self._access.new_host_token()
            _set_cookie(response, self._host_cookie, token, HOST_MINUTES * 60)
            return self._with_token(response)
        verdict = as_host if verdict is Admission.EXPIRED else verdict
        return self._files.code_form(*_TURNED_AWAY[verdict], host=for_host)


def _is_loopback(request: web.Request) -> bool:
    return ip_address((request.remote or "0.0.0.0").removeprefix("::ffff:")).is_loopback


def _is_from_this_computer(request: web.Request) -> bool:
    """Whether it came over loopback, to a name for that, and shows no sign of a proxy."""
    reached_at = request.get_extra_info("sockname", ("",))[0]
    is_named_so = request.url.host in ("localhost", LOOPBACK, reached_at)
    is_direct = not any(header in request.headers for header in _PASSED_ON)
    return _is_loopback(request) and is_named_so and is_direct


def _set_cookie(response: web.Response, name: str, token: str, seconds: int) -> None:
    response.set_cookie(name, token, max_age=seconds, httponly=True, samesite="Lax")


def _spend(allowance: Allowance, request: web.Request) -> None:
    if not allowance.take(request.remote or ""):
        raise web.HTTPTooManyRequests(text="Too many requests.", headers={"Retry-After": "1"})
