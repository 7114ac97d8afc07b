"""Which device is taken, from lists as PortAudio gives them on each system."""

import pytest

from voicecompanion.audio.hardware import listing, plugs
from voicecompanion.audio.hardware.choice import Request, best_first, named

IN, OUT, BOTH = (1, 0), (0, 2), (1, 2)
PI = {
    "bcm2835 Headphones: - (hw:0,0)": OUT,
    "vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:1,0)": OUT,
    "sysdefault": OUT,
    "dmix": OUT,
}
PUCK, WEBCAM = "Jabra SPEAK 410 USB: Audio (hw:3,0)", "C920: USB Audio (hw:2,0)"
HAT = "seeed-2mic-voicecard: bcm2835-i2s-wm8960-hifi wm8960-hifi-0 (hw:2,0)"


def ports(devices, defaults=(-1, -1), **more):
    rows = [
        {"name": name, "index": index, "max_input_channels": ins, "max_output_channels": outs}
        for index, (name, (ins, outs)) in enumerate(devices.items())
    ]
    return listing.ports_of(rows, defaults, **more)


def taken(found, **more):
    best = (best_first(found, Request(role, **more)) for role in ("microphone", "speaker"))
    return tuple(each[0].key if each else None for each in best)


@pytest.fixture(autouse=True)
def no_real_cards(monkeypatch, tmp_path):
    monkeypatch.setattr(listing, "CARDS", tmp_path)


@pytest.mark.parametrize(
    ("added", "expected"),
    [
        ({}, (None, "bcm2835 Headphones: - (hw:0,0)")),
        ({WEBCAM: IN, PUCK: BOTH}, (PUCK, PUCK)),
        ({WEBCAM: IN}, (WEBCAM, "bcm2835 Headphones: - (hw:0,0)")),
        ({WEBCAM: IN, "UACDemo: USB Audio (hw:4,0)": OUT}, (WEBCAM, "UACDemo: USB Audio (hw:4,0)")),
        ({HAT: BOTH}, (HAT, HAT)),
        ({"Loopback: PCM (hw:2,0)": BOTH, "default": OUT}, (None, "default")),
    ],
)
def test_on_a_pi(added, expected):
    assert taken(ports(PI | added)) == expected


def test_a_sound_server_is_not_gone_round_for_an_ordinary_card():
    devices = {"HDA Intel PCH: ALC257 Analog (hw:0,0)": BOTH, WEBCAM: IN, "default": BOTH}
    assert taken(ports(devices, (2, 2), has_server=True)) == ("default", "default")
    assert taken(ports(devices | {"pipewire": BOTH}, (2, 2))) == ("default", "default")


def test_linux_knows_a_usb_card_whose_name_does_not_say_so(tmp_path):
    (tmp_path / "card3").mkdir()
    (tmp_path / "card3" / "usbid").touch()
    hears, plays = "PowerConf: Audio (hw:3,0)", "PowerConf: Audio #1 (hw:3,1)"
    assert taken(ports(PI | {WEBCAM: IN, hears: IN, plays: OUT})) == (hears, plays)


def test_a_sound_adapter_that_feeds_the_film_is_no_speakerphone():
    adapter = "USB Audio Device: - (hw:2,0)"
    found = ports(PI | {adapter: BOTH, PUCK: BOTH})
    assert taken(found, feed="usb audio device") == (PUCK, PUCK)


@pytest.mark.parametrize(
    ("system", "built_in", "webcam", "puck"),
    [
        (
            "win32",
            ("Microphone Array (Realtek(R) Au", "Speakers (Realtek(R) Audio)"),
            "Microphone (USB Camera)",
            {"Microphone (USB Audio Device)": IN, "Speakers (USB Audio Device)": OUT},
        ),
        (
            "darwin",
            ("MacBook Air Microphone", "MacBook Air Speakers"),
            "USB Camera",
            {"Jabra SPEAK 510 USB": BOTH},
        ),
    ],
)
def test_a_desktop_s_own_choice_yields_only_to_a_speakerphone(
    monkeypatch, system, built_in, webcam, puck
):
    monkeypatch.setattr(listing.sys, "platform", system)
    devices = {webcam: IN, built_in[0]: IN, built_in[1]: OUT}
    assert taken(ports(devices, (1, 2))) == built_in
    assert set(taken(ports(devices | puck, (1, 2)))) == set(puck)


def test_a_name_holds_when_the_card_s_number_changes_and_a_number_tells_twins_apart():
    twin = PUCK.replace("hw:3", "hw:4")
    found = ports(PI | {PUCK: BOTH, twin: BOTH})
    assert named(found, "Jabra SPEAK 410 USB: Audio", plays=True).key == PUCK
    assert named(found, "hw:4", plays=True).key == twin


def test_a_change_of_plug_is_awaited_until_it_has_settled(monkeypatch):
    monkeypatch.setattr(plugs.time, "sleep", lambda seconds: None)
    looks = iter("aaabcdde")
    plugs.await_change(looks.__next__, "a", 1)
    assert list(looks) == ["e"]
