"""The page's files. They are read once, so no request ever names a path on disk."""

import base64
import hashlib
import html
from pathlib import Path
from string import Template

from aiohttp import web

_FOLDER = Path(__file__).with_name("page")
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_GUEST_FORM = {
    "title": "Join the game",
    "ask": "Scan the QR code on the host's screen, or ask the referee “how do we join”",
    "go": "Join",
}
_HOST_FORM = {
    "title": "Set up the referee",
    "ask": "Tell the referee “open the set-up”",
    "go": "Open",
}


class Files:
    def __init__(self) -> None:
        self._files = {
            path.relative_to(_FOLDER).as_posix(): path.read_text("utf-8")
            for suffix in _TYPES
            for path in _FOLDER.rglob(f"*.{suffix}")
        }
        for suffix in ("html", "css"):  # their first addresses, which must keep working
            self._files[f"door.{suffix}"] = self._files[f"join.{suffix}"]
        # A stranger may fetch nothing else, so the code's form carries its style inside it.
        style = self._files["join.css"]
        self.join_style_hash = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()

    def response(self, name: str) -> web.Response:
        if name not in self._files:
            raise web.HTTPNotFound
        return web.Response(text=self._files[name], content_type=_TYPES[name.rpartition(".")[2]])

    def code_form(self, status: int, problem: str = "", *, host: bool = False) -> web.Response:
        page = Template(self._files["join.html"]).substitute(
            _HOST_FORM if host else _GUEST_FORM,
            style=self._files["join.css"],
            problem=html.escape(problem),
        )
        return web.Response(status=status, text=page, content_type="text/html")
