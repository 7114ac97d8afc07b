"""Microphone, film feed and speaker, each of which reconnects by itself."""

import json
import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from typing import Any, Literal
from weakref import WeakSet

import numpy as np
import soxr

from voicecompanion.audio import device_process
from voicecompanion.audio.hardware.choice import Kind, Port, Request
from voicecompanion.audio.hardware.level import AlsaControl, Control, ServerControl, raise_speaker
from voicecompanion.audio.helper_process import HelperError, HelperProcess
from voicecompanion.audio.mixer import Mixer
from voicecompanion.audio.samples import SPEAKING_RATE, Block, from_pcm, to_pcm
from voicecompanion.errors import CompanionError, InputError

log = logging.getLogger(__name__)

Role = Literal["microphone", "feed", "speaker"]
Deliver = Callable[[Block], None]
"""A callback for all the sound that passes through a device. It must only enqueue."""
Changed = Callable[[Role, bool], None]
"""A callback, on a device's own thread, for whether it has gone, or come or been exchanged."""
WATCHDOG_SECONDS = 3.0
RETRY_SECONDS = (0.5, 1.0, 2.0, 4.0)
_PARTNERS: dict[Role, Role] = {"microphone": "speaker", "speaker": "microphone"}

# PortAudio tries every card as it starts, and one that it finds busy is left off its list.
_opening = threading.Lock()
_devices: "WeakSet[Device]" = WeakSet()


@dataclass(frozen=True, slots=True)
class Connection:
    helper: HelperProcess
    key: str
    """PortAudio's name for it."""
    name: str
    card: str
    usb: bool
    rate: int
    channels: int
    is_default: bool
    """Whether it is simply what the system's own settings give."""
    stands_in: bool
    """Whether it was taken for want of the one that was named."""
    server: str = ""
    """PulseAudio or PipeWire, where the sound passes through one."""
    attached: str = ""
    """The server's own name for the device that it chose at the start."""

    @property
    def control(self) -> Control:
        """What sets a microphone's level."""
        return ServerControl(self.attached) if self.server else AlsaControl(self.card)


def list_devices() -> list[str]:
    """Each of PortAudio's devices, described."""
    return list(_listing()["devices"])


def device_names() -> dict[str, list[str]]:
    """What each setting can name, with the devices that we hold ourselves."""
    listing = _listing()
    ports = (Port(**port) for port in listing["ports"])
    found = {(port.name, port.plays) for port in ports if port.kind != Kind.ALIAS}
    found |= {(held.name, role == "speaker") for role, held in _held().items() if not held.server}
    inputs = sorted((name for name, plays in found if not plays), key=str.casefold)
    outputs = sorted((name for name, plays in found if plays), key=str.casefold)
    taps = ["monitor"] if listing["is_served"] else []
    return {"microphone": inputs, "speaker": outputs, "film_feed": taps + inputs}


def _listing() -> Any:
    with _opening:
        helper, answer = _start_helper(Request("list"))
        helper.close()
    return answer


def _held() -> dict[Role, Connection]:
    return {device.role: held for device in list(_devices) if (held := device.connection)}


def _start_helper(request: Request) -> tuple[HelperProcess, Any]:
    with ExitStack() as on_failure:
        try:
            helper = HelperProcess(device_process.MODULE, json.dumps(asdict(request)))
            on_failure.callback(helper.close)
            answer = helper.read_json(device_process.OPENING_SECONDS)
        except HelperError as error:
            raise CompanionError(f"the sound system failed: {error}") from error
        if "problem" in answer:
            raise (InputError if answer["misnamed"] else CompanionError)(answer["problem"])
        on_failure.pop_all()
    return helper, answer


@dataclass(frozen=True, slots=True)
class Latitude:
    """What a device may take when it has no name, or none has that name."""

    stand_in: bool = False
    """Whether to take the best there is until the one that is named appears."""
    feed: str = ""
    """The name of the film's input, which is never taken for a microphone."""


