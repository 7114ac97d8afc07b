"""Which of this computer's inputs or outputs a role takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain


class Kind(IntEnum):
    """What a port is, the likeliest to be wanted first."""

    PREFERRED = 0
    """A desktop's default, which its owner has chosen."""
    USB = 1
    CARD = 2
    DEFAULT = 3
    """ALSA's default, which is merely its first card."""
    DEFINED = 4
    """One that somebody has written into ALSA's settings."""
    HEADPHONES = 5
    HDMI = 6
    ALIAS = 7
    """Another way to a device that is listed already."""


@dataclass(frozen=True, slots=True)
class Port:
    """One input or one output."""

    key: str
    """What it is opened by."""
    name: str
    card: str
    """What the ports of one piece of hardware have in common."""
    plays: bool
    kind: Kind
    usb: bool = False
    alsa_name: str = ""
    """For a sound server's port, much what PortAudio calls the card beneath it."""


@dataclass(frozen=True, slots=True)
class Request:
    """What a device's process is asked to open."""

    role: str
    name: str = ""
    stand_in: bool = False
    """Whether to take the best there is while nothing has that name."""
    feed: str = ""
    """The name of the film's input, which is no microphone."""
    partner: str = ""
    """The card of our other end, microphone or speaker. What we hold is missing from a listing."""
    first: str = ""
    """Where a sound server attached this role's first stream."""

    @property
    def plays(self) -> bool:
        return self.role == "speaker"


def named(ports: Sequence[Port], name: str, *, plays: bool) -> Port | None:
    """The port with that name, or with it as part of its name. Numbers change from boot to boot."""
    wanted = name.strip().casefold()
    card = wanted.partition(": ")[0] or wanted
    ports = [port for port in ports if wanted and port.plays == plays]
    whole = (port for port in ports if wanted in (port.name.casefold(), port.key.casefold()))
    part = (port for port in ports if wanted in f"{port.name}\n{port.key}".casefold())
    beneath = (port for port in ports if card in port.alsa_name.casefold())
    return next(chain(whole, part, beneath), None)


def best_first(ports: Sequence[Port], request: Request) -> list[Port]:
    """The ports that will do with no name: first a USB device with both ends, a speakerphone."""
    feed = named(ports, request.feed, plays=False)
    ports = [port for port in ports if port is not feed]
    two_way = {port.card for port in ports if port.plays != request.plays} | {request.partner}

    def rank(port: Port) -> tuple[bool, bool, Kind, bool]:
        is_speakerphone, is_apart = port.usb and port.card in two_way, port.card != request.partner
        return not is_speakerphone, is_speakerphone and is_apart, port.kind, is_apart

    # An HDMI input is the television, and an alias may be a way round to the feed.
    worst = Kind.ALIAS if request.plays else Kind.HEADPHONES
    return sorted((p for p in ports if p.plays == request.plays and p.kind <= worst), key=rank)
