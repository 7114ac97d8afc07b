"""Real media players, out of reach of the network, each with a remote control of its own.

    with PLAYERS["vlc"](make_film(folder / "Night.mkv", 60)) as player:
        ...  # follow player.follow with player.secret, in player.environment
        player.seek(30)

The film starts paused at 0. The remote shares no code with the product, and each of its buttons
returns once the player has obeyed.
"""

import asyncio
import base64
import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
import urllib.parse
import urllib.request
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException
from pathlib import Path

import av
import numpy as np
from aiohttp import web

from testkit.loopback import confined

FRAMES_A_SECOND = 10
PATIENCE_SECONDS = 90
MPRIS_PLUGIN = Path("/usr/lib/mpv-mpris/mpris.so")
NOBODY = 65534


def make_film(path, seconds):
    """A tiny, black, silent film. The path's ending chooses the container."""
    frame = av.VideoFrame(64, 48, "yuv420p")
    for plane, shade in zip(frame.planes, (16, 128, 128), strict=True):
        plane.update(bytes([shade]) * plane.buffer_size)
    with av.open(str(path), "w") as film:
        video = film.add_stream("mpeg4", rate=FRAMES_A_SECOND, width=64, height=48)
        video.gop_size = FRAMES_A_SECOND
        for index in range(round(seconds * FRAMES_A_SECOND)):
            frame.pts = index
            film.mux(video.encode(frame))
        film.mux(video.encode())
    return Path(path)


def make_sounding_film(path, seconds):
    """A black WebM film with a steady tone. A browser puts no silent one on the bus."""
    sources = ["color=s=32x32:r=1", "sine=440:r=8000"]
    inputs = [part for source in sources for part in ("-f", "lavfi", "-i", source)]
    codecs = ["-c:v", "libvpx", "-g", "1", "-c:a", "libopus", "-compression_level", "0"]
    subprocess.run(
        ["ffmpeg", "-v", "error", *inputs, *codecs, "-t", str(seconds), path], check=True
    )
    return path


def loudness(room):
    """In decibels, as it leaves the room's loudspeaker."""
    record = ["parec", "-d", "spk.monitor", "--format=float32le", "--latency-msec=50"]
    with running(record, env=room.env, stdout=subprocess.PIPE) as recorder:
        sound = np.frombuffer(recorder.stdout.read(100_000), np.float32)
    return 10 * np.log10(np.mean(sound[-10_000:] ** 2) + 1e-12)


def wait_until(condition, what="the player"):
    """Returns what the condition gave. A player that is starting may fail to answer."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError, HTTPException):
            if found := condition():
                return found
        time.sleep(0.05)
    raise AssertionError(f"Gave up waiting for {what}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, **options):
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def served(routes):
    """Serve on loopback from a thread. Gives the port, and what runs a coroutine there."""

    def wait_for(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result(PATIENCE_SECONDS)

    loop, app = asyncio.new_event_loop(), web.Application()
    app.add_routes(routes)
    threading.Thread(target=loop.run_forever, daemon=True).start()
    wait_for((runner := web.AppRunner(app, shutdown_timeout=0.1)).setup())
    try:
        wait_for(web.TCPSite(runner, "127.0.0.1", 0).start())
        yield runner.addresses[0][1], wait_for
    finally:
        wait_for(runner.cleanup())
        loop.call_soon_threadsafe(loop.stop)


def private_bus(stack, home, env):
    """Start a session bus, and give the variable that names it."""
    bus = f"unix:path={home}/bus"
    command = ["dbus-daemon", "--session", "--print-address", f"--address={bus}"]
    daemon = stack.enter_context(running(command, env=env, stdout=subprocess.PIPE))
    assert daemon.stdout.readline(), "D-Bus did not start"
    return {"DBUS_SESSION_BUS_ADDRESS": bus}


def virtual_screen(stack, env, size):
    """Start an X server, and give the variable that names it."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    screen = stack.enter_context(running(command, env=env, stdout=subprocess.PIPE))
    stack.callback(screen.wait)
    stack.callback(screen.terminate)  # so that it takes its socket away
    return {"DISPLAY": f":{int(screen.stdout.readline())}"}


def _fetch(url, user, password, body=None):
    login = base64.b64encode(f"{user}:{password}".encode()).decode()
    headers = {"Authorization": f"Basic {login}", "Content-Type": "application/json"}
    request = urllib.request.Request(url, body and json.dumps(body).encode(), headers)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE_SECONDS) as reply:
        return json.load(reply)


