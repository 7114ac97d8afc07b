"""Levels that nobody has set: raised when too low, and lowered when a microphone clips."""

import logging
import re
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

log = logging.getLogger(__name__)

# Levels are as a mixer shows them, from 0 to 1. These are rules of thumb, tried on no real device.
TOO_LOW, USUAL = 0.15, 0.7
STEP = 0.8
"""About 6 dB."""
LOWEST = 0.4
"""The share of the level at which it first clipped. Below that, the fault is not the level's."""
PATIENCE_SECONDS = 2.0

QUIET_SPEAKER, USUAL_SPEAKER = 0.5, 0.8
"""A card that Debian has not seen before starts at -20 dB, which is 0.46."""

_CONTROL = re.compile(r"^Simple mixer control ('(.*)',\d+)((?:\n .*)*)", re.M)
_OUTPUTS = ("Master", "PCM", "Speaker", "Headphone", "Headset", "Playback")
"""Any other that plays, such as Mic, sends an input straight to the speaker."""


class NoControl(Exception):
    """The device has no level that can be set, or has gone."""


class Reading(NamedTuple):
    level: float
    floor: float = 0.0
    """Below this the level is applied after the converter, and would only hide its clipping."""
    muted: bool = False


@dataclass(frozen=True, slots=True)
class AlsaControl:
    """A card's volume and switch."""

    card: str
    way: Literal["Capture", "Playback"] = "Capture"

    def switch_on(self) -> None:
        with suppress(NoControl):  # it may have no switch
            word = "cap" if self.way == "Capture" else "unmute"
            self._amixer("sset", self._find()[0], self.way.lower(), word)

    def read(self) -> Reading:
        return Reading(self._find()[1])

    def write(self, level: float) -> None:
        self._amixer("sset", self._find()[0], self.way.lower(), f"{level:.0%}")

    def _find(self) -> tuple[str, float]:
        found = _CONTROL.findall(self._amixer("scontents"))
        for name, plain, lines in sorted(found, key=lambda each: each[1] != "Capture"):
            level = re.search(rf"{self.way} -?\d+ \[(\d+)%\]", lines)
            if level and (self.way == "Capture" or plain in _OUTPUTS):
                return name, int(level[1]) / 100
        raise NoControl

    def _amixer(self, *words: str) -> str:
        command = ["amixer", "--mapped-volume", f"--device={self.card}", *words]
        try:
            return subprocess.check_output(
                command, stderr=subprocess.DEVNULL, timeout=PATIENCE_SECONDS, errors="replace"
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise NoControl from error


@dataclass(frozen=True, slots=True)
class ServerControl:
    """A sound server's source. It is never unmuted, since other programs would hear it too."""

    source: str

    def read(self) -> Reading:
        with self._open() as (_, source):
            has_own_gain = source.flags & 0x1
            return Reading(source.volume.value_flat, 0 if has_own_gain else 1, bool(source.mute))

    def write(self, level: float) -> None:
        with self._open() as (server, source):
            server.volume_set_all_chans(source, level)

    @contextmanager
    def _open(self) -> Iterator[tuple[Any, Any]]:
        import pulsectl

        try:
            with closing(pulsectl.Pulse("voicecompanion", connect=False)) as server:
                server.connect(autospawn=False, timeout=PATIENCE_SECONDS)
                if (source := server.get_source_by_name(self.source)).monitor_of_sink_name:
                    raise NoControl
                yield server, source
        except (pulsectl.PulseError, pulsectl.PulseDisconnected) as error:
            raise NoControl from error


Control = AlsaControl | ServerControl


def settle(control: Control) -> bool:
    """Give a microphone that is turned right down a usual level. False if it is muted."""
    if isinstance(control, AlsaControl):  # there is no desktop to switch it on in
        control.switch_on()
    with suppress(NoControl):
        if (reading := control.read()).level < TOO_LOW:
            control.write(max(USUAL, reading.floor))
        return not reading.muted
    return True


def raise_speaker(card: str) -> None:
    control = AlsaControl(card, "Playback")
    control.switch_on()
    with suppress(NoControl):
        if control.read().level < QUIET_SPEAKER:
            control.write(USUAL_SPEAKER)


class Limiter:
    """What turns a clipping microphone down, and puts it back when closed."""

    def __init__(self) -> None:
        self._found: dict[Control, float] = {}

    def turn_down(self, control: Control) -> bool:
        """Go down a step, and say whether there was one to go."""
        with suppress(NoControl):
            level, floor, _ = control.read()
            lowest = floor or LOWEST * self._found.get(control, level)
            if (lower := max(level * STEP, lowest)) < level - 0.02:
                self._found.setdefault(control, level)
                control.write(lower)
                log.info("The microphone clips, so its level is now %.0f%%.", 100 * lower)
                return control.read().level < level
        return False

    def close(self) -> None:
        for control, level in list(self._found.items()):
            with suppress(NoControl):
                control.write(level)
