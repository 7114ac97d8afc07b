"""A player's sound on this computer, as PulseAudio or PipeWire has it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from voicecompanion.media.player import ANSWER_SECONDS, SAME_VOLUME, Program

T = TypeVar("T")

_NAME, _MEMORY = "application.name", "module-stream-restore.id"


@dataclass(frozen=True, slots=True)
class Stream:
    owner: str
    """The program's name. It outlasts a stream, which a browser replaces at every seek."""
    memory: str
    """The key under which the server remembers the volume, for the next stream."""
    volume: float
    flowing: bool


async def stream_of(program: Program | None) -> Stream | None:
    """The program's newest stream that flows, or else its newest."""

    def find(server: Any) -> Stream | None:
        assert program
        streams = [each for each in server.sink_input_list() if _NAME in each.proplist]
        # In a sandbox, a program goes by another process number.
        own = [each for each in streams if _descends(each.proplist, program.process)] or [
            each for each in streams if _is_called(each.proplist, program.name)
        ]
        if (best := max(own, key=lambda s: (not s.corked, s.index), default=None)) is None:
            return None
        about = best.proplist
        return Stream(about[_NAME], about.get(_MEMORY, ""), best.volume.value_flat, not best.corked)

    return await _ask(find) if program else None


async def turn(owner: str, memory: str, was: float, to: float) -> list[float]:
    """Set those of a program's streams that are at `was`, and read all of them back."""

    def change(server: Any) -> list[float]:
        streams = [s for s in server.sink_input_list() if s.proplist.get(_NAME) == owner]
        for stream in streams:
            if abs(stream.volume.value_flat - was) < SAME_VOLUME:
                server.volume_set(stream, _scaled(stream.volume, to))
        for kept in () if streams else server.stream_restore_list():
            if kept.name == memory and abs(kept.volume.value_flat - was) < SAME_VOLUME:
                _scaled(kept.volume, to)
                server.stream_restore_write(kept, mode="replace")
        return [server.sink_input_info(stream.index).volume.value_flat for stream in streams]

    return await _ask(change) or []


def _scaled(volume: Any, to: float) -> Any:
    factor = to / volume.value_flat
    volume.values = [channel * factor for channel in volume.values]
    return volume


def _is_called(about: dict[str, str], name: str) -> bool:
    names = about[_NAME], about.get("application.process.binary", "")
    return any(each.casefold().startswith(name.casefold()) for each in names)


def _descends(about: dict[str, str], ancestor: int) -> bool:
    with suppress(OSError, ValueError, KeyError):
        process = int(about["application.process.id"])
        while process > 1:
            if process == ancestor:
                return True
            process = int(Path(f"/proc/{process}/stat").read_bytes().rpartition(b")")[2].split()[1])
    return False


async def _ask(work: Callable[[Any], T]) -> T | None:
    """What the work gives; None where there is no server, or it refuses or is frozen."""

    def connected() -> T | None:
        try:
            import pulsectl
        except (OSError, ImportError):  # libpulse is not installed, or this is not Linux
            return None
        with (
            suppress(pulsectl.PulseError, pulsectl.PulseDisconnected),
            pulsectl.Pulse("voicecompanion", connect=False) as server,
        ):
            server.connect(autospawn=False)  # given a timeout, it always waits for all of it
            return work(server)
        return None

    with suppress(TimeoutError):
        return await asyncio.wait_for(asyncio.to_thread(connected), ANSWER_SECONDS)
    return None
