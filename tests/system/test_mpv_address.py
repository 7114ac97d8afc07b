"""Following mpv by a Unix socket or a named pipe, with a stand-in at the other end."""

import asyncio
import json
import sys
import uuid
from contextlib import closing

import pytest

from voicecompanion.errors import InputError
from voicecompanion.media.address import parse
from voicecompanion.media.history import describe
from voicecompanion.media.player import Playback, connect
from voicecompanion.media.remedies import trouble_from

ON_WINDOWS = sys.platform == "win32"


class HalfVolume(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        reply = {"request_id": json.loads(data)["request_id"], "error": "success", "data": 50}
        self.transport.write(json.dumps(reply).encode() + b"\n")


@pytest.fixture
def address(tmp_path_factory):
    return parse(f"mpv:{uuid.uuid4() if ON_WINDOWS else tmp_path_factory.mktemp('mpv') / 's'}")


async def volume_at(address):
    async with connect(address, None) as player:
        return await player.volume()


def test_mpv_is_asked_and_answers(address):
    async def ask():
        loop = asyncio.get_running_loop()
        if ON_WINDOWS:
            (server,) = await loop.start_serving_pipe(HalfVolume, address.place)
        else:
            server = await loop.create_unix_server(HalfVolume, address.place)
        with closing(server):
            return await volume_at(address)

    assert asyncio.run(ask()) == 0.5
    assert parse(str(address)) == address


def test_with_no_mpv_the_remedy_names_the_place(address):
    with pytest.raises(OSError) as failure:
        asyncio.run(volume_at(address))
    assert f"--input-ipc-server={address.place}" in trouble_from(failure.value, address).remedy


def test_a_film_that_a_player_names_by_url_is_found_here(tmp_path):
    (film := tmp_path / "Slow Boat é.mkv").touch()
    status = describe(Playback("playing", source=film.as_uri()))
    assert (status.path, status.title) == (film, "Slow Boat é")


@pytest.mark.skipif(not ON_WINDOWS, reason="pipes have names on Windows")
def test_a_pipe_is_named_whole_or_by_one_word():
    assert parse("mpv:film").place == parse(r"mpv:\\.\pipe\film").place == r"\\.\pipe\film"
    with pytest.raises(InputError, match="one word"):
        parse(r"mpv:C:\Films\mpv.sock")


def test_mpris_is_refused_off_linux(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(InputError, match="only on Linux"):
        parse("mpris")
