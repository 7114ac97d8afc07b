"""One sound device in a process of its own, run as a module with `ROLE [NAME [FIRST]]`.

PortAudio freezes its list of devices, prints over the terminal, and can block or abort when the
sound server dies. Kept apart, it is mended by starting it again, one device never disturbs
another, and recognition can't starve it of the interpreter. It imports no NumPy, to stay small.

It prints one line of JSON. Then an input sends 16-bit blocks, each after a time stamp; the
speaker reads blocks, each after its length, and answers with a byte when it has room for more.
If the sound server moves its stream to the wrong place, it exits with the status STRAYED.
"""

import json
import os
import struct
import sys
import threading
import time
from typing import Any, NoReturn

from voicecompanion.audio.sound_server import (
    DEFAULT_MONITOR,
    DEVICES,
    LINKING_SECONDS,
    Route,
    RouteError,
)

STRAYED = 3
MONITOR_NAMES = ("auto", "monitor")
NO_TAP = (
    "this computer's own sound can't be tapped: that needs PulseAudio or PipeWire running, "
    "and libasound2-plugins"
)
BLOCKS_PER_SECOND = 25
"""Waking for a block costs more than its sound does: at 50, as much as all of the hearing."""
STAMP = struct.Struct("d")
LENGTH = struct.Struct("I")
# An input's buffer adds no delay, as blocks are read when they come. The speaker's does.
BUFFER_SECONDS = {"input": 0.3, "output": 0.08}
DESCRIPTION = (
    "{name!r}: {max_input_channels} in, {max_output_channels} out, {default_samplerate:.0f} Hz"
)


def main(role: str, name: str = "", first: str = "") -> None:
    monitor = _monitor_named(role, name)
    route = None if role == "list" else Route.open(role, monitor, first)
    if route:
        route.request()
    try:
        import sounddevice
    except OSError:
        _fail("PortAudio is not installed (sudo apt install libportaudio2)")
    except Exception as error:  # its own error's class is lost with the failed import
        _fail(f"PortAudio can't start ({error})")
    devices = list(sounddevice.query_devices())
    if role == "list":
        _send({"devices": [DESCRIPTION.format_map(device) for device in devices]})
        return
    kind = "output" if role == "speaker" else "input"
    usable = [device for device in devices if device[f"max_{kind}_channels"]]
    device = _choose(usable, "pulse" if monitor else name, sounddevice.default.device[kind])
    if monitor and not (route and device):
        _fail(NO_TAP)
    if device is None:
        names = ", ".join(repr(each["name"]) for each in usable)
        if name and usable:
            _fail(f"no sound {kind} is called {name!r}; there are {names}", misnamed=True)
        _fail(f"this computer has no sound {kind}")
    # Asked for mono, a card gives its first channel. Anything else would add the two up, and
    # hide that they cancel.
    is_a_card = role == "microphone" and "(hw:" in device["name"]
    stream = _open(sounddevice, kind, device, (1, 2) if is_a_card else (2, 1))
    place = route.check(LINKING_SECONDS if device["name"] in DEVICES else 0) if route else {}
    form = {"rate": round(stream.samplerate), "channels": stream.channels}
    _send({"name": device["name"], **form, **place})
    if route and (place or device["name"] in DEVICES):
        threading.Thread(target=_leave_if_strayed, args=(route,), daemon=True).start()
    if kind == "input":
        _record(stream)
    else:
        _play(stream)


def _monitor_named(role: str, name: str) -> str:
    if role == "feed" and name.casefold() in MONITOR_NAMES:
        return DEFAULT_MONITOR
    return name if role != "speaker" and name.endswith(".monitor") else ""


def _choose(devices: list[dict[str, Any]], name: str, default: int) -> dict[str, Any] | None:
    """The device with that name, or part of it. Numbers change from boot to boot."""
    wanted = name.strip().casefold()
    if wanted:
        matches = [d for d in devices if wanted == d["name"].casefold()]
        matches += [d for d in devices if wanted in d["name"].casefold()]
    else:
        matches = [d for d in devices if d["index"] == default] + devices
    return next(iter(matches), None)


def _open(sounddevice: Any, kind: str, device: dict[str, Any], channels: tuple[int, ...]) -> Any:
    most = device[f"max_{kind}_channels"]
    opener = sounddevice.RawInputStream if kind == "input" else sounddevice.RawOutputStream
    problem = ""
    for rate in dict.fromkeys((round(device["default_samplerate"]), 48000, 16000)):
        for count in dict.fromkeys(min(count, most) for count in (*channels, most)):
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
                problem = problem or error.args[0]
            else:
                return stream
    return _fail(f"{device['name']!r} can't be opened ({problem})")


def _record(stream: Any) -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    while True:
        data, _ = stream.read(stream.blocksize)
        ended = time.monotonic() - stream.read_available / stream.samplerate
        sys.stdout.buffer.write(STAMP.pack(ended) + bytes(data))
        sys.stdout.buffer.flush()


def _play(stream: Any) -> None:
    while header := sys.stdin.buffer.read(LENGTH.size):
        stream.write(sys.stdin.buffer.read(*LENGTH.unpack(header)))
        sys.stdout.buffer.write(b".")
        sys.stdout.buffer.flush()


def _leave_if_strayed(route: Route) -> None:
    try:
        route.watch()
    finally:
        os._exit(STRAYED)


def _leave_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def _send(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)


def _fail(problem: str, *, misnamed: bool = False) -> NoReturn:
    _send({"problem": problem, "misnamed": misnamed})
    os._exit(1)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except RouteError as error:
        _fail(str(error), misnamed=error.misnamed)
    finally:
        os._exit(0)  # PortAudio's own tidying can block for ever once the server has gone
