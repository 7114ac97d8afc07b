"""PortAudio's list of devices as ports, by what their names and Linux tell of them."""

import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from voicecompanion.audio.hardware.choice import Kind, Port

SERVER_DEVICES = ("pulse", "pipewire")
"""PortAudio's names for the ways into a sound server."""
CARDS = Path("/proc/asound")

_CARD = re.compile(r" \((hw:(\d+)),\d+\)$")
_WINDOWS_CARD = re.compile(r"\((.+?)\)?$")
# A loopback carries what is played, as HDMI does.
_BY_NAME = {
    Kind.HDMI: re.compile(r"hdmi|displayport|loopback|stereo mix|^dummy", re.I),
    Kind.HEADPHONES: re.compile(r"headphone|^bcm2835 ", re.I),
    Kind.DEFAULT: re.compile(r"^default$"),
    Kind.ALIAS: re.compile(
        r"^(sysdefault|front|rear|center_lfe|side|surround\d+|iec958|spdif|modem|phoneline|dmix"
        r"|lavrate|samplerate|speex(rate)?|upmix|vdownmix|a52|oss|jack|pulse|pipewire)$"
        r"|^Microsoft Sound Mapper"
    ),
}


def ports_of(
    devices: Sequence[Mapping[str, Any]], defaults: Sequence[int], *, has_server: bool = False
) -> list[Port]:
    """The ports. `defaults` are the indices of the default input and output."""
    has_server = has_server or any(device["name"] in SERVER_DEVICES for device in devices)
    has_desktop = has_server or sys.platform != "linux"
    return [
        _port(device["name"], plays, has_desktop and device["index"] == defaults[plays])
        for device in devices
        for plays in (False, True)
        if device["max_output_channels" if plays else "max_input_channels"]
    ]


def _port(key: str, plays: bool, is_preferred: bool) -> Port:
    card = _CARD.search(key)
    is_usb = "usb" in key.casefold() or bool(card and (CARDS / f"card{card[2]}/usbid").exists())
    if is_preferred or is_usb:
        kind = Kind.PREFERRED if is_preferred else Kind.USB
    else:
        plain = Kind.CARD if card else Kind.DEFINED
        kind = next((kind for kind, words in _BY_NAME.items() if words.search(key)), plain)
    shared = card or _WINDOWS_CARD.search(key)
    return Port(key, _CARD.sub("", key), shared[1] if shared else key, plays, kind, is_usb)


def spoken_name(name: str) -> str:
    """A card's name without its driver's additions, as in "Jabra SPEAK 410 USB: Audio"."""
    return name.partition(": ")[0]
