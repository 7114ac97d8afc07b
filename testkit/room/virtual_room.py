"""A room with no sound card: a private sound server, reached through real PortAudio.

The referee's loudspeaker is the sink `spk` and a television is `tv`. Both leak into `room`, where
the players speak and whose monitor is the microphone.
"""

import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from testkit.room.sound_servers import SERVERS, pactl, wait_until
from voicecompanion.downloads import Store

RATE = 16000
MODULES = (
    "module-null-sink sink_name=room rate=48000 channels=1 norewinds=1",
    "module-null-sink sink_name=spk rate=48000 channels=2 norewinds=1",
    "module-null-sink sink_name=tv rate=48000 channels=2 norewinds=1",
    "module-loopback source=spk.monitor sink=room latency_msec=60 adjust_time=0",
    # Or it would follow the default sink, and the film would pass for the referee's voice.
    "module-loopback source=tv.monitor sink=room latency_msec=60 adjust_time=0 sink_dont_move=true",
)


class Room:
    def __init__(self, server="pulseaudio"):
        # A socket's path must be short, which pytest's own folders are not.
        self.home = Path(tempfile.mkdtemp(prefix="room-"))
        self._server = SERVERS[server](self.home)
        self.variables = {
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_STATE_HOME": str(self.home / "state"),
            "PULSE_SERVER": f"unix:{self.home}/socket",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "PIPEWIRE_RUNTIME_DIR": str(self.home),
            "VOICECOMPANION_MODELS": str(Store().folder),  # or the new HOME would hide them
        }
        self.repeats = []
        """What had to be said or tried a second time."""
        self._clients = []

    def __enter__(self):
        try:
            self.start_server()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.kill()
            client.wait()
        self.kill_server()
        shutil.rmtree(self.home)

    @property
    def env(self):
        return os.environ | self.variables

    def start_server(self):
        commands = [f"load-module {module}" for module in MODULES]
        commands += ["set-default-sink spk", "set-default-source room.monitor"]
        self._server.start(self.env, commands)

    def kill_server(self):
        self._server.kill()

    def pactl(self, *arguments):
        return pactl(self.env, *arguments)

    def plug_in(self, name, hears="room"):
        """Add a microphone that is no monitor, as the default input."""
        arguments = f"source_name={name} master={hears}.monitor"
        self.pactl("load-module", "module-remap-source", arguments).check_returncode()
        self.set_default("source", name)

    def set_default(self, kind, name):
        wait_until(lambda: self.pactl(f"set-default-{kind}", name).returncode == 0, name)
        wait_until(lambda: self.pactl(f"get-default-{kind}").stdout.strip() == name, name)

    def unplug(self, *names):
        """Take away these inputs and outputs, with whatever leads to or from them."""
        modules = self.pactl("list", "short", "modules").stdout
        for name in names:
            for number in reversed(re.findall(rf"(?m)^(\d+)\t.*={name}\b", modules)):
                self.pactl("unload-module", number)

    def start_playing(self, samples, sink="room"):
        """Play float samples at 16 kHz, mono or stereo, and return the player's process."""
        with tempfile.TemporaryFile() as file:
            file.write(np.asarray(samples, np.float32).tobytes())
            file.seek(0)
            channels = 1 if samples.ndim == 1 else samples.shape[1]
            return self._client("paplay", sink, channels, 300, stdin=file)

    def play(self, samples, sink="room"):
        self.start_playing(samples, sink).wait(timeout=len(samples) / RATE + 60)

    def record(self, source):
        return Recorder(_frames(self._client("parec", source, 1, 20, stdout=subprocess.PIPE)))

    def _client(self, program, device, channels, latency, **pipes):
        flags = f"--raw --format=float32le --rate={RATE} --channels={channels}"
        command = [program, "-d", device, *flags.split(), f"--latency-msec={latency}"]
        self._clients.append(
            subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL, **pipes)
        )
        return self._clients[-1]


def _frames(process):
    with process.stdout as stream:
        while len(data := stream.read(640)) == 640:
            yield np.frombuffer(data, np.float32)


class Recorder:
    """Follows a source in frames of 10 ms, noting when each loud one came."""

    def __init__(self, frames):
        self.frames = []
        self.loud_at = []
        threading.Thread(target=self._follow, args=(frames,), daemon=True).start()
        wait_until(lambda: self.frames, "the recorder")

    def _follow(self, frames):
        for frame in frames:
            self.frames.append(frame)
            if np.abs(frame).max() > 0.01:
                self.loud_at.append(time.monotonic())

    def sound(self, start=0):
        return np.concatenate(self.frames[start:])

    def wait_for_sound(self, since, seconds=60):
        """When the first sound after `since` came."""
        wait_until(lambda: self.loud_at and self.loud_at[-1] > since, "a sound", seconds)
        return next(at for at in self.loud_at if at > since)

    def wait_for_silence(self, quiet=1.0, seconds=180):
        since = time.monotonic()
        wait_until(
            lambda: time.monotonic() - max([since, *self.loud_at[-1:]]) > quiet, "silence", seconds
        )
