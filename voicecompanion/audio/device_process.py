"""One sound device in a process of its own, run as a module with a `Request` in JSON.

PortAudio freezes its list of devices, prints over the terminal, and can block or abort when the
sound server dies. Kept apart, it is mended by starting it again, one device never disturbs
another, and recognition can't starve it of the interpreter. It imports no NumPy, to stay small.

It prints one line of JSON. Then an input, once it is sent a byte, sends 16-bit blocks, each after
a time stamp; the speaker reads blocks, each after its length, and answers with a byte when it has
room for more. If the sound server moves its stream to the wrong place, or a better device may have
been plugged in, it exits with the status STRAYED.
"""

import json
import os
import struct
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from functools import partial
from itertools import product
from typing import Any, NoReturn

from voicecompanion.audio.hardware import plugs
from voicecompanion.audio.hardware.choice import Kind, Port, Request, best_first, named
from voicecompanion.audio.hardware.listing import SERVER_DEVICES, ports_of
from voicecompanion.audio.helper_process import HelperProcess
from voicecompanion.audio.sound_server import (
    DEFAULT_MONITOR,
    DEVICES,
    LINKING_SECONDS,
    Route,
    RouteError,
)
from voicecompanion.system.packages import install_command

MODULE = "voicecompanion.audio.device_process"
OPENING_SECONDS = 20.0
STRAYED = 3
MONITOR_NAMES = ("auto", "monitor")
NO_TAP = (
    "this computer's own sound can't be tapped: that needs PulseAudio or PipeWire running, "
    "and libasound2-plugins"
)
BLOCKS_PER_SECOND = 25
"""Waking for a block costs more than its sound does: at 50, as much as all of the hearing."""
RATES = (48000, 44100, 16000)
STAMP = struct.Struct("d")
LENGTH = struct.Struct("I")
# An input's buffer adds no delay, as blocks are read when they come. The speaker's does.
BUFFER_SECONDS = {"input": 0.3, "output": 0.08}
DESCRIPTION = (
    "{name!r}: {max_input_channels} in, {max_output_channels} out, {default_samplerate:.0f} Hz"
)


def main(request: Request) -> None:
    files = plugs.alsa_files()
    monitor = _monitor_named(request)
    if route := Route.open(request, monitor):
        route.request()
    elif request.first and not monitor:  # to take its cards now would keep it from coming back
        _fail("the sound server has stopped")
    sounddevice = _start_portaudio()
    # Windows lists every device once for each of its sound systems.
    system = None if sys.platform == "linux" else sounddevice.default.hostapi
    devices = [d for d in sounddevice.query_devices() if system in (None, d["hostapi"])]
    ports = ports_of(devices, list(sounddevice.default.device), has_server=bool(route))
    served = route.ports() if route and any(p.key in SERVER_DEVICES for p in ports) else []
    if request.role == "list":
        described = [DESCRIPTION.format_map(device) for device in devices]
        listed = [asdict(port) for port in served or ports]
        _send({"devices": described, "ports": listed, "is_served": bool(served)})
        return
    is_found = not request.name or bool(
        monitor or named([*served, *ports], request.name, plays=request.plays)
    )
    if not (is_found or request.stand_in):
        _fail_to_find(request, [*served, *ports])
    choices = _choices(request, ports, route, monitor, bool(served))
    port, stream = _open_first(sounddevice, devices, choices, request)
    place = route.check(LINKING_SECONDS if port.key in DEVICES else 0) if route else {}
    is_default = port.kind in (Kind.PREFERRED, Kind.DEFAULT) and not (route and route.port)
    facts = {"key": port.key, "name": port.name, "card": port.card, "usb": port.usb}
    form = {"rate": round(stream.samplerate), "channels": stream.channels}
    _send({**facts, **form, **place, "is_default": is_default, "stands_in": not is_found})
    if route and (place or port.key in DEVICES):
        _leave_after(route.watch)
    elif not (request.name and is_found):
        _leave_after(partial(_await_a_plug, files))
    (_play if request.plays else _record)(stream)


def _start_portaudio() -> Any:
    try:
        import sounddevice
    except OSError:
        _fail(f"PortAudio is not installed ({install_command('libportaudio2')})")
    except Exception as error:  # its own error's class is lost with the failed import
        _fail(f"PortAudio can't start ({error})")
    return sounddevice


def _monitor_named(request: Request) -> str:
    if request.role == "feed" and request.name.casefold() in MONITOR_NAMES:
        return DEFAULT_MONITOR
    return request.name if not request.plays and request.name.endswith(".monitor") else ""


