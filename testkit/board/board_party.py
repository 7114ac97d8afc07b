"""The real program with its board open, and the browser that looks at it."""

import http.client
import json
import queue
import re
import secrets
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import sync_playwright

PATIENCE = 60
PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1280, "height": 720}
TELEVISION = {"width": 1920, "height": 1080}
FILM = ("body-count", "--players", "Ann,Bob")
TO_THE_FILM = ("nobody", "3", "9", "start the movie")
UNANNOUNCED = 'board_name = "off"\n'
"""A test sends nothing to the machine's own network."""


def command(folder, *arguments, board="0"):
    settings = folder / "settings.toml"
    if not settings.exists():
        settings.write_text(UNANNOUNCED)
    return [
        *(sys.executable, "-m", "voicecompanion", "play", *arguments, "--text", "--json"),
        *("--board", board, "--seed", "7", "--config", settings, "--state-dir", folder / "state"),
    ]


def ask(port, path, body=None, method=None, at="127.0.0.1", **headers):
    """One request to an address of our own. The response's body is in its `text`."""
    if isinstance(body, dict):
        body, headers = json.dumps(body), {"Content_Type": "application/json"} | headers
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    with closing(http.client.HTTPConnection(at, port, timeout=PATIENCE)) as connection:
        connection.request(method or ("GET" if body is None else "POST"), path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def tap_of(button, phone="phone", **filled):
    return {
        "intent": button["intent"],
        "slots": button["slots"] | filled,
        "ticket": button["ticket"],
        "phone": phone,
        "key": secrets.token_hex(8),
    }


class Party:
    def __init__(self, folder, *arguments, board="0", settings="", env=None, announced=False):
        folder.mkdir(exist_ok=True)
        (folder / "settings.toml").write_text(("" if announced else UNANNOUNCED) + settings)
        self.folder = folder
        self.process = subprocess.Popen(
            command(folder, *arguments, board=board),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=env,
        )
        self._replies = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()
        self.printed = self.process.stderr.readline()
        link = re.search(r"http://\S+", self.printed)
        assert link, self.printed
        self.link = urlsplit(link[0])
        self.port = self.link.port
        self.token = parse_qs(self.link.query).get("token", [None])[0]
        # Whatever address is printed, tests stay on loopback.
        self.url = self.link._replace(netloc=f"127.0.0.1:{self.port}").geturl()
        self.opening = self._replies.get(timeout=PATIENCE)

    def _read(self):
        for line in self.process.stdout:
            self._replies.put(json.loads(line))

    def type(self, *lines):
        """The reply to the last line."""
        for line in lines:
            while not self._replies.empty():
                self._replies.get()
            print(line, file=self.process.stdin, flush=True)
            while (reply := self._replies.get(timeout=PATIENCE))["heard"] != line:
                pass
            assert reply["ok"], reply
        return reply

    def ask(self, path, body=None, **headers):
        return ask(self.port, f"{path}?token={self.token}" if self.token else path, body, **headers)

    def view(self):
        return json.loads(self.ask("/view").text)

    def button(self, label):
        return next(button for button in self.view()["buttons"] if button["label"] == label)

    def send(self, tap):
        return json.loads(self.ask("/tap", tap).text)

    def close(self):
        """What else it wrote on stderr."""
        if self.process.stdin.closed or self.process.poll() == -signal.SIGKILL:
            return ""
        self.process.stdin.close()
        try:
            assert self.process.wait(PATIENCE) == 0
        finally:
            self.process.kill()
        return self.process.stderr.read()


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "These tests need Chromium on PATH: apt install chromium"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic", "--no-proxy-server"]
        )
        yield browser
        browser.close()


def code_in(reply):
    return re.sub(r"\D", "", re.search(r"code is ([\d ,]+)", " ".join(reply["said"]))[1])
