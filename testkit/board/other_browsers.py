"""Debian's Firefox and WebKit, which Playwright can't drive, through the W3C's own protocols.

Each can `open` an address, `run` an expression, and `click` at a point.
"""

import asyncio
import itertools
import json
import os
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path

import aiohttp

from testkit.board.board_party import ask
from testkit.players import free_port, running, virtual_screen, wait_until


def _mouse(x, y):
    moves = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
    moves += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": moves}]


def _environment(home):
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


class Firefox:
    programs = ("firefox-esr",)

    @classmethod
    @contextmanager
    def started(cls, home):
        # With no name look-ups, it reaches only the addresses that it is given.
        (home / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
        port = free_port()
        flags = ["--headless", "--profile", home, "--remote-debugging-port", str(port)]
        with running([*cls.programs, *flags], env=_environment(home)), asyncio.Runner() as runner:
            wait_until(lambda: ask(port, "/"), "Firefox")
            browser = cls(runner, port)
            try:
                yield browser
            finally:
                runner.run(browser._client.close())

    def __init__(self, runner, port):
        async def connect():
            self._client = aiohttp.ClientSession()
            return await self._client.ws_connect(f"ws://127.0.0.1:{port}/session")

        self._runner, self._numbers = runner, itertools.count()
        self._socket = runner.run(connect())
        self.version = self._call("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def _call(self, method, **params):
        async def call():
            await self._socket.send_json({"id": number, "method": method, "params": params})
            while (reply := await self._socket.receive_json(timeout=90)).get("id") != number:
                pass
            assert reply["type"] == "success", reply
            return reply["result"]

        number = next(self._numbers)
        return self._runner.run(call())

    def open(self, url):
        self._call("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def run(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        return json.loads(
            self._call("script.evaluate", target=self._tab, **script)["result"]["value"]
        )

    def click(self, x, y):
        self._call("input.performActions", **self._tab, actions=_mouse(x, y))


class WebKit:
    programs = ("WebKitWebDriver", "Xvfb")

    @classmethod
    @contextmanager
    def started(cls, home):
        env, port = _environment(home), free_port()
        with ExitStack() as stack:
            env |= virtual_screen(stack, env, "1280x900x24") | {"NO_AT_BRIDGE": "1"}
            env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            stack.enter_context(running(["WebKitWebDriver", f"--port={port}"], env=env))
            wait_until(lambda: ask(port, "/status"), "WebKit")
            yield cls(port)

    def __init__(self, port):
        self._port, self._session = port, ""
        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        session = self._call("", capabilities={"alwaysMatch": options})
        self._session = f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    def _call(self, path, **body):
        reply = ask(self._port, f"/session{self._session}{path}", body)
        assert reply.status == 200, reply.text
        return json.loads(reply.text)["value"]

    def open(self, url):
        self._call("/url", url=url)

    def run(self, expression):
        return self._call("/execute/sync", script=f"return ({expression}) ?? null", args=[])

    def click(self, x, y):
        self._call("/actions", actions=_mouse(x, y))


def missing(browser):
    return [program for program in browser.programs if not shutil.which(program)]
