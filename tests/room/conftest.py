from contextlib import ExitStack, closing

import pytest

from testkit.room.bare_room import BareRoom
from testkit.room.sound_servers import SERVERS
from testkit.room.virtual_room import Room
from tests.conftest import need
from voicecompanion.audio.devices import InputDevice, Latitude, Speaker
from voicecompanion.audio.mixer import Mixer
from voicecompanion.audio.volume import Volume


@pytest.fixture
def server():
    """A test that is to run on others, or with None on plain ALSA, parametrises this."""
    return "pulseaudio"


@pytest.fixture
def room(server, monkeypatch, record_property):
    missing = SERVERS[server].missing() if server else []
    need(not missing, f"this room needs {', '.join(missing)}, which CI=1 scripts/test installs")
    with Room(server) if server else BareRoom() as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room
    record_property("repeats", room.repeats)


@pytest.fixture
def changes():
    return []


@pytest.fixture
def start(room, changes):
    """Starts a device, which notes its comings and goings in `changes`."""

    def start(role, name=None, deliver=lambda block: None, mixer=None, **latitude):
        rest = (
            deliver,
            lambda role, present: changes.append((role, present)),
            Latitude(**latitude),
        )
        if role == "speaker":
            device = Speaker(name, mixer or Mixer(Volume()), *rest)
        else:
            device = InputDevice(role, name, *rest)
        stack.enter_context(closing(device)).connect()
        device.start()
        return device

    with ExitStack() as stack:
        yield start
