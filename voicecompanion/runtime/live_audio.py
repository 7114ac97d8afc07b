"""The loudspeaker, microphone and film feed, and the thread that listens."""

import logging
import os
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Literal

from voicecompanion.audio.capture import Capture
from voicecompanion.audio.devices import Connection, Device, InputDevice, Latitude, Role, Speaker
from voicecompanion.audio.hardware.level import Limiter, settle
from voicecompanion.audio.microphone_faults import Fault
from voicecompanion.audio.mixer import Mixer
from voicecompanion.audio.recordings import Recording, is_a_recording
from voicecompanion.audio.volume import Volume
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.heard import Notice
from voicecompanion.hearing.listener import Listener
from voicecompanion.runtime.device_news import DeviceNews
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.terminal import warn
from voicecompanion.settings.model import Settings
from voicecompanion.voice.announcer import Announcer
from voicecompanion.voice.synthesis import Synthesiser

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
Patience = Literal["fails", "waits", "goes on"]
"""What to do about a missing device: at a plain start, at boot, and in the middle of a game."""


class LiveAudio:
    """The sound devices of a game. Whatever it opens is closed with `stack`."""

    def __init__(
        self, settings: Settings, inbox: Inbox, stack: ExitStack, patience: Patience
    ) -> None:
        self._settings, self._inbox, self._stack, self._patience = settings, inbox, stack, patience
        # Only a script is better served by an error than by the next best device.
        self._latitude = Latitude(patience != "fails" or os.isatty(0), settings.film_feed or "")
        self._capture = Capture(self._found, self._turn_down)
        self._limiter = stack.enter_context(closing(Limiter()))
        self._mixer = Mixer(Volume(settings.volume), settings.lead_in_seconds)
        self._devices: dict[Role, Device] = {}
        self._news = DeviceNews(inbox)
        self._film: Recording | None = None
        self._closing = threading.Event()

    def open_inputs(self) -> bool:
        """Open the microphone and the film feed. False if commands must be typed instead."""
        name, deliver = self._settings.microphone, self._capture.add_mic
        try:
            self._connect(InputDevice("microphone", name, deliver, self._changed, self._latitude))
        except InputError:
            raise
        except CompanionError as error:
            if not os.isatty(0):
                raise CompanionError(
                    f"No microphone: {error}. Plug one in, or use --text or --audio."
                ) from error
            warn(f"No microphone: {error}. Type your commands instead.")
            return False
        self._open_feed()
        return True

    def open_speaker(self, *, awaited: bool) -> bool:
        """Open the loudspeaker, and say if there is one. An `awaited` one may appear later."""
        name, played = self._settings.speaker, self._capture.own.add
        speaker = Speaker(name, self._mixer, played, self._changed, self._latitude)
        try:
            self._connect(speaker)
        except InputError:
            raise
        except CompanionError as error:
            warn(f"No loudspeaker: {error}. The referee's words are only printed.")
            if awaited:
                self._keep(speaker)
            return awaited
        return True

    def _open_feed(self) -> None:
        name = self._settings.film_feed
        if name and is_a_recording(name):
            self._film = Recording(Path(name))
        elif name:
            feed = InputDevice("feed", name, self._capture.feed.add, self._changed)
            self._keep(feed)
            try:
                feed.connect()
            except CompanionError as error:  # never a reason not to play
                warn(f"No film feed: {error}. Listening without it until it appears.")

    def _connect(self, device: Device) -> None:
        told = False
        while device.connection is None:
            try:
                device.connect()
            except CompanionError as error:
                if self._patience == "fails":
                    raise
                if not told:
                    warn(f"Waiting for the {device.role}: {error}.")
                    told = True
                if self._patience == "goes on":
                    break
                time.sleep(RETRY_SECONDS)
        self._keep(device)

    def _keep(self, device: Device) -> None:
        self._devices[device.role] = device
        self._stack.callback(device.close)

    def announcer(self, synthesiser: Synthesiser, listener: Listener | None) -> Announcer:
        if listener is None:
            return Announcer(synthesiser, self._mixer, self._inbox.spoken)
        return Announcer(
            synthesiser,
            self._mixer,
            self._inbox.spoken,
            listener.says,
            lambda: listener.lull and listener.speech_began is None,
        )

    def start(self, listener: Listener | None) -> None:
        self._news.opened({role: device.connection for role, device in self._devices.items()})
        self._settle_level()
        for device in self._devices.values():
            device.start()
        if self._film:
            threading.Thread(target=self._play_film, args=(self._film,), daemon=True).start()
        if listener:
            listening = threading.Thread(target=self._listen, args=(listener,), daemon=True)
            listening.start()
            self._stack.callback(listening.join, timeout=5)
        self._stack.callback(self._closing.set)

    def in_use(self) -> dict[str, str]:
        """Each connected device's name, by its role."""
        return {role: each.name for role in list(self._devices) if (each := self._connection(role))}

    def peak(self) -> float | None:
        return self._capture.peak() if self._connection("microphone") else None

    def _changed(self, role: Role, present: bool) -> None:
        self._news.changed(role, self._connection(role) if present else None)
        if role == "microphone":
            self._settle_level()

    def _connection(self, role: Role) -> Connection | None:
        return self._devices[role].connection if role in self._devices else None

    def _settle_level(self) -> None:
        if (microphone := self._connection("microphone")) and not settle(microphone.control):
            self._inbox.hear(Notice("microphone-muted"))

    def _turn_down(self) -> bool:
        microphone = self._connection("microphone")
        return microphone is not None and self._limiter.turn_down(microphone.control)

    def _found(self, fault: Fault) -> None:
        log.warning("%s %s", fault.fact, fault.remedy)
        self._inbox.hear(Notice(fault.kind))

    def _play_film(self, film: Recording) -> None:
        try:
            film.play_into(self._capture.feed.add, self._closing)
        except CompanionError as error:
            warn(f"{error} Listening without the film feed.")

    def _listen(self, listener: Listener) -> None:
        while not self._closing.is_set():
            try:
                stretch = self._capture.take(patience=0.2)
                results = listener.hear(stretch) if stretch else []
            except Exception as error:  # a deaf referee that seems alive is the worst failure
                log.error("Listening failed with %s.", type(error).__name__)
                results = []
            for result in results:
                self._inbox.hear(result)
