"""mpv, by JSON lines on its socket, or on Windows its named pipe.

python-mpv-jsonipc is not used: connecting to a frozen mpv holds it for two minutes, and that
can't be cancelled.
"""

import asyncio
import errno
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from itertools import count
from pathlib import PurePath
from typing import Any

from voicecompanion.media.address import Address
from voicecompanion.media.player import (
    ANSWER_SECONDS,
    PASSTHROUGH,
    Playback,
    Player,
    PlayerError,
    Program,
    number,
    text,
)
from voicecompanion.system.local_sockets import open_streams

MOST_LINE_BYTES = 1 << 22


@asynccontextmanager
async def connect(address: Address, secret: str) -> AsyncIterator[Player]:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            reader, writer = await open_streams(address.place, MOST_LINE_BYTES)
    except PermissionError:
        raise PlayerError("absent", "Run mpv and the referee as the same user.") from None
    with closing(writer):
        mpv = Mpv(writer)
        listening = asyncio.create_task(mpv.listen(reader))
        try:
            yield mpv
        finally:
            listening.cancel()


class Mpv(Player):
    def __init__(self, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        self._replies: asyncio.Queue[dict[str, Any] | Exception] = asyncio.Queue()
        self._turn = asyncio.Lock()
        self._ids = count(1)
        self._ended = False

    async def listen(self, reader: asyncio.StreamReader) -> None:
        try:
            while line := await reader.readline():
                # mpv passes a file's name on as its bytes, whether or not they are UTF-8.
                message = json.loads(line.decode(errors="surrogateescape"))
                if "event" not in message:
                    self._replies.put_nowait(message)
                elif message["event"] in ("start-file", "end-file"):
                    self._ended = message.get("reason") == "eof"
            raise ConnectionResetError
        except Exception as error:
            self._replies.put_nowait(error)

    async def read(self) -> Playback:
        try:
            return await self._read()
        except OSError as error:
            if error.errno == errno.ENOTCONN:  # so many wait that it can't be accepting any
                raise TimeoutError from None
            if not self._ended:
                raise
            self._ended = False  # it quit at the end, and the next reading will say that it has
            return Playback("ended")

    async def _read(self) -> Playback:
        path = await self._get("path")
        folder = text(await self._get("working-directory"))
        title = await self._get("media-title")
        length = await self._get("duration")
        tracks = await self._get("track-list") or []
        at_end = await self._get("eof-reached")
        paused = await self._get("pause")
        buffering = await self._get("paused-for-cache")
        position = await self._get("time-pos")
        if position is None or path is None or path != await self._get("path"):
            return Playback("ended" if self._ended else "stopped")
        files = [each for each in tracks if each["type"] == "sub" and each.get("external")]
        shown = [each for each in files if each.get("selected")] or files
        return Playback(
            "ended" if at_end else "paused" if paused else "buffering" if buffering else "playing",
            number(position),
            number(length) or None,
            text(title),
            _whole(folder, text(path)),
            _whole(folder, text(shown[0].get("external-filename"))) if shown else "",
        )

    async def play(self) -> None:
        await self._do("set_property", "pause", False)

    async def pause(self) -> None:
        await self._do("set_property", "pause", True)

    async def seek(self, seconds: float) -> None:
        if not await self._get("seekable"):
            raise PlayerError("refused")
        await self._do("seek", seconds, "absolute+exact")

    async def reopen(self, source: str) -> None:
        if not source:
            raise PlayerError("refused", "Open the film in mpv.")
        await self.pause()
        await self._do("loadfile", source)

    async def program(self) -> Program | None:
        return Program("mpv", int(number(await self._get("pid"))))

    async def volume(self) -> float:
        if text(await self._get("audio-out-params/format")).startswith("spdif"):
            raise PlayerError("refused", PASSTHROUGH)
        return number(await self._get("volume")) / 100

    async def set_volume(self, volume: float) -> None:
        await self._do("set_property", "volume", round(volume * 100, 4))

    async def _get(self, name: str) -> Any:
        return (await self._request("get_property", name)).get("data")

    async def _do(self, *command: object) -> None:
        if (await self._request(*command))["error"] != "success":
            raise PlayerError("refused")

    async def _request(self, *command: object) -> dict[str, Any]:
        async with self._turn, asyncio.timeout(ANSWER_SECONDS):
            request = {"command": command, "request_id": next(self._ids)}
            line = json.dumps(request, ensure_ascii=False).encode(errors="surrogateescape")
            self._writer.write(line + b"\n")
            while not isinstance(reply := await self._replies.get(), Exception):
                if reply.get("request_id") == request["request_id"]:
                    return reply
            self._replies.put_nowait(reply)  # for whoever asks next
            raise reply


def _whole(folder: str, name: str) -> str:
    return str(PurePath(folder, name)) if name and "://" not in name else name