class Device(ABC):
    """A sound device. `connect` tries once, and says why not; after `start` it keeps trying."""

    def __init__(
        self,
        role: Role,
        name: str | None,
        deliver: Deliver,
        changed: Changed | None = None,
        latitude: Latitude | None = None,
    ) -> None:
        self.role = role
        self.connection: Connection | None = None
        self._deliver = deliver
        self._changed = changed or (lambda role, present: None)
        self._name, self._latitude = name or "", latitude or Latitude()
        self._first_attached = ""
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_going, name=role, daemon=True)

    def connect(self) -> None:
        with _opening:
            held = _held()
            feed, partner = held.get("feed"), held.get(_PARTNERS.get(self.role, self.role))
            request = Request(
                self.role,
                self._name,
                self._latitude.stand_in,
                feed.attached or feed.key if feed else self._latitude.feed,
                partner.card if partner else "",
                self._first_attached,
            )
            helper, answer = _start_helper(request)
            self.connection = Connection(helper, **answer)
            _devices.add(self)
        self._first_attached = self._first_attached or self.connection.attached
        log.info("%s: %s", self.role, answer)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if connection := self.connection:
            connection.helper.kill()
        if self._thread.is_alive():
            self._thread.join(timeout=1)
        elif connection:
            connection.helper.close()
        _devices.discard(self)

    def _keep_going(self) -> None:
        failures = 0
        while not self._closing.is_set():
            if connection := self.connection:
                began, cause = time.monotonic(), ""
                try:
                    self._stream(connection)
                except HelperError as error:
                    cause = str(error)
                self.connection = None
                has_strayed = connection.helper.close() == device_process.STRAYED
                if self._closing.is_set():
                    break
                # Another attempt may find the right place, as when the default output has changed.
                if has_strayed and time.monotonic() - began > RETRY_SECONDS[0]:
                    try:
                        self.connect()
                    except CompanionError as error:
                        cause = str(error)
                    else:
                        if self.role != "feed" and self._is_other_than(connection):
                            self._changed(self.role, True)
                        continue
                log.warning("%s lost: %s", self.role, cause)
                self._changed(self.role, False)
                if time.monotonic() - began > 2 * WATCHDOG_SECONDS:
                    failures = 0
            self._wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            failures += 1
            if not self._closing.is_set():
                try:
                    self.connect()
                except CompanionError:
                    continue
                self._changed(self.role, True)
        if self.connection:
            self.connection.helper.close()
            self.connection = None

    def _is_other_than(self, earlier: Connection) -> bool:
        return self.connection is not None and self.connection.name != earlier.name

    def _wait(self, seconds: float) -> None:
        self._closing.wait(seconds)

    @abstractmethod
    def _stream(self, connection: Connection) -> None:
        """Move sound until closed, or until the device fails with a HelperError."""


class InputDevice(Device):
    """A microphone or a film feed."""

    def _stream(self, connection: Connection) -> None:
        size = connection.rate // device_process.BLOCKS_PER_SECOND * connection.channels * 2
        connection.helper.write(b".")
        while not self._closing.is_set():
            data = connection.helper.read(device_process.STAMP.size + size, WATCHDOG_SECONDS)
            samples = from_pcm(data[device_process.STAMP.size :]).reshape(-1, connection.channels)
            self._deliver(Block(samples, connection.rate, *device_process.STAMP.unpack_from(data)))


class Speaker(Device):
    """The output. It plays the mixer without a break, even its silence, so that it never dozes."""

    FRAMES = SPEAKING_RATE // device_process.BLOCKS_PER_SECOND
    IN_FLIGHT = 2

    def __init__(
        self,
        name: str | None,
        mixer: Mixer,
        played: Deliver,
        changed: Changed | None = None,
        latitude: Latitude | None = None,
    ) -> None:
        # `played` is given everything that goes to the device, so that its echo can be removed.
        super().__init__("speaker", name, played, changed, latitude)
        self._mixer = mixer

    def connect(self) -> None:
        super().connect()
        # A desktop has its own slider, and any other card may feed an amplifier of any size.
        if (connection := self.connection) and connection.usb and not connection.server:
            raise_speaker(connection.card)

    def _stream(self, connection: Connection) -> None:
        # The variable-rate engine is the one that gives even blocks, after a constant 11 ms.
        resampler = soxr.ResampleStream(SPEAKING_RATE, connection.rate, 1, vr=True)
        sent = 0
        while not self._closing.is_set():
            sound = self._mixer.pull(self.FRAMES)
            self._deliver(Block(sound[:, None], SPEAKING_RATE, time.monotonic()))
            data = to_pcm(np.repeat(resampler.resample_chunk(sound), connection.channels))
            connection.helper.write(device_process.LENGTH.pack(len(data)) + data)
            if (sent := sent + 1) >= self.IN_FLIGHT:
                connection.helper.read(1, WATCHDOG_SECONDS)

    def _wait(self, seconds: float) -> None:
        """Wait while speech goes on unheard, so that timers which follow a line still start."""
        for _ in range(round(seconds * 10)):
            if not self._closing.wait(0.1):
                self._mixer.pull(SPEAKING_RATE // 10)
