"""Where PulseAudio or PipeWire should attach this process's stream, and where it really has.

PortAudio sees one device for a whole server, and the server routes the stream as it likes. Asked
for a source that it lacks, it gives the microphone; with no microphone, a loudspeaker's monitor.
This runs in a device's own process, and asks only when the server tells of a change.
"""

import os
import time
from typing import Any

from voicecompanion.audio.hardware.choice import Kind, Port, Request, best_first, named
from voicecompanion.audio.hardware.listing import SERVER_DEVICES

DEFAULT_MONITOR = "monitor"
DEVICES = ("default", *SERVER_DEVICES)
"""PortAudio's names for a server."""
DUMMY_OUTPUT = "auto_null"
HARDWARE = 0x4
LINKING_SECONDS = 3.0
OWNER = "voicecompanion.microphone-of"


class RouteError(Exception):
    """The stream is not, or can't be, attached to what its role needs."""

    def __init__(self, problem: str, *, misnamed: bool = False) -> None:
        super().__init__(problem)
        self.misnamed = misnamed


class Route:
    """A stream's way through the sound server. `monitor` is the one asked for, if any."""

    def __init__(self, server: Any, request: Request, monitor: str) -> None:
        self._server, self._request, self._monitor = server, request, monitor
        self._role, self._first = request.role, request.first
        self._changed = False
        server.event_callback_set(self._note_change)
        streams = "sink_input" if request.plays else "source_output"
        server.event_mask_set("server", "sink", "source", streams)
        self.port = self._choose()
        """The port to ask for. None leaves it to the server, which then follows its default."""

    @classmethod
    def open(cls, request: Request, monitor: str) -> "Route | None":
        """A route through the running server, or None where there is none."""
        try:
            import pulsectl
        except (OSError, ImportError):  # libpulse is not installed, or this is not Linux
            return None
        server = pulsectl.Pulse("voicecompanion", connect=False)
        try:
            server.connect(autospawn=False)
        except pulsectl.PulseError:
            return None
        return cls(server, request, monitor)

    def ports(self) -> list[Port]:
        """The server's real inputs and outputs, and any cable that is its default input."""
        info, ports = self._server.server_info(), []
        for plays, devices, default in (
            (True, self._server.sink_list(), info.default_sink_name),
            (False, self._server.source_list(), info.default_source_name),
        ):
            for device in devices:
                is_default = device.name == default
                is_copy = not plays and device.monitor_of_sink_name
                if device.name != DUMMY_OUTPUT and (
                    not is_copy or (is_default and self._stands_for_a_microphone(device))
                ):
                    ports.append(_port(device, plays, is_default))
        return ports

    def _choose(self) -> Port | None:
        request = self._request
        if self._monitor or request.name.strip().casefold() in DEVICES:
            return None
        ports = self.ports()
        found = named(ports, request.name, plays=request.plays)
        if found or (request.name and not request.stand_in):
            return found
        best = next(iter(best_first(ports, request)), None)
        return best if best and best.kind is not Kind.PREFERRED else None

    def request(self) -> None:
        """Ask for the route in the environment, which ALSA's plug-ins read as a stream opens."""
        if self._monitor:  # by its own name, since PipeWire misreads @DEFAULT_MONITOR@
            os.environ["PULSE_SOURCE"] = self._wanted_monitor()
        elif port := self.port:
            os.environ["PULSE_SINK" if port.plays else "PULSE_SOURCE"] = port.key
            os.environ["PIPEWIRE_NODE"] = port.key
        if self._role == "microphone":
            for name in ("PULSE_PROP", "PIPEWIRE_PROPS"):
                os.environ.setdefault(name, f"{OWNER}={os.getppid()}")

    def check(self, patience: float) -> dict[str, str]:
        """Where the stream is; nothing if it does not pass through the server."""
        deadline = time.monotonic() + patience
        while True:
            self._changed = False
            stream, device = self._look()
            if device or (left := deadline - time.monotonic()) <= 0:
                break
            self._await_change(left)
        if stream is None:
            return {}
        if device is None:
            raise RouteError("the sound server has attached it to nothing")
        self._judge(device)
        self._first = self._first or device.name
        kind = "PipeWire" if "PipeWire" in self._server.server_info().server_name else "PulseAudio"
        port = _port(device, self._request.plays, is_default=False)
        return {"server": kind, "attached": port.key, "name": port.name, "card": port.card}

    def watch(self) -> None:
        """Check at every change, until it strays, a better port comes, or the server goes."""
        while _key(self._choose()) == _key(self.port):
            self._await_change(None)
            self.check(LINKING_SECONDS)

    def _look(self) -> tuple[Any, Any]:
        server, plays = self._server, self._role == "speaker"
        streams = server.sink_input_list() if plays else server.source_output_list()
        for stream in streams:
            if stream.proplist.get("application.process.id") == str(os.getpid()):
                index = stream.sink if plays else stream.source
                devices = server.sink_list() if plays else server.source_list()
                return stream, next((each for each in devices if each.index == index), None)
        return None, None

    def _judge(self, device: Any) -> None:
        if self._monitor:
            if device.name != (wanted := self._wanted_monitor()):
                raise RouteError(f"the sound server gave {device.name!r} in place of {wanted!r}")
        elif self._role == "speaker":
            if device.name == DUMMY_OUTPUT:
                raise RouteError("the sound server has only its dummy output")
        elif self._role == "feed":
            if self._is_our_microphone(device):
                raise RouteError(f"it is attached to the microphone, {device.name!r}")
        elif device.monitor_of_sink_name and not self._stands_for_a_microphone(device):
            raise RouteError(
                f"the sound server's input is {device.name!r}, which only copies an output"
            )

    def _wanted_monitor(self) -> str:
        monitors = {sink.name: sink.monitor_source_name for sink in self._server.sink_list()}
        if self._monitor == DEFAULT_MONITOR:
            output = self._server.server_info().default_sink_name
            if output == DUMMY_OUTPUT or output not in monitors:
                raise RouteError("the sound server has no output to tap")
            return str(monitors[output])
        if self._monitor not in monitors.values():
            names = ", ".join(map(repr, monitors.values())) or "none"
            problem = f"no monitor is called {self._monitor!r}; there are {names}"
            raise RouteError(problem, misnamed=True)
        return self._monitor

    def _is_our_microphone(self, source: Any) -> bool:
        return any(
            stream.source == source.index and stream.proplist.get(OWNER) == str(os.getppid())
            for stream in self._server.source_output_list()
        )

    def _stands_for_a_microphone(self, monitor: Any) -> bool:
        """Whether the monitor was named, or is a virtual cable that was the input all along."""
        if monitor.name == os.environ.get("PULSE_SOURCE"):
            return True
        loudspeakers = {DUMMY_OUTPUT, self._server.server_info().default_sink_name}
        loudspeakers |= {sink.name for sink in self._server.sink_list() if sink.flags & HARDWARE}
        is_a_cable = monitor.monitor_of_sink_name not in loudspeakers
        return is_a_cable and self._first in ("", monitor.name)

    def _await_change(self, seconds: float | None) -> None:
        if not self._changed:
            self._server.event_listen(seconds)

    def _note_change(self, event: object) -> None:
        from pulsectl import PulseLoopStop

        self._changed = True
        raise PulseLoopStop


def _port(device: Any, plays: bool, is_default: bool) -> Port:
    is_usb = device.proplist.get("device.bus") == "usb"
    kind = Kind.PREFERRED if is_default else Kind.USB if is_usb else Kind.CARD
    card = device.proplist.get("device.bus_path") or device.name
    facts = [
        device.proplist.get(f"alsa.{fact}") for fact in ("card_name", "name", "card", "device")
    ]
    alsa_name = "{}: {} (hw:{},{})".format(*facts) if all(facts) else ""
    return Port(device.name, device.description, card, plays, kind, is_usb, alsa_name)


def _key(port: Port | None) -> str:
    return port.key if port else ""
