"""VLC, by its web interface, for which there is no kept client."""

import html
from collections.abc import Iterator
from typing import Any

from voicecompanion.media.address import Address
from voicecompanion.media.player import Playback, PlayerError, number, text
from voicecompanion.media.players import web

FULL_VOLUME = 256


def connect(address: Address, secret: str) -> "Vlc":
    return Vlc(address, web.basic("", secret))


class Vlc(web.WebPlayer):
    _item: tuple[object, object] | None = None
    _source = ""

    async def read(self) -> Playback:
        status = await self._get("status")
        if status["state"] not in ("playing", "paused") or "information" not in status:
            return Playback("stopped")
        meta = status["information"]["category"]["meta"] or {}
        # Only the playlist has the film's address, and it may be long.
        if (item := (status["currentplid"], meta.get("filename"))) != self._item:
            found = [each for each in await self._playlist() if each["id"] == str(item[0])]
            if not found:
                return Playback("stopped")
            self._item, self._source = item, text(found[0].get("uri"))
        second, length = number(status["time"]), number(status["length"])
        if not (second or length):  # it is opening or closing the film
            return Playback("stopped")
        # VLC 3 cuts the time and length to whole seconds, but not the share played.
        position = min(max(second, number(status["position"]) * length), int(second) + 1)
        title = html.unescape(text(meta.get("title")))
        return Playback(status["state"], position, length or None, title, self._source)

    async def play(self) -> None:
        await self._get("status", command="pl_forceresume")

    async def pause(self) -> None:
        await self._get("status", command="pl_forcepause")

    async def seek(self, seconds: float) -> None:
        await self._get("status", command="seek", val=round(seconds))

    async def reopen(self, source: str) -> None:
        playlist = await self._playlist()
        if found := [each for each in playlist if not source or each.get("uri") == source]:
            await self._get("status", command="pl_play", id=found[0]["id"])
        else:
            raise PlayerError("refused", "Open the film in VLC.")

    async def volume(self) -> float:
        return number((await self._get("status"))["volume"]) / FULL_VOLUME

    async def set_volume(self, volume: float) -> None:
        await self._get("status", command="volume", val=round(volume * FULL_VOLUME))

    async def _playlist(self) -> list[dict[str, Any]]:
        return list(_leaves(await self._get("playlist")))

    async def _get(self, page: str, **query: str | int) -> Any:
        return (await self._request("GET", f"requests/{page}.json", params=query)).json()


def _leaves(node: Any) -> Iterator[dict[str, Any]]:
    """The items of VLC 3's tree, or of VLC 4's flat list."""
    if isinstance(node, dict) and node.get("type") == "leaf":
        yield node
    for child in node if isinstance(node, list) else node.get("children", ()):
        yield from _leaves(child)
