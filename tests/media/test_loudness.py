"""What lowering does to the sound itself, with real players on real sound servers."""

import pytest
from pytest import approx

from testkit.players import PLAYERS, loudness, wait_until
from testkit.room.sound_servers import SERVERS
from testkit.room.virtual_room import Room
from tests.conftest import need


def lowers_by_15_db(room, follower):
    follower.status("playing")
    usual = wait_until(
        lambda: (now := loudness(room)) > -60 and abs(loudness(room) - now) < 0.2 and now
    )
    for low in (True, False):
        follower.lower(low)
        wait_until(lambda low=low: loudness(room) == approx(usual - 15 * low, abs=1), "the volume")


@pytest.mark.parametrize("name", PLAYERS)
def test_a_player_here_is_lowered_at_the_sound_server(name, real, sounding, watch, beside, keep):
    with Room() as room, real(name)(sounding / "film.webm", room=room) as player:
        beside(player).play()
        with watch(player.follow, player.secret, keep) as follower:
            lowers_by_15_db(room, follower)
            follower.lower(True)
            wait_until(lambda: '"owner": ""' not in keep.read_text())


@pytest.mark.parametrize("name", ["vlc", "kodi"])
def test_a_player_elsewhere_is_lowered_on_its_own_scale(name, real, sounding, watch, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", "unix:none")
    with Room() as room, real(name)(sounding / "film.webm", room=room) as player:
        player.play()
        with watch(player.follow, player.secret) as follower:
            lowers_by_15_db(room, follower)


def test_a_browser_is_lowered_on_pipewire(real, sounding, watch, beside):
    need(not SERVERS["pipewire"].missing(), "this needs PipeWire")
    with (
        real("firefox")(sounding, "pipewire") as browser,
        watch(beside(browser).follow) as follower,
    ):
        browser.show("film.webm")
        lowers_by_15_db(browser.room, follower)


def test_a_player_that_quits_while_low_starts_again_at_its_usual_volume(
    real, sounding, watch, beside, keep
):
    with Room() as room, real("mpv")(sounding / "film.webm", room=room) as player:
        room.pactl("load-module", "module-stream-restore")
        beside(player).restart()
        player.play()
        with watch(player.follow, keep=keep) as follower:
            follower.status("playing")
            wait_until(lambda: loudness(room) == approx(-21, abs=1))
            follower.lower(True)
            wait_until(lambda: loudness(room) == approx(-36, abs=1))
            player.quit()
            follower.trouble()
        player.start()
        player.play()
        wait_until(lambda: loudness(room) == approx(-21, abs=1))
