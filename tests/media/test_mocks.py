"""Players that can't be run here, as mocks of what their code says."""

import pytest
from aiohttp import web
from pytest import approx

from testkit.boxes import PAUSE, TOKEN, home_assistant
from testkit.players import served, wait_until
from voicecompanion.doctor.media_player import check_player


@pytest.mark.parametrize("name", ["plex", "jellyfin", "apple_tv", "roku", "androidtv_remote"])
def test_a_volume_that_is_not_known_to_be_true_is_never_set(name, watch, keep):
    with home_assistant(name) as box, watch(box.follow, TOKEN, keep) as follower:
        follower.status()
        follower.lower(True)
        assert follower.trouble().kind == "volume"
    assert (box.calls, keep.exists()) == ([], False)


def test_a_true_volume_is_lowered_and_put_back(watch):
    with home_assistant("cast") as box, watch(box.follow, TOKEN) as follower:
        follower.lower(True)
        wait_until(lambda: box.calls)
    assert box.calls == [("volume_set", 0.22), ("volume_set", 0.4)]


@pytest.mark.parametrize("goes_to", [0.4, 0.9], ids=["nowhere", "louder"])
def test_a_volume_that_disobeys_is_put_back_and_tried_no_more(goes_to, watch, keep):
    with home_assistant("cast") as box, watch(box.follow, TOKEN, keep) as follower:
        box.volume_for = lambda asked: asked if asked == 0.4 else goes_to
        follower.lower(True)
        assert "not be turned down again" in follower.trouble().remedy
        for low in (False, True, False, True):
            follower.after(follower.lower, low)
    assert (box.calls, keep.exists()) == ([("volume_set", 0.22), ("volume_set", 0.4)], False)


@pytest.mark.parametrize(("name", "state"), [("roku", "playing"), ("androidtv_remote", "unknown")])
def test_a_box_is_asked_only_for_what_it_offers(name, state, watch):
    with home_assistant(name) as box, watch(box.follow, TOKEN) as follower:
        assert follower.next().state == state
        assert follower.after(follower.seek, 600).kind == "refused"
        follower.after(follower.pause)
        assert follower.after(follower.play).state == state
        box.attributes["supported_features"] &= ~PAUSE
        if name == "roku":
            assert follower.after(follower.pause).kind == "refused"
        else:
            assert follower.trouble().kind == "absent"
    assert box.calls == [("media_pause", None), ("media_play", None)]


def test_a_roku_that_is_only_on_is_not_sent_its_one_key_for_play_and_pause(watch):
    with home_assistant("roku") as box:
        box.state = "on"
        with watch(box.follow, TOKEN) as follower:
            assert follower.after(follower.pause).state == "stopped"
    assert box.calls == []


@pytest.mark.parametrize(
    ("name", "limits"),
    [
        ("cast", []),
        ("plex", ["true volume"]),
        ("apple_tv", ["no volume"]),
        ("roku", ["can't seek", "no volume"]),
        ("androidtv_remote", ["its own clock", "can't seek", "no volume"]),
    ],
)
def test_the_doctor_says_what_a_box_will_not_do(name, limits):
    with home_assistant(name) as box:
        found = check_player(box.follow, TOKEN)
    assert (found.grade, box.calls) == ("note" if limits else "ok", [])
    assert all(
        limit in line for limit, line in zip(limits, found.fact.splitlines()[1:], strict=True)
    )


def answering(path, answer):
    async def reply(request):
        return web.json_response(await answer(request) if callable(answer) else answer)

    return web.route("*", path, reply)


def test_vlc_4_has_a_flat_playlist(watch, film):
    status = {"state": "paused", "currentplid": 7, "time": 61.25, "length": 300, "position": 0.204}
    status["information"] = {"category": {"meta": {"filename": film.name}}}
    playlist = [
        {"type": "leaf", "id": "6", "uri": "file:///trailer.mkv"},
        {"type": "leaf", "id": "7", "uri": film.as_uri(), "current": "current"},
    ]
    routes = [
        answering("/requests/status.json", status),
        answering("/requests/playlist.json", playlist),
    ]
    with served(routes) as (port, _), watch(f"vlc:127.0.0.1:{port}") as follower:
        seen = follower.next()
    assert (seen.state, seen.path, seen.position) == ("paused", film, approx(61.25))


def test_kodi_is_not_lowered_while_it_passes_the_sound_through(watch, monkeypatch):
    async def answer(request):
        asked.append((await request.json())["method"])
        return {"result": {"Player.Passthrough": True} if "Booleans" in asked[-1] else []}

    asked = []
    monkeypatch.setenv("PULSE_SERVER", "unix:none")
    with (
        served([answering("/jsonrpc", answer)]) as (port, _),
        watch(f"kodi:127.0.0.1:{port}") as follower,
    ):
        follower.lower(True)
        assert "amplifier" in follower.trouble().remedy
    assert "Application.SetVolume" not in asked


def test_no_redirect_is_followed():
    async def send_on(request):
        asked.append(request.path)
        raise web.HTTPFound("/elsewhere")

    asked = []
    with served([web.route("*", "/{path:.*}", send_on)]) as (port, _):
        assert "redirects elsewhere" in check_player(f"vlc:127.0.0.1:{port}", "").remedy
    assert asked == ["/requests/status.json"]
