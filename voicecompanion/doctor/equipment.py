"""The doctor's own microphone, speaker and film feed."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack

from voicecompanion.audio.capture import Capture
from voicecompanion.audio.devices import (
    Connection,
    Device,
    InputDevice,
    Latitude,
    Role,
    Speaker,
    list_devices,
)
from voicecompanion.audio.hardware.level import settle
from voicecompanion.audio.microphone_faults import Fault
from voicecompanion.audio.mixer import Mixer
from voicecompanion.audio.samples import Stretch
from voicecompanion.audio.volume import Volume
from voicecompanion.doctor.findings import Finding, ok, problem
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.lines import Cue
from voicecompanion.settings.model import Settings
from voicecompanion.voice.chunks import sentences
from voicecompanion.voice.cues import cue_sound
from voicecompanion.voice.synthesis import Synthesiser

Tell = Callable[[str], None]
"""What shows the user what to do now."""
PATIENCE_SECONDS = 10.0
ECHO_SECONDS = 0.7
"""The longest that our own sound takes to come back and die away."""


class MicrophoneLost(Exception):
    """The microphone stopped giving sound in the middle of a check."""


def check_devices() -> Finding:
    try:
        devices = list_devices()
    except CompanionError as error:
        remedy = "Restart the sound server, or reboot. To play without sound, use --text."
        return problem("Devices", f"{error}.", remedy)
    if not devices:
        return problem(
            "Devices",
            "this computer shows no sound device.",
            "Plug one in, and on Linux see that `groups` lists audio. To play without, use --text.",
        )
    return ok("Devices", "\n".join([f"{len(devices)} found.", *devices]))


def _described(connection: Connection) -> str:
    fact = f"{connection.key!r} is open at {connection.rate} Hz."
    if not connection.server:
        return fact
    place = f"{connection.name!r} ({connection.attached})"
    return f"{fact}\n{connection.server} has attached it to {place}."


class Equipment:
    def __init__(
        self, settings: Settings, synthesiser: Synthesiser, stack: ExitStack, tell: Tell
    ) -> None:
        self.tell = tell
        self.connected: set[Role] = set()
        self._settings, self._synthesiser, self._stack = settings, synthesiser, stack
        self.faults: list[Fault] = []
        """The faults of the microphone's signal, so far."""
        self._capture = Capture(self.faults.append)
        self._mixer = Mixer(Volume(settings.volume), settings.lead_in_seconds)

    def connect(self, role: Role) -> Finding:
        setting = "film_feed" if role == "feed" else role
        subject, name = setting.replace("_", " ").capitalize(), getattr(self._settings, setting)
        if role == "speaker":
            device: Device = Speaker(name, self._mixer, self._capture.own.add)
        else:
            deliver = self._capture.feed.add if role == "feed" else self._capture.add_mic
            latitude = Latitude(feed=self._settings.film_feed or "")
            device = InputDevice(role, name, deliver, latitude=latitude)
        self._stack.callback(device.close)
        try:
            device.connect()
        except InputError as error:
            return problem(subject, f"{error}.", f"Set {setting} to one of those names.")
        except CompanionError as error:
            remedy = (
                "Plug it in and choose it in the sound settings, close any program that holds it, "
                f"or set {setting} to another."
            )
            return problem(subject, f"{error}.", remedy)
        assert device.connection
        if role == "microphone" and not settle(device.connection.control):
            return problem(subject, "it is muted.", "Unmute it in the computer's sound settings.")
        found = ok(subject, _described(device.connection))
        device.start()
        self.connected.add(role)
        return found

    def listen(self, seconds: float) -> Iterator[Stretch]:
        """The room from now on, without what was waiting from before."""
        since, wanted = time.monotonic(), round(seconds * 10)
        while wanted:
            if (stretch := self._take()).at > since:
                wanted -= 1
                yield stretch

    def say(self, text: str) -> list[Stretch]:
        """Speak to the end, and give what the microphone heard meanwhile, if there is one."""
        if "speaker" not in self.connected:
            return []
        sounds = [self._synthesiser.render(sentence) for sentence in sentences(text)]
        since, heard = time.monotonic(), list[Stretch]()
        for sound in filter(len, sounds):
            self._mixer.speak(sound)
            heard += self._until_played()
        ended = time.monotonic() + ECHO_SECONDS
        if "microphone" not in self.connected:
            time.sleep(ECHO_SECONDS)
        while heard and heard[-1].at < ended:
            heard.append(self._take())
        return [stretch for stretch in heard if stretch.at > since]

    def beep(self, cue: Cue = Cue.SOFT) -> None:
        self._mixer.cue(cue_sound(cue))

    def _until_played(self) -> Iterator[Stretch]:
        while self._mixer.busy:
            if "microphone" in self.connected:
                yield self._take()
            else:
                time.sleep(0.05)

    def _take(self) -> Stretch:
        if (stretch := self._capture.take(PATIENCE_SECONDS)) is None:
            raise MicrophoneLost
        return stretch
