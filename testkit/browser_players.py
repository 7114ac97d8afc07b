"""Real browsers that play films from a site of our own, on a private bus and sound server.

    with BROWSERS["firefox"](folder) as browser:  # the folder has the films
        browser.show("film.webm")
        ...  # follow "mpris", in browser.environment
        loudness(browser.room)

The page is the remote control: it runs whatever comes down its socket.
"""

import asyncio
import json
import os
import shutil
from contextlib import ExitStack

from aiohttp import web

from testkit.players import private_bus, running, served, virtual_screen, wait_until
from testkit.room.virtual_room import Room

PAGE = """<!doctype html><title>Slow Boat</title><video id="video"></video><script>
const line = new WebSocket(`ws://${location.host}/remote`);
line.onmessage = async ({ data }) => line.send(JSON.stringify((await eval(data)) ?? null));
async function trickle(name, bytes) {
  const source = new MediaSource();
  video.src = URL.createObjectURL(source);
  await new Promise(opened => (source.onsourceopen = opened));
  const buffer = source.addSourceBuffer('video/webm; codecs="vp8, opus"');
  const whole = await (await fetch(name)).arrayBuffer();
  buffer.appendBuffer(whole.slice(0, bytes));
  window.theRest = () => buffer.appendBuffer(whole.slice(bytes));
  await video.play();
}
</script>"""


class Site:
    """The page and the films in a folder."""

    def __init__(self, folder, stack):
        self._page, self._replies = None, asyncio.Queue()
        routes = [
            web.get("/remote", self._remote),
            web.get("/", self._home),
            web.static("/", folder),
        ]
        port, self._wait_for = stack.enter_context(served(routes))
        self.url = f"http://127.0.0.1:{port}/"

    async def _home(self, request):
        return web.Response(text=PAGE, content_type="text/html")

    async def _remote(self, request):
        await (page := web.WebSocketResponse()).prepare(request)
        self._page = page
        async for reply in page:
            self._replies.put_nowait(json.loads(reply.data))
        return page

    def run(self, script):
        wait_until(lambda: self._page is not None, "the page")
        self._wait_for(self._page.send_str(script))
        return self._wait_for(self._replies.get())


class Browser:
    follow, secret = "mpris", None

    def __init__(self, folder, server="pulseaudio"):
        self._folder, self._server = folder, server

    @classmethod
    def missing(cls):
        needed = (cls.program, "Xvfb", "dbus-daemon", "pulseaudio", "ffmpeg")
        return [program for program in needed if not shutil.which(program)]

    def __enter__(self):
        with ExitStack() as stack:
            self.room = room = stack.enter_context(Room(self._server))
            room.pactl("load-module", "module-stream-restore")  # as on a desktop
            env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"} | room.variables
            self.environment = {"PULSE_SERVER": env["PULSE_SERVER"]}
            self.environment |= private_bus(stack, room.home, env)
            env |= self.environment | virtual_screen(stack, env, "320x240x24")
            site = Site(self._folder, stack)
            self.run = site.run
            command = [self.program, *self._flags(room.home), site.url]
            self.process = stack.enter_context(running(command, env=env))
            self.run("0")
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def show(self, name, at=0):
        self.run(f"video.src = {json.dumps(name)}; video.currentTime = {at}; video.play()")

    def stall(self, name, share):
        """Play a film of which only so much arrives, until the page runs `theRest()`."""
        self.run(
            f"trickle({json.dumps(name)}, {int((self._folder / name).stat().st_size * share)})"
        )

    def position(self):
        return self.run("video.currentTime")


class Firefox(Browser):
    program = "firefox-esr"

    def _flags(self, home):
        # With no name look-ups, it reaches only the address that it is given.
        settings = {
            "network.dns.disabled": True,
            "media.autoplay.default": 0,
            "media.block-autoplay-until-in-foreground": False,
        }
        lines = (f'user_pref("{key}", {json.dumps(value)});\n' for key, value in settings.items())
        (home / "user.js").write_text("".join(lines))
        return ["--profile", home]


class Chromium(Browser):
    program = "chromium"

    def _flags(self, home):
        quiet = "gpu quic background-networking component-update sync".split()  # noqa: SIM905
        return [
            *(f"--disable-{part}" for part in quiet),
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--autoplay-policy=no-user-gesture-required",
            "--no-first-run",
            "--password-store=basic",
            f"--user-data-dir={home}/profile",
        ]


BROWSERS = {"firefox": Firefox, "chromium": Chromium}
