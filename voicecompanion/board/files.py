"""The page's files. They are read once, so no request ever names a path on disk."""

import base64
import hashlib
import html
from collections.abc import Iterator
from importlib import resources
from importlib.resources.abc import Traversable
from string import Template

from aiohttp import web

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


class Files:
    def __init__(self) -> None:
        self._files = dict(_read(resources.files("voicecompanion.board") / "page"))
        for suffix in ("html", "css"):  # their first addresses, which must keep working
            self._files[f"door.{suffix}"] = self._files[f"join.{suffix}"]
        # A stranger may fetch nothing else, so the code's form carries its style inside it.
        style = self._files["join.css"]
        self.join_style_hash = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()

    def response(self, name: str) -> web.Response:
        if name not in self._files:
            raise web.HTTPNotFound
        return web.Response(text=self._files[name], content_type=_TYPES[name.rpartition(".")[2]])

    def code_form(self, status: int, problem: str = "") -> web.Response:
        page = Template(self._files["join.html"]).substitute(
            style=self._files["join.css"], problem=html.escape(problem)
        )
        return web.Response(status=status, text=page, content_type="text/html")


def _read(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, str]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _read(entry, f"{prefix}{entry.name}/")
        elif entry.name.rpartition(".")[2] in _TYPES:
            yield prefix + entry.name, entry.read_text("utf-8")
