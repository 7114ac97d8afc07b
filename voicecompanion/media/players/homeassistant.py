"""A media player entity of Home Assistant, by its REST API.

hass-client is not used: it follows redirects, and does not tell the server's time.
"""

import asyncio
import time
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any, Literal

import aiohttp

from voicecompanion.media.address import Address
from voicecompanion.media.player import ANSWER_SECONDS, Playback, PlayerError, Program, number, text
from voicecompanion.media.players import web

PAUSE, SEEK, SET_VOLUME, PLAY = 1, 2, 4, 16384
"""Bits of supported_features."""
TRUE_VOLUMES = """
    apple_tv braviatv cast demo dlna_dmr kodi philips_js samsungtv vlc_telnet webostv
""".split()  # noqa: SIM905
"""The integrations that read the volume from the device. Plex's only repeats what it was last
sent, and Jellyfin's comes too late to tell a lowered film from somebody's choice."""
CLOCKS_AGREE_SECONDS = 2.0
REFRESHES, REFRESH_SECONDS = 4, 0.4


def connect(address: Address, secret: str) -> "HomeAssistant":
    token = secret.strip()
    if not (token and token.isascii() and token.isprintable()):
        raise PlayerError("password", final=True)
    return HomeAssistant(address, token)


class HomeAssistant(web.WebPlayer):
    def __init__(self, address: Address, token: str) -> None:
        super().__init__(address, f"Bearer {token}")
        self._token = token
        self._features = 0
        self._integration: str | None = None

    @property
    def _entity(self) -> str:
        return self._address.entity

    async def read(self) -> Playback:
        state, about, now = await self._state()
        # Android TV Remote is only ever "on", but has separate keys to play and to pause. A Roku
        # that is "on" has one key for both, so is left alone.
        is_blind = state == "on" and about.get("assumed_state")
        if not (is_blind or state in ("playing", "paused", "buffering")):
            return Playback("stopped")
        if is_blind or about.get("media_position") is None:
            if self._can(PLAY | PAUSE):
                return Playback("unknown")
            remedy = f"Follow another entity: {self._entity} does not tell its place in the film."
            raise PlayerError("absent", remedy)
        position, length = number(about["media_position"]), number(about.get("media_duration"))
        if state == "playing" and (then := about.get("media_position_updated_at")):
            position += max(0.0, now - datetime.fromisoformat(then).timestamp())
        return Playback(
            "ended" if state == "paused" and 0 < length <= position else state,
            min(position, length or position),
            length or None,
            text(about.get("media_title")),
            text(about.get("media_content_id")),
            streamed=True,
        )

    async def lacks(self) -> list[Literal["pause", "seek"]]:
        bits: dict[Literal["pause", "seek"], int] = {"pause": PLAY | PAUSE, "seek": SEEK}
        return [ability for ability, bit in bits.items() if not self._can(bit)]

    async def play(self) -> None:
        await self._call("media_play", PLAY)

    async def pause(self) -> None:
        await self._call("media_pause", PAUSE)

    async def seek(self, seconds: float) -> None:
        before = (await self._state())[1].get("media_position")
        await self._call("media_seek", SEEK, seek_position=seconds)
        # A device that Home Assistant polls would show its old place for ten seconds more.
        for _attempt in range(REFRESHES):
            _, about, _ = await self._state()
            if about.get("media_position") != before:
                return
            await asyncio.sleep(REFRESH_SECONDS)
            entity = {"entity_id": self._entity}
            await self._request("POST", "services/homeassistant/update_entity", json=entity)

    async def reopen(self, source: str) -> None:
        await self.play()

    async def program(self) -> Program | None:
        return None

    async def volume(self) -> float:
        _, about, _ = await self._state()
        # An Apple TV offers to set a volume that belongs to the television, and tells none.
        if not self._can(SET_VOLUME) or about.get("volume_level") is None:
            raise PlayerError(
                "refused", f"The film can't be turned down: {self._entity} has no volume to set."
            )
        if self._integration is None:
            self._integration = await self._ask_integration()
        if self._integration not in TRUE_VOLUMES:
            raise PlayerError(
                "refused",
                f"The film can't be turned down: {self._entity} may not tell its true volume.",
            )
        return number(about["volume_level"])

    async def set_volume(self, volume: float) -> None:
        await self._call("volume_set", SET_VOLUME, volume_level=volume)

    def _can(self, features: int) -> bool:
        return self._features & features == features

    async def _ask_integration(self) -> str:
        """By WebSocket. The REST API tells only an administrator, and counts others for a ban."""
        with suppress(aiohttp.ClientError, TimeoutError, LookupError, TypeError, ValueError):
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                self._session.ws_connect(f"{self._address.place}/api/websocket") as line,
            ):
                for message in (
                    {"type": "auth", "access_token": self._token},
                    {"id": 1, "type": "entity/source"},
                ):
                    await line.receive_json()
                    await line.send_json(message)
                return text((await line.receive_json())["result"][self._entity]["domain"])
        return ""

    async def _state(self) -> tuple[Any, Any, float]:
        """The state, its attributes, and the time by the server's clock."""
        reply = await self._request("GET", f"states/{self._entity}")
        if reply.status == HTTPStatus.NOT_FOUND:
            remedy = f"Look the entity up in Home Assistant's settings: there is no {self._entity}."
            raise PlayerError("absent", remedy)
        found = reply.json()
        if found["state"] == "unavailable":
            raise PlayerError("absent", f"Turn on {self._entity}: Home Assistant can't reach it.")
        self._features = found["attributes"].get("supported_features", 0)
        return found["state"], found["attributes"], _server_time(reply.date)

    async def _call(self, service: str, feature: int, **data: float) -> None:
        if not self._can(feature):
            raise PlayerError("refused")
        call = {"entity_id": self._entity, **data}
        reply = await self._request("POST", f"services/media_player/{service}", json=call)
        if reply.status != HTTPStatus.OK:
            raise PlayerError("refused")

    async def _request(self, method: str, path: str, **content: object) -> web.HttpResponse:
        try:
            return await super()._request(method, f"api/{path}", **content)
        except PlayerError as error:
            # A refused token never comes good, and each try counts towards a ban on this computer.
            error.final = error.kind == "password"
            raise


def _server_time(date: str) -> float:
    """The server's time. Our clock is finer than its whole seconds, but a Pi's may be hours out."""
    ours = time.time()
    theirs = parsedate_to_datetime(date).timestamp() + 0.5 if date else ours
    return ours if abs(ours - theirs) < CLOCKS_AGREE_SECONDS else theirs
