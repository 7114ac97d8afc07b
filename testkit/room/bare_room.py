"""A room with no sound server, as Raspberry Pi OS Lite has none: PortAudio opens ALSA's cards."""

import os
import shutil
import struct
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import soxr

from testkit.room.virtual_room import RATE, Recorder
from voicecompanion.downloads import Store

PLUG_IN = Path(__file__).with_name("sound_card.c")
MIXER = struct.Struct("5l")


class Card:
    """One card. sound_card.c says what is in its folder."""

    def __init__(self, folder, name, rate, channels, hears, plays):
        self.folder, self.name, self.rate, self.channels = folder, name, rate, channels
        self.hears = hears
        folder.mkdir()
        self.set_mixer(50)
        if hears:
            os.mkfifo(folder / "heard")
        if plays:
            (folder / "played").touch()

    def set_mixer(self, volume, switch=1, speaker=(100, 1, 0)):
        (self.folder / "mixer").write_bytes(MIXER.pack(volume, switch, *speaker))

    @property
    def mixer(self):
        """Its capture volume and switch."""
        return MIXER.unpack((self.folder / "mixer").read_bytes())[:2]

    @property
    def speaker_mixer(self):
        """Its playback volume and switch, and how much of its microphone it plays."""
        return MIXER.unpack((self.folder / "mixer").read_bytes())[2:]

    @property
    def definition(self):
        kind = f'type card; folder "{self.folder}"'
        return (
            f'pcm."{self.name}" {{ {kind}; rate {self.rate}; channels {self.channels} }}\n'
            f'ctl."{self.name}" {{ {kind} }}\n'
        )

    def hear(self, samples):
        """Have its microphone hear samples at 16 kHz, if it is open. It returns as they end."""
        with suppress(OSError):
            descriptor = os.open(self.folder / "heard", os.O_WRONLY | os.O_NONBLOCK)
            os.set_blocking(descriptor, True)
            with os.fdopen(descriptor, "wb") as fifo:
                fifo.write(soxr.resample(np.float32(samples), RATE, self.rate).tobytes())

    def played(self):
        """Its speaker's first channel from now on, 10 ms at a time."""
        size = self.rate // 100 * self.channels * 2
        with suppress(FileNotFoundError), (self.folder / "played").open("rb") as file:
            file.seek(file.seek(0, os.SEEK_END) // size * size)
            yield np.zeros(1, np.float32)
            while True:
                if (self.folder / "played").stat().st_size - file.tell() < size:
                    time.sleep(0.01)
                else:
                    yield np.frombuffer(file.read(size), "<i2")[:: self.channels] / 32768


class BareRoom:
    def __init__(self):
        self.home = Path(tempfile.mkdtemp(prefix="room-"))
        self.variables = {
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_STATE_HOME": str(self.home / "state"),
            "PULSE_SERVER": f"unix:{self.home}/none",
            "ALSA_CONFIG_PATH": str(self.home / "alsa.conf"),  # so no real card can be reached
            "VOICECOMPANION_MODELS": str(Store().folder),
        }
        self.cards, self.repeats = {}, []
        library = self.home / "card.so"
        build = ["cc", "-shared", "-fPIC", "-DPIC", "-O1", "-o", library, PLUG_IN, "-lasound"]
        subprocess.run(build, check=True)
        self._preamble = "".join(f'{kind}_type.card.lib "{library}"\n' for kind in ("pcm", "ctl"))
        # PortAudio aborts if every device opens, which with ALSA's stock settings never happens.
        self.define("pcm.absent { type hw; card 99 }\n")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        shutil.rmtree(self.home)

    @property
    def env(self):
        return os.environ | self.variables

    def plug_in(self, name, rate=48000, channels=2, *, hears=True, plays=True):
        if name not in self.cards:
            folder = self.home / f"card{len(self.cards)}"
            self.cards[name] = Card(folder, name, rate, channels, hears, plays)
        (self.cards[name].folder / "plugged").touch()
        self._write_settings()
        return self.cards[name]

    def unplug(self, name):
        (self.cards[name].folder / "plugged").unlink()
        self._write_settings()

    def define(self, text):
        """Add to ALSA's settings, as a user might."""
        self._preamble += text
        self._write_settings()

    def _write_settings(self):
        draft = self.home / "alsa.new"
        draft.write_text(self._preamble + "".join(card.definition for card in self.cards.values()))
        draft.replace(self.home / "alsa.conf")

    def play(self, samples):
        """Make a sound in the room, which every microphone hears."""
        hearing = [card.hear for card in self.cards.values() if card.hears]
        threads = [threading.Thread(target=hear, args=(samples,)) for hear in hearing]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()

    def record(self, name):
        return Recorder(self.cards[name].played())
