"""Kodi, by JSON-RPC over HTTP. Its notifications are on another port, which has no password.

pykodi is not used: it follows redirects, and can't reach a Kodi under a folder of a URL.
"""

from typing import Any

from voicecompanion.media.address import Address
from voicecompanion.media.player import PASSTHROUGH, Playback, PlayerError, number, text
from voicecompanion.media.players import web

VOLUME_DECIBELS = 60
"""The range of Kodi's volume, which is even in decibels unless PulseAudio has it."""


def connect(address: Address, secret: str) -> "Kodi":
    return Kodi(address, web.basic(address.user or "kodi", secret))


class Kodi(web.WebPlayer):
    _on_pulseaudio: bool | None = None

    async def read(self) -> Playback:
        try:
            player = await self._player()
            about = await self._call("Player.GetItem", playerid=player, properties=["file"])
            flags = await self._call("XBMC.GetInfoBooleans", booleans=["Player.Caching"])
            now = await self._call(
                "Player.GetProperties", playerid=player, properties=["time", "totaltime", "speed"]
            )
        except PlayerError as error:
            if error.kind != "refused":
                raise
            return Playback("stopped")
        position, length = _seconds(now["time"]), _seconds(now["totaltime"])
        if not (position or length):  # it is opening or closing the film
            return Playback("stopped")
        return Playback(
            "paused" if not now["speed"] else "buffering" if flags["Player.Caching"] else "playing",
            position,
            length or None,
            text(about["item"].get("label")),
            text(about["item"].get("file")),
        )

    async def play(self) -> None:
        await self._call("Player.PlayPause", playerid=await self._player(), play=True)

    async def pause(self) -> None:
        await self._call("Player.PlayPause", playerid=await self._player(), play=False)

    async def seek(self, seconds: float) -> None:
        whole, milliseconds = divmod(round(seconds * 1000), 1000)
        time = {
            "hours": whole // 3600,
            "minutes": whole // 60 % 60,
            "seconds": whole % 60,
            "milliseconds": milliseconds,
        }
        await self._call("Player.Seek", playerid=await self._player(), value={"time": time})

    async def reopen(self, source: str) -> None:
        if not source:
            raise PlayerError("refused", "Open the film in Kodi.")
        await self._call("Player.Open", item={"file": source})

    async def volume(self) -> float:
        flags = await self._call("XBMC.GetInfoBooleans", booleans=["Player.Passthrough"])
        if flags["Player.Passthrough"]:
            raise PlayerError("refused", PASSTHROUGH)
        if self._on_pulseaudio is None:
            self._on_pulseaudio = any(each.startswith("PULSE:") for each in await self._outputs())
        found = await self._call("Application.GetProperties", properties=["volume"])
        return number(found["volume"]) / 100

    async def set_volume(self, volume: float) -> None:
        await self._call("Application.SetVolume", volume=round(volume * 100))

    def quieter(self, volume: float, decibels: float) -> float:
        if self._on_pulseaudio:
            return super().quieter(volume, decibels)
        return volume - decibels / VOLUME_DECIBELS

    async def _outputs(self) -> list[str]:
        """The outputs on offer, which name the sound system. The one that is set says "Default"."""
        audio = {"section": "system", "category": "audio"}
        try:
            found = await self._call("Settings.GetSettings", level="basic", filter=audio)
        except TimeoutError:  # with none, it looks for six seconds
            return []
        return [text(each["value"]) for row in found["settings"] for each in row.get("options", ())]

    async def _player(self) -> Any:
        for player in await self._call("Player.GetActivePlayers"):
            if player["type"] == "video":
                return player["playerid"]
        raise PlayerError("refused", "Open the film in Kodi.")

    async def _call(self, method: str, **params: object) -> Any:
        call = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        reply = (await self._request("POST", "jsonrpc", json=call)).json()
        if "error" in reply:
            raise PlayerError("refused")
        return reply["result"]


def _seconds(time: dict[str, int]) -> float:
    whole = time["hours"] * 3600 + time["minutes"] * 60 + time["seconds"]
    return number(whole + time["milliseconds"] / 1000)