class RealPlayer:
    """`state()` is "playing", "paused" or "stopped", and `volume()` is 1 when full."""

    programs = ()
    follow = ""
    secret = None

    def __init__(self, film, *options, room=None):
        """The options are added to the player's command line. It is silent unless in a `room`."""
        self.film = Path(film)
        self.options = options
        self.room = room
        self.environment = {"PULSE_SERVER": room.variables["PULSE_SERVER"] if room else "unix:none"}

    @classmethod
    def missing(cls):
        return [str(program) for program in cls.programs if not shutil.which(program)]

    def __enter__(self):
        with ExitStack() as stack:
            self.home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="player-")))
            self._env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8"}
            self._env |= self.environment
            self._prepare(stack)
            self._life = stack.enter_context(ExitStack())
            self.start()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def start(self):
        self.process = self._life.enter_context(self._launch())
        wait_until(self.state, f"{type(self).__name__} to start")
        self.load(self.film)

    def quit(self):
        """Without warning, as in a power cut."""
        self._life.close()

    def restart(self):
        self.quit()
        self.start()

    def freeze(self):
        os.killpg(self.process.pid, signal.SIGSTOP)

    def thaw(self):
        os.killpg(self.process.pid, signal.SIGCONT)

    def load(self, film):
        """It is left paused at 0."""
        self.stop()
        self._open(Path(film))
        wait_until(lambda: self.state() != "stopped", "the film to open")
        self.pause()
        self.seek(0)

    def play(self):
        self._set_paused(False)
        wait_until(lambda: self.state() != "paused", "the film to play")

    def pause(self):
        wait_until(lambda: self._set_paused(True) or self.state() != "playing", "the film to pause")

    def stop(self):
        self._stop()
        wait_until(lambda: self.state() == "stopped", "the film to stop")

    def seek(self, seconds):
        self._seek(seconds)
        wait_until(
            lambda: self.state() == "stopped" or -1 < self.position() - seconds < 3, "the seek"
        )

    def set_volume(self, volume):
        self._set_volume(volume)
        wait_until(lambda: abs(self.volume() - volume) < 0.006, "the volume")


class Mpv(RealPlayer):
    programs = ("mpv",)

    def _prepare(self, stack):
        self.socket = self.home / "mpv.sock"
        self.follow = f"mpv:{self.socket}"

    def _launch(self):
        bare = ["--no-config", "--load-scripts=no", "--ytdl=no", "--osc=no", "--vo=null"]
        served = [
            f"--ao={'pulse' if self.room else 'null'}",
            "--idle",
            f"--input-ipc-server={self.socket}",
        ]
        return running(["mpv", *bare, *served, *self.options], env=self._env)

    def command(self, *command):
        with socket.socket(socket.AF_UNIX) as line:
            line.connect(str(self.socket))
            line.sendall(json.dumps({"command": command}).encode() + b"\n")
            with line.makefile("rb") as replies:
                for reply in map(json.loads, replies):
                    if "error" in reply:
                        return reply.get("data")
        raise ConnectionResetError

    def state(self):
        if self.command("get_property", "time-pos") is None:
            return "stopped"
        return "paused" if self.command("get_property", "pause") else "playing"

    def position(self):
        return self.command("get_property", "time-pos") or 0

    def volume(self):
        return self.command("get_property", "volume") / 100

    def _open(self, film):
        self._set_paused(True)
        self.command("loadfile", str(film))

    def _set_paused(self, paused):
        self.command("set_property", "pause", paused)

    def _stop(self):
        self.command("stop")

    def _seek(self, seconds):
        self.command("seek", seconds, "absolute+exact")

    def _set_volume(self, volume):
        self.command("set_property", "volume", volume * 100)


class Mpris(Mpv):
    """mpv with its MPRIS plug-in, on a bus of its own. The remote goes by mpv's socket."""

    programs = ("mpv", "dbus-daemon")

    @classmethod
    def missing(cls):
        return super().missing() + ([] if MPRIS_PLUGIN.exists() else ["mpv-mpris"])

    def _prepare(self, stack):
        super()._prepare(stack)
        self.follow = "mpris"
        self.options = (f"--script={MPRIS_PLUGIN}", *self.options)
        self.environment |= private_bus(stack, self.home, self._env)
        self._env |= self.environment


