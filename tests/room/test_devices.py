"""The device layer against real PortAudio, on each sound server."""

import os
import re
import signal
from contextlib import ExitStack, closing

import numpy as np
import pytest
from scipy.signal import correlate

from testkit.room.virtual_room import RATE, wait_until
from voicecompanion.audio.capture import Capture
from voicecompanion.audio.devices import InputDevice, Speaker, list_devices
from voicecompanion.audio.mixer import Mixer
from voicecompanion.audio.samples import SPEAKING_RATE
from voicecompanion.audio.volume import Volume
from voicecompanion.errors import CompanionError, InputError

# With pipewire-alsa, a monitor is still reached as it is without.
pytestmark = pytest.mark.parametrize("server", ["pulseaudio", "pipewire-alsa"])


class Devices:
    def __init__(self, stack, feed=None):
        self.capture, self.mixer, self.changes = Capture(), Mixer(Volume()), []
        self.speaker = Speaker(None, self.mixer, self.capture.own.add, self._changed)
        self.microphone = InputDevice("microphone", None, self.capture.add_mic, self._changed)
        devices = [self.speaker, self.microphone]
        if feed:
            devices.append(InputDevice("feed", feed, self.capture.feed.add, self._changed))
        for device in devices:
            stack.enter_context(closing(device))
            device.connect()
            device.start()

    def _changed(self, role, present):
        self.changes.append((role, present))

    def listen(self, seconds):
        return [self.capture.take(patience=30) for _ in range(seconds * 10)]


@pytest.fixture
def stack(room):
    with ExitStack() as stack:
        yield stack


def noise(*shape):
    return np.random.default_rng(1).normal(0, 0.1, shape).astype(np.float32)


def lead(copy, mic):
    """Seconds by which `copy` runs ahead of its echo, and how alike the two are."""
    match = np.abs(correlate(mic, copy))
    likeness = match.max() / (np.linalg.norm(mic) * np.linalg.norm(copy) + 1e-9)
    return (match.argmax() - len(copy) + 1) / RATE, likeness


def assert_leads(room, measure):
    """On a busy machine the sound server itself skips now and then, so it has one repeat."""
    seconds, likeness = measure()
    if not (likeness > 0.5 and 0 < seconds < 0.6):
        room.repeats.append("measuring an echo")
        seconds, likeness = measure()
    assert 0 < seconds < 0.6
    assert likeness > 0.5


def own_echo(devices):
    devices.listen(4)
    devices.mixer.speak(noise(SPEAKING_RATE))
    heard = devices.listen(3)
    return lead(np.concatenate([s.own for s in heard]), np.concatenate([s.mic for s in heard]))


def test_our_own_sound_leads_its_echo_before_and_after_the_server_is_restarted(room, stack):
    devices = Devices(stack)
    assert_leads(room, lambda: own_echo(devices))

    room.kill_server()
    wait_until(lambda: len(devices.changes) == 2, "both devices to be missed")
    devices.mixer.speak(noise(SPEAKING_RATE))
    wait_until(lambda: not devices.mixer.speaking, "speech to run out with no speaker")
    room.start_server()
    wait_until(lambda: len(devices.changes) == 4, "both devices to return")
    assert set(devices.changes[2:]) == {("microphone", True), ("speaker", True)}
    assert_leads(room, lambda: own_echo(devices))


def test_a_device_that_falls_silent_without_an_error_is_noticed(stack):
    devices = Devices(stack)
    os.kill(devices.microphone.connection.helper.pid, signal.SIGSTOP)
    wait_until(lambda: len(devices.changes) == 2, "the watchdog")
    assert devices.changes == [("microphone", False), ("microphone", True)]


@pytest.mark.parametrize(("feed", "sink"), [("monitor", "spk"), ("tv.monitor", "tv")])
def test_a_monitor_is_found_and_stays_stereo(room, stack, feed, sink):
    devices = Devices(stack, feed)

    def film_echo():
        devices.listen(4)
        room.start_playing(noise(RATE, 2) * np.float32([1, 0]), sink)
        heard = devices.listen(4)
        left, right = np.concatenate([s.feed for s in heard]).T
        assert np.abs(left).max() > 0.1 > 0.001 > np.abs(right).max()
        return lead(left, np.concatenate([s.mic for s in heard]))

    assert_leads(room, film_echo)


def test_devices_are_chosen_by_name_and_a_wrong_name_lists_the_right_ones(room):
    assert any(re.fullmatch(r"'pulse': \d+ in, \d+ out, \d+ Hz", row) for row in list_devices())
    with closing(InputDevice("microphone", " PULS", print)) as microphone:
        microphone.connect()
        assert microphone.connection.key == "pulse"
    with pytest.raises(InputError, match=r"no sound input is called 'Jabra'.*'pulse'"):
        InputDevice("microphone", "Jabra", print).connect()


def test_a_monitor_needs_a_sound_server(room):
    room.kill_server()
    with pytest.raises(CompanionError, match="PulseAudio or PipeWire"):
        InputDevice("feed", "monitor", print).connect()
