"""Each stream is where it should be, or is said to be lost, whatever the sound server does."""

import time

import numpy as np
import pytest

from testkit.room.guests import Party
from testkit.room.sound_servers import SERVERS
from testkit.room.virtual_room import RATE, wait_until
from voicecompanion.audio.capture import Capture
from voicecompanion.audio.devices import device_names
from voicecompanion.audio.hardware.level import Limiter, ServerControl, settle
from voicecompanion.audio.microphone_faults import CANCELLING, CLIPPING
from voicecompanion.errors import CompanionError, InputError

on_every_server = pytest.mark.parametrize("server", SERVERS)
on_both_kinds = pytest.mark.parametrize("server", ["pulseaudio", "pipewire"])


def attached(device):
    return getattr(device.connection, "attached", None)


@on_both_kinds
def test_the_feed_taps_the_default_output_and_follows_it(room, server, start, changes):
    room.plug_in("mic")
    blocks = []
    microphone, feed = start("microphone"), start("feed", "monitor", blocks.append)
    assert (attached(microphone), attached(feed)) == ("mic", "spk.monitor")
    assert server.startswith(feed.connection.server.lower())
    time.sleep(1)  # one that strays at once is called lost
    room.set_default("sink", "tv")
    room.start_playing(np.resize([0.3, 0.3, -0.3, -0.3], (30 * RATE, 1)) * [1, 0], "tv")
    wait_until(lambda: blocks and blocks[-1].samples.max() > 0.1, "the feed to follow")
    assert np.abs(blocks[-1].samples[:, 1]).max() < 0.01  # the microphone has it on both sides
    assert changes == []


@on_every_server
def test_an_unplugged_microphone_is_lost_until_one_is_plugged_in(room, start, changes):
    room.plug_in("mic")
    microphone = start("microphone")
    room.unplug("mic")
    wait_until(lambda: changes, "the microphone to be missed")
    with pytest.raises(CompanionError, match=r"\.monitor', which only copies an output"):
        microphone.connect()
    assert changes == [("microphone", False)]
    room.plug_in("other")
    wait_until(lambda: len(changes) == 2, "the microphone to return")
    assert (changes[1], attached(microphone)) == (("microphone", True), "other")


@on_both_kinds
def test_a_feed_whose_output_goes_is_lost_and_never_takes_the_microphone(room, start, changes):
    room.plug_in("mic")
    feed = start("feed", "tv.monitor")
    room.unplug("tv")
    wait_until(lambda: changes, "the feed to be missed")
    assert (changes, feed.connection) == ([("feed", False)], None)


@on_every_server
def test_a_misspelt_monitor_and_a_feed_that_is_the_microphone_are_refused(room, start):
    room.plug_in("mic")
    start("microphone")
    with pytest.raises(InputError, match=r"no monitor is called 'tc\.monitor'.*'tv\.monitor'"):
        start("feed", "tc.monitor")
    for name in ("default", "pulse"):
        with pytest.raises(CompanionError, match="attached to the microphone, 'mic'"):
            start("feed", name)


@on_every_server
def test_the_dummy_output_is_no_speaker_microphone_or_feed(room, start, changes):
    start("speaker")
    room.unplug("room", "tv", "spk")
    wait_until(lambda: changes, "the speaker to be missed")
    assert changes == [("speaker", False)]
    wait_until(lambda: "auto_null" in room.pactl("get-default-source").stdout, "the dummy")
    with pytest.raises(CompanionError, match=r"'auto_null\.monitor', which only copies"):
        start("microphone")
    with pytest.raises(CompanionError, match="only its dummy output"):
        start("speaker")
    with pytest.raises(CompanionError, match="no output to tap"):
        start("feed", "monitor")


@on_both_kinds
def test_the_loudspeaker_s_monitor_is_the_microphone_only_by_name(room, start):
    room.set_default("source", "spk.monitor")
    with pytest.raises(CompanionError, match=r"'spk\.monitor', which only copies"):
        start("microphone")
    assert attached(start("microphone", "spk.monitor")) == "spk.monitor"


@pytest.mark.parametrize("server", ["pipewire"])  # in which an output can pass for hardware
def test_an_idle_sound_card_s_monitor_is_no_microphone(room, start):
    room.pactl("load-module", "module-null-sink", "sink_name=hdmi sink_properties=device.api=alsa")
    room.set_default("source", "hdmi.monitor")
    with pytest.raises(CompanionError, match=r"'hdmi\.monitor', which only copies"):
        start("microphone")