class Vlc(RealPlayer):
    programs = ("vlc", "unshare")

    def _prepare(self, stack):
        self.port, self.secret = free_port(), secrets.token_hex(8)
        self.follow = f"vlc:http://127.0.0.1:{self.port}"

    def _launch(self):
        # VLC refuses root. In a user namespace it is nobody, but can still read the tests' films.
        user = ["unshare", f"--map-user={NOBODY}", f"--map-group={NOBODY}"]
        bare = ["--ignore-config", "--no-metadata-network-access", "--no-dbus", "--vout=vdummy"]
        sound = ["--aout=pulse"] if self.room else ["--aout=alsa", "--alsa-audio-device=null"]
        served = ["--intf=http", "--http-host=127.0.0.1", f"--http-port={self.port}"]
        command = ["vlc", *bare, *sound, *served, f"--http-password={self.secret}"]
        return running([*user, *command, *self.options], env=self._env)

    def _page(self, page, **query):
        url = f"http://127.0.0.1:{self.port}/requests/{page}.json?{urllib.parse.urlencode(query)}"
        return _fetch(url, "", self.secret)

    def command(self, command, **query):
        """Not by the status page, which can crash VLC as it first learns a film's format."""
        self._page("playlist", command=command, **query)

    def state(self):
        status = self._page("status")
        return status["state"] if status["length"] else "stopped"

    def position(self):
        status = self._page("status")
        return status["position"] * status["length"]

    def volume(self):
        return self._page("status")["volume"] / 256

    def _open(self, film):
        self.command("pl_empty")
        self.command("in_play", input=film.absolute().as_uri())
        time.sleep(0.6)  # it learns the format after playing for 0.2 s or so

    def _set_paused(self, paused):
        self.command("pl_forcepause" if paused else "pl_forceresume")

    def _stop(self):
        self.command("pl_stop")

    def _seek(self, seconds):
        self.command("seek", val=round(seconds))

    def _set_volume(self, volume):
        self.command("volume", val=round(volume * 256))


class Kodi(RealPlayer):
    programs = ("kodi", "Xvfb", "unshare")

    def _prepare(self, stack):
        self.port, self.secret = free_port(), secrets.token_hex(8)
        self.follow = f"kodi:http://127.0.0.1:{self.port}"
        self._env |= virtual_screen(stack, self._env, "64x48x24") | {"LP_NUM_THREADS": "0"}
        settings = {
            "services.webserver": "true",
            "services.webserverport": self.port,
            "services.webserverpassword": self.secret,
            "services.esenabled": "false",
            "services.zeroconf": "false",
            "services.wsdiscovery": "false",
            "general.addonupdates": 2,
            "audiooutput.guisoundmode": 0,
            "audiooutput.streamsilence": 0,
        }
        rows = "".join(f'<setting id="{key}">{value}</setting>' for key, value in settings.items())
        rows += "<resolutions/><viewstates/>"  # or it takes the file for a broken one
        (self.home / ".asoundrc").write_text("pcm.!default { type null }")
        folder = self.home / ".kodi" / "userdata"
        folder.mkdir(parents=True)
        (folder / "guisettings.xml").write_text(f'<settings version="2">{rows}</settings>')

    @contextmanager
    def _launch(self):
        with ExitStack() as stack:
            with wait_until(lambda: socket.create_server(("127.0.0.1", self.port))) as listener:
                command = confined(listener, ["kodi", "--windowing=x11", *self.options])
                launched = running(command, env=self._env, pass_fds=[listener.fileno()])
                process = stack.enter_context(launched)
            yield process

    def command(self, method, **params):
        call = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        reply = _fetch(f"http://127.0.0.1:{self.port}/jsonrpc", "kodi", self.secret, call)
        return reply.get("result")

    def _now(self):
        wanted = ["speed", "time", "totaltime"]
        now = self.command("Player.GetProperties", playerid=1, properties=wanted)
        return now if now and any(now["totaltime"].values()) else None

    def state(self):
        now = self._now()
        return "stopped" if not now else "playing" if now["speed"] else "paused"

    def position(self):
        units = {"hours": 3600, "minutes": 60, "seconds": 1, "milliseconds": 0.001}
        now = self._now()
        return sum(now["time"][unit] * size for unit, size in units.items()) if now else 0

    def volume(self):
        return self.command("Application.GetProperties", properties=["volume"])["volume"] / 100

    def _open(self, film):
        self.command("Player.Open", item={"file": str(film.absolute())})

    def _set_paused(self, paused):
        self.command("Player.PlayPause", playerid=1, play=not paused)

    def _stop(self):
        self.command("Player.Stop", playerid=1)

    def _seek(self, seconds):
        minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
        place = {"hours": minutes // 60, "minutes": minutes % 60}
        place |= {"seconds": milliseconds // 1000, "milliseconds": milliseconds % 1000}
        self.command("Player.Seek", playerid=1, value={"time": place})

    def _set_volume(self, volume):
        self.command("Application.SetVolume", volume=round(volume * 100))


PLAYERS = {"mpv": Mpv, "vlc": Vlc, "kodi": Kodi, "mpris": Mpris}
