"""Home Assistant's own replies, recorded from its demo and Kodi players and served again."""

import asyncio
import json
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from testkit.boxes import TOKEN, integration
from voicecompanion.doctor.media_player import check_player
from voicecompanion.media.address import parse
from voicecompanion.media.player import PlayerError, connect

RECORDED = json.loads(Path(__file__).with_name("homeassistant.json").read_bytes())


def replayed(names, act):
    """What `act` does must make just those requests, in that order."""
    expected, asked = [RECORDED[name] for name in names], []
    entity = next(each["path"] for each in expected if "/states/" in each["path"]).split("/")[-1]

    async def answer(request):
        assert request.headers["Authorization"] == f"Bearer {TOKEN}"
        asked.append((request.path, await request.json() if request.can_read_body else None))
        reply = expected[len(asked) - 1]
        body = reply["body"] if isinstance(reply["body"], str) else json.dumps(reply["body"])
        return web.Response(status=reply["status"], text=body, headers={"Date": reply["date"]})

    async def run():
        (app := web.Application()).router.add_get("/api/websocket", integration(entity, "demo"))
        app.router.add_route("*", "/{path:.*}", answer)
        async with Server(app) as server:
            address = parse(f"homeassistant:127.0.0.1:{server.port}#{entity}")
            async with connect(address, TOKEN) as player:
                return await act(player)

    try:
        return asyncio.run(run())
    finally:
        assert asked == [(each["path"], each["sent"]) for each in expected]


def read(player):
    return player.read()


def test_a_playing_film_has_run_on_since_its_last_report_by_the_servers_clock():
    reading = replayed(["playing"], read)
    assert (reading.state, reading.length) == ("playing", 300)
    assert reading.position == pytest.approx(53 + 9, abs=0.6)
    assert replayed(["paused"], read).position == 57
    assert not replayed(["off"], read).loaded
    assert replayed(["no position"], read).state == "unknown"


def test_pausing_playing_and_the_volume():
    async def act(player):
        await player.read()
        await player.pause()
        usual = await player.volume()
        await player.set_volume(low := round(player.quieter(usual, 15), 2))
        assert await player.volume() == low
        await player.set_volume(usual)
        await player.play()

    replayed(["playing", "pause", "paused", "lower", "lowered", "restore", "play"], act)


def test_a_device_that_is_polled_is_refreshed_after_a_seek():
    replayed(["before seek", "seek", "before seek", "refresh", "after seek"], lambda p: p.seek(200))


@pytest.mark.parametrize(
    ("names", "act", "kind", "remedy"),
    [
        (["paused", "failed seek"], lambda player: player.seek(100), "refused", ""),
        (["wrong token"], read, "password", ""),
        (["no entity"], read, "absent", "there is no media_player.nothing"),
    ],
)
def test_each_failure_is_told_apart(names, act, kind, remedy):
    with pytest.raises(PlayerError) as caught:
        replayed(names, act)
    assert (caught.value.kind, caught.value.final) == (kind, kind == "password")
    assert remedy in caught.value.remedy


def test_the_doctor_asks_for_a_token_before_anything_is_sent():
    found = check_player("homeassistant:127.0.0.1:1#tv", None)
    assert (found.grade, "long-lived access token" in found.remedy) == ("problem", True)