@on_every_server
def test_a_microphone_s_faults_are_found_through_the_server(room, start):
    room.plug_in("mic", hears="tv")
    faults, heard = [], []
    capture = Capture(faults.append)
    start("microphone", deliver=capture.add_mic)
    sound = np.random.default_rng(0).normal(0, 0.1, (2 * RATE, 1))

    room.start_playing(np.pad(sound, ((0, RATE), (0, 0))) * [1, -1], "tv")
    wait_until(lambda: faults, "the cancelling")
    wait_until(lambda: heard.append(capture.take(30).mic.std()) or heard[-1] > 0.05, "a channel")
    assert faults == [CANCELLING]
    room.start_playing(np.clip(sound * [30, 30], -1, 1), "tv")
    wait_until(lambda: faults == [CANCELLING, CLIPPING], "the clipping")


@pytest.mark.parametrize("server", ["pipewire"])
def test_the_referee_tells_the_room_of_each_fault(room):
    room.plug_in("mic", hears="tv")
    blast = np.clip(np.random.default_rng(0).normal(0, 3, (2 * RATE, 1)), -1, 1)
    with Party(room, "--film-feed", "tc.monitor", "--voice", "pyttsx3", engine="ear") as party:
        party.open()
        room.start_playing(blast * [1, -1], "tv")
        for words in ("microphone is clipping", "channels cancel"):
            party.wait_until(lambda w=words: party.has_said(w), words)
        room.unplug("mic")
        party.wait_until(lambda: party.has_said("lost the microphone"), "the loss")
    assert "No film feed: no monitor is called 'tc.monitor'" in "".join(party.complaints)


USB = "device.bus=usb device.bus_path=usb-1 device.description=Puck"
USB += " alsa.card_name=CM108 alsa.name=Audio alsa.card=2 alsa.device=0"


def plug_in_a_speakerphone(room):
    room.pactl("load-module", "module-null-sink", f"sink_name=puck sink_properties='{USB}'")
    source = f"source_name=puck_mic master=room.monitor source_properties='{USB}'"
    room.pactl("load-module", "module-remap-source", source).check_returncode()


@on_every_server
def test_a_usb_speakerphone_is_taken_over_the_default_while_it_is_plugged_in(room, start, changes):
    room.plug_in("mic")
    devices = start("microphone"), start("speaker")

    def are_on(*names):
        wait_until(lambda: tuple(map(attached, devices)) == names, names)

    are_on("mic", "spk")
    time.sleep(1)
    plug_in_a_speakerphone(room)
    are_on("puck_mic", "puck")
    assert not any(device.connection.is_default for device in devices)
    assert room.pactl("get-default-sink").stdout.strip() == "spk"
    room.unplug("puck_mic", "puck")
    are_on("mic", "spk")


@on_both_kinds
def test_a_server_s_devices_are_named_as_the_desktop_shows_them(room, start):
    room.plug_in("mic")
    plug_in_a_speakerphone(room)
    assert "Puck" in device_names()["microphone"]
    assert len(device_names()["microphone"]) == 2  # and no monitor
    assert attached(start("speaker", "tv")) == "tv"
    for name in ("puck", "cm108", "hw:2", "CM108: - (hw:2,0)"):  # and as PortAudio lists them
        assert attached(start("microphone", feed=name)) == "mic"
    assert attached(start("feed", "cm108")) == "puck_mic"


@on_both_kinds
def test_a_server_s_microphone_is_raised_from_nothing_and_lowered_only_while_that_helps(room):
    room.plug_in("mic")
    control, limiter = ServerControl("mic"), Limiter()
    room.pactl("set-source-volume", "mic", "5%")
    assert settle(control)
    assert control.read().level > 0.6
    room.pactl("set-source-volume", "mic", "150%")
    assert limiter.turn_down(control)
    assert control.read().level == pytest.approx(1.2, abs=0.01)
    assert not all(limiter.turn_down(control) for _ in range(6))
    limiter.close()
    assert control.read().level == pytest.approx(1.5, abs=0.01)
    room.pactl("set-source-mute", "mic", "1")
    assert not settle(control)
    assert control.read().muted
