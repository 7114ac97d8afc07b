"""Real PortAudio on ALSA with no sound server, as on Raspberry Pi OS Lite."""

import subprocess
import threading
import time
from contextlib import closing

import numpy as np
import pytest

from testkit.room.guests import Party
from testkit.room.virtual_room import RATE, wait_until
from voicecompanion.audio.capture import Capture
from voicecompanion.audio.devices import InputDevice, device_names
from voicecompanion.audio.mixer import Mixer
from voicecompanion.audio.samples import SPEAKING_RATE
from voicecompanion.audio.volume import Volume
from voicecompanion.errors import CompanionError, InputError

pytestmark = pytest.mark.parametrize("server", [None], ids=["alsa"])

PUCK, HDMI, SOCKET = "Puck USB", "vc4-hdmi", "bcm2835 Headphones"


@pytest.fixture
def pi(room):
    room.plug_in(HDMI, hears=False)
    room.plug_in(SOCKET, 44100, hears=False)
    return room


def name(device):
    return getattr(device.connection, "name", None)


def tone(rate, seconds=1):
    return np.sin(np.arange(seconds * rate) * 2 * np.pi * 1000 / rate).astype(np.float32) / 4


def pitch(sound, rate):
    return np.abs(np.fft.rfft(sound)).argmax() * rate / len(sound)


@pytest.mark.parametrize(("rate", "channels"), [(44100, 2), (32000, 1), (16000, 6), (96000, 4)])
def test_a_card_with_one_rate_and_one_number_of_channels_works_both_ways(
    room, start, rate, channels
):
    room.plug_in(PUCK, rate, channels)
    capture, mixer = Capture(), Mixer(Volume())
    start("microphone", deliver=capture.add_mic)
    start("speaker", mixer=mixer)
    played = room.record(PUCK)
    mixer.speak(tone(SPEAKING_RATE))
    room.play(tone(RATE))
    heard = np.concatenate([capture.take(30).mic for _ in range(25)])
    assert pitch(heard, RATE) == pytest.approx(1000, abs=5)
    assert heard.max() == pytest.approx(0.25, abs=0.05)
    assert pitch(played.sound(), rate) == pytest.approx(1000, abs=5)


def test_the_speaker_joins_the_speakerphone_whose_microphone_we_already_hold(pi, start):
    pi.plug_in("A USB loudspeaker", hears=False)
    pi.plug_in("A USB webcam", plays=False)
    pi.plug_in(PUCK)
    assert (name(start("microphone")), name(start("speaker"))) == (PUCK, PUCK)
    assert device_names()["microphone"] == ["A USB webcam", PUCK]


def test_a_card_that_another_program_holds_is_passed_over_or_said_to_be_held(pi, start):
    pi.plug_in(PUCK)
    played = pi.record(PUCK)
    command = ["aplay", "-q", "-D", PUCK, "-f", "dat", "/dev/zero"]
    with subprocess.Popen(command) as other:
        try:
            wait_until(lambda: len(played.frames) > 1, "the other program")
            with pytest.raises(InputError, match="called 'puck', or another program holds it"):
                start("speaker", "puck")
            assert name(start("speaker")) == SOCKET
        finally:
            other.kill()
    start("microphone")
    with pytest.raises(CompanionError, match="no sound input, or another program holds it"):
        start("microphone")


def test_it_follows_the_plug_in_and_out_and_in_again(pi, start, changes):
    pi.plug_in("Webcam", plays=False)
    devices = start("microphone"), start("speaker")
    for plug, names in [(pi.plug_in, [PUCK, PUCK]), (pi.unplug, ["Webcam", SOCKET])] * 2:
        changes.clear()
        plug(PUCK)
        wait_until(lambda n=names: list(map(name, devices)) == n, names)
        wait_until(lambda: {("microphone", True), ("speaker", True)} <= set(changes), "the news")


def test_a_named_card_has_a_stand_in_only_if_allowed_and_only_until_it_comes(pi, start):
    with pytest.raises(InputError, match=f"there are '{HDMI}', '{SOCKET}'"):
        start("speaker", "Soundbar")
    speaker = start("speaker", "Soundbar", stand_in=True)
    assert (name(speaker), speaker.connection.stands_in) == (SOCKET, True)
    pi.plug_in("Soundbar", hears=False)
    wait_until(lambda: name(speaker) == "Soundbar", "the named one")


def test_the_television_is_never_taken_for_the_microphone(pi, start):
    pi.plug_in("HDMI capture", plays=False)
    pi.plug_in("Line USB")
    with pytest.raises(CompanionError, match="no sound input"):
        start("microphone", feed="line")
    pi.plug_in("Webcam", plays=False)
    assert name(start("microphone", feed="line")) == "Webcam"


def test_a_user_s_own_default_through_plug_and_file_is_played_to(pi, start):
    copy = pi.home / "copy.raw"
    to_file = f'type file; file "{copy}"; slave.pcm "{HDMI}"'
    pi.define(f"pcm.default {{ type plug; slave.pcm {{ {to_file} }} }}\n")
    speaker = start("speaker")
    assert (name(speaker), speaker.connection.is_default) == ("default", True)
    wait_until(lambda: copy.stat().st_size > 48000, "sound in the file")


def test_it_names_what_it_took_raises_its_level_and_lowers_it_when_it_clips(pi):
    puck = pi.plug_in(PUCK)
    puck.set_mixer(0, switch=0)
    with Party(pi, "--voice", "pyttsx3", engine="ear") as party:
        party.open(PUCK)
        party.wait_until(lambda: party.has_said(f"speaking through {PUCK}."), "the device's name")
        assert puck.mixer == (70, 1)
        pi.play(np.random.default_rng(0).normal(0, 0.25, 5 * RATE))
        assert puck.mixer[0] in (45, 56)
        assert not party.has_said("clipping")

        blast = np.random.default_rng(0).normal(0, 9, 6 * RATE)
        (noise := threading.Thread(target=pi.play, args=(blast,))).start()
        party.wait_until(lambda: party.has_said("microphone is clipping"), "it to give up")
        noise.join()
        assert puck.mixer[0] >= 28
    assert puck.mixer == (70, 1)
    assert f"The microphone is {PUCK}.\n" in party.complaints


def test_a_microphone_that_waits_while_the_models_load_is_not_then_called_lost(room, changes):
    room.plug_in(PUCK)
    blocks = []
    with closing(
        InputDevice("microphone", None, blocks.append, lambda *c: changes.append(c))
    ) as it:
        it.connect()
        time.sleep(2)
        it.start()
        wait_until(lambda: len(blocks) > 50, "two seconds of sound")
    assert changes == []


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        (PUCK, (46, 0, 0), (80, 1, 0)),
        (PUCK, (60, 1, 0), (60, 1, 0)),
        (SOCKET, (9, 1, 0), (9, 1, 0)),
    ],
)
def test_only_a_quiet_usb_speaker_is_turned_up(room, start, card, before, after):
    room.plug_in(card).set_mixer(50, speaker=before)
    start("speaker")
    assert room.cards[card].speaker_mixer == after
