"""A player or browser on this computer's desktop, by MPRIS on the user's D-Bus."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Literal

from dbus_fast import Message, MessageType, Variant, is_object_path_valid, unpack_variants
from dbus_fast.aio import MessageBus
from dbus_fast.errors import AuthError, InvalidAddressError

from voicecompanion.media.address import MPRIS_PREFIX, Address
from voicecompanion.media.player import (
    ANSWER_SECONDS,
    Playback,
    Player,
    PlayerError,
    Program,
    number,
    text,
)
from voicecompanion.media.players.stalls import Stalls
from voicecompanion.media.streams import stream_of

PATH = "/org/mpris/MediaPlayer2"
PLAYER = "org.mpris.MediaPlayer2.Player"
PROPERTIES = "org.freedesktop.DBus.Properties"
BUS, BUS_PATH = "org.freedesktop.DBus", "/org/freedesktop/DBus"
GONE = {f"{BUS}.Error.{name}" for name in ("ServiceUnknown", "NameHasNoOwner", "NoReply")}
MICROSECONDS = 1_000_000
MOTION_SECONDS = 0.25
LAST_FRAME_SECONDS = 0.25
"""How near the end a pause counts as the end. A player on its last frame says only "Paused"."""
TRUE_VOLUMES = ("mpv", "vlc")
"""Chromium ignores a volume, and Firefox tells one that is not in force."""
NO_STREAM = (
    "The film can't be turned down while the sound server here has no sound from the player."
)
NO_BUS = "Start the referee from the desktop that shows the film: there is no session bus here."


@asynccontextmanager
async def connect(address: Address, secret: str) -> AsyncIterator[Player]:
    try:
        bus = MessageBus()
        async with asyncio.timeout(ANSWER_SECONDS):
            await bus.connect()
    except (OSError, AuthError, InvalidAddressError):
        raise PlayerError("absent", NO_BUS) from None
    try:
        yield Mpris(bus, address.place)
    finally:
        bus.disconnect()
        with suppress(Exception):
            await bus.wait_for_disconnect()  # type: ignore[no-untyped-call, unused-ignore]


class Mpris(Player):
    def __init__(self, bus: MessageBus, wanted: str) -> None:
        self._bus, self._wanted = bus, wanted.lower()
        self._name, self._program = "", Program("")
        self._stalls = Stalls()
        self._seen_playing = self._past_the_start = False

    async def read(self) -> Playback:
        try:
            return await self._read()
        except PlayerError as error:
            if not (error.kind == "refused" and self._is_between_films()):
                raise
        with suppress(PlayerError):  # another that plays may take its place, but no idle one
            self._seen_playing &= await self._rank(await self._choose()) > 0
        return Playback("stopped")

    async def _read(self) -> Playback:
        # Until one has played, the desktop's idle players all have an equal claim.
        if not self._seen_playing and self._name != (name := await self._choose()):
            asked = Message(
                BUS, BUS_PATH, BUS, "GetConnectionUnixProcessID", signature="s", body=[name]
            )
            process = await self._send(asked)
            self._name, self._program = name, Program(name.split(".")[3], process)
        found = await self._settled_properties()
        about = found.get("Metadata", {})
        state = found["PlaybackStatus"]
        position = number(found.get("Position")) / MICROSECONDS
        length = number(about.get("mpris:length")) / MICROSECONDS
        if state == "Stopped" and length and self._program.name == "mpv":
            state = await self._state_by_motion(found["Position"])
        if state == "Stopped" or not about.keys() - {"mpris:trackid"}:
            return Playback("stopped")
        playing = state == "Playing"
        self._seen_playing |= playing
        stalled = playing and found.get("Rate") == 0
        if self._program.name == "firefox":
            stream = await stream_of(self._program) if playing else None
            stalled = bool(stream and not stream.flowing)
            position = self._stalls.place(position, length, playing, stalled, time.monotonic())
        at_end = length and length - position < LAST_FRAME_SECONDS
        return Playback(
            "buffering" if stalled else "playing" if playing else "ended" if at_end else "paused",
            position,
            length or None,
            text(about.get("xesam:title")),
            text(about.get("xesam:url")),
            streamed=True,
        )

    def _is_between_films(self) -> bool:
        """Whether Firefox still runs. It leaves the bus whenever it has nothing loaded."""
        return self._program.name == "firefox" and Path(f"/proc/{self._program.process}").exists()

    def _gone(self) -> PlayerError:
        return PlayerError("refused" if self._is_between_films() else "absent")

    async def lacks(self) -> list[Literal["pause", "seek"]]:
        found = await self._properties()
        flags: dict[Literal["pause", "seek"], str] = {"pause": "CanPause", "seek": "CanSeek"}
        return [ability for ability, flag in flags.items() if not found.get(flag)]

    async def program(self) -> Program | None:
        return self._program if self._name else None

    async def play(self) -> None:
        if (await self._properties()).get("CanPlay") is False:  # as in a browser, after the end
            raise PlayerError("refused")
        await self._call(PLAYER, "Play")

    async def pause(self) -> None:
        await self._call(PLAYER, "Pause")

    async def seek(self, seconds: float) -> None:
        found = await self._properties()
        if not found.get("CanSeek"):
            raise PlayerError("refused")
        target = round(seconds * MICROSECONDS)
        track = text(found["Metadata"].get("mpris:trackid"))
        if is_object_path_valid(track):
            await self._call(PLAYER, "SetPosition", "ox", track, target)
        else:
            await self._call(PLAYER, "Seek", "x", target - found.get("Position", 0))

    async def reopen(self, source: str) -> None:
        if source.startswith("file://"):
            await self._call(PLAYER, "OpenUri", "s", source)
        else:
            await self.play()

    async def volume(self) -> float:
        if not self._name:
            await self.read()
        found = await self._properties() if self._program.name in TRUE_VOLUMES else {}
        if "Volume" not in found:
            raise PlayerError("refused", NO_STREAM)
        return number(found["Volume"])

    async def set_volume(self, volume: float) -> None:
        await self._call(PROPERTIES, "Set", "ssv", PLAYER, "Volume", Variant("d", volume))

    async def _settled_properties(self) -> Any:
        """The properties, reread at position 0, which a closing film gives with its old state."""
        found = await self._properties()
        if self._past_the_start and not found.get("Position"):
            await asyncio.sleep(MOTION_SECONDS)
            found = await self._properties()
        self._past_the_start = bool(found.get("Position"))
        return found

    async def _state_by_motion(self, position: int) -> str:
        """mpv's real state. After idling, mpv-mpris 0.7 says "Stopped" until a pause or play."""
        await asyncio.sleep(MOTION_SECONDS)
        later = (await self._properties())["Position"]
        if not later and position:
            return "Stopped"
        return "Playing" if 0 < later - position < MICROSECONDS else "Paused"

    async def _choose(self) -> str:
        """The name of a playing player, or else a paused one. A browser adds a number to it."""
        listing = Message(BUS, BUS_PATH, BUS, "ListNames")
        prefix = f"{MPRIS_PREFIX}{self._wanted}".lower().rstrip(".") + "."
        names = [
            name for name in await self._send(listing) if f"{name.lower()}.".startswith(prefix)
        ]
        if not names:
            raise self._gone()
        if len(names) == 1:
            return str(names[0])
        ranks = await asyncio.gather(*map(self._rank, names))
        return str(min(zip(ranks, (name != self._name for name in names), names, strict=True))[2])

    async def _rank(self, name: str) -> int:
        with suppress(PlayerError, TimeoutError, LookupError):
            return {"Playing": 0, "Paused": 1}[(await self._properties(name))["PlaybackStatus"]]
        return 2

    async def _properties(self, name: str = "") -> Any:
        return unpack_variants(await self._call(PROPERTIES, "GetAll", "s", PLAYER, name=name))

    async def _call(
        self, interface: str, member: str, signature: str = "", *body: object, name: str = ""
    ) -> Any:
        name = name or self._name or await self._choose()
        return await self._send(
            Message(name, PATH, interface, member, signature=signature, body=list(body))
        )

    async def _send(self, message: Message) -> Any:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                reply = await self._bus.call(message) if self._bus.connected else None
        except EOFError:
            reply = None
        if reply is None:
            raise PlayerError("absent")
        if reply.error_name in GONE:
            raise self._gone()
        if reply.message_type is MessageType.ERROR:
            raise PlayerError("refused")
        return reply.body[0] if reply.body else None