def _choices(
    request: Request, ports: list[Port], route: Route | None, monitor: str, is_served: bool
) -> list[Port]:
    """PortAudio's ports to try, in order."""
    ours = {port.key: port for port in ports if port.plays == request.plays}
    if monitor:
        return [ours["pulse"]] if route and "pulse" in ours else _fail(NO_TAP)
    found = named(ports, request.name, plays=request.plays)
    routed = [route.port] if is_served and route and route.port else []
    if found and not named(routed, request.name, plays=request.plays):
        return [found]
    if is_served:
        ways = SERVER_DEVICES if routed else DEVICES
        return [ours[key] for key in ways if key in ours][:1]
    return best_first(ports, request)


def _fail_to_find(request: Request, ports: list[Port]) -> NoReturn:
    kind = "output" if request.plays else "input"
    names = ", ".join(repr(port.name) for port in ports if port.plays == request.plays)
    if request.name and names:
        problem = f"no sound {kind} is called {request.name!r}, or another program holds it"
        _fail(f"{problem}; there are {names}", misnamed=True)
    _fail(f"this computer has no sound {kind}, or another program holds it")


def _open_first(
    sounddevice: Any, devices: list[dict[str, Any]], choices: list[Port], request: Request
) -> tuple[Port, Any]:
    kind, problems = "output" if request.plays else "input", []
    opener = sounddevice.RawOutputStream if request.plays else sounddevice.RawInputStream
    for port in choices:
        device = next(d for d in devices if d["name"] == port.key and d[f"max_{kind}_channels"])
        most = device[f"max_{kind}_channels"]
        # Asked for mono, a card gives its first channel. Anything else would add the two up, and
        # hide that they cancel.
        is_a_card = request.role == "microphone" and port.card.startswith("hw:")
        counts = dict.fromkeys(min(n, most) for n in ((1, 2, most) if is_a_card else (2, 1, most)))
        rates = dict.fromkeys((round(device["default_samplerate"]), *RATES))
        for rate, count in product(rates, counts):
            try:
                stream = opener(
                    device=device["index"],
                    samplerate=rate,
                    channels=count,
                    dtype="int16",
                    blocksize=rate // BLOCKS_PER_SECOND,
                    latency=BUFFER_SECONDS[kind],
                )
                stream.start()
            except sounddevice.PortAudioError as error:
                problems.append(f"{port.name!r} can't be opened ({error.args[0]})")
            else:
                return port, stream
    return _fail(problems[0]) if problems else _fail_to_find(request, [])


def _record(stream: Any) -> None:
    wanted = threading.Event()
    threading.Thread(target=_follow_parent, args=(wanted,), daemon=True).start()
    while True:
        # It reads from the start, since after an overrun PortAudio restarts only some devices.
        data, _ = stream.read(stream.blocksize)
        if wanted.is_set():
            ended = time.monotonic() - stream.read_available / stream.samplerate
            sys.stdout.buffer.write(STAMP.pack(ended) + bytes(data))
            sys.stdout.buffer.flush()


def _play(stream: Any) -> None:
    while header := sys.stdin.buffer.read(LENGTH.size):
        stream.write(sys.stdin.buffer.read(*LENGTH.unpack(header)))
        sys.stdout.buffer.write(b".")
        sys.stdout.buffer.flush()


def _await_a_plug(files: object) -> None:
    if sys.platform == "linux":
        plugs.await_change(plugs.alsa_files, files, plugs.GLANCE_SECONDS)
    else:  # a device that is open stays on the list there
        plugs.await_change(_listing, _listing(), plugs.LISTING_SECONDS)


def _listing() -> object:
    with closing(HelperProcess(MODULE, json.dumps({"role": "list"}))) as helper:
        return helper.read_json(OPENING_SECONDS)


def _leave_after(watch: Callable[[], None]) -> None:
    def leave() -> None:
        try:
            watch()
        finally:
            os._exit(STRAYED)

    threading.Thread(target=leave, daemon=True).start()


def _follow_parent(wanted: threading.Event) -> None:
    while os.read(sys.stdin.fileno(), 1):
        wanted.set()
    os._exit(0)


def _send(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)


def _fail(problem: str, *, misnamed: bool = False) -> NoReturn:
    _send({"problem": problem, "misnamed": misnamed})
    os._exit(1)


if __name__ == "__main__":
    try:
        main(Request(**json.loads(sys.argv[1])))
    except RouteError as error:
        _fail(str(error), misnamed=error.misnamed)
    finally:
        os._exit(0)  # PortAudio's own tidying can block for ever once the server has gone
