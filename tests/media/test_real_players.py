"""The same scenes for each real player."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

from testkit.players import PLAYERS, make_film, wait_until
from voicecompanion.doctor.media_player import check_player
from voicecompanion.media.status import Trouble

# 15 dB below a volume of 0.8: Kodi's is even in decibels, and the others' is a cube root.
USUAL = 0.8
LOW = {"mpv": 0.45, "vlc": 0.45, "kodi": 0.55, "mpris": 0.45}
REFEREE = """
import sys, pathlib
from voicecompanion.media.address import parse
from voicecompanion.media.follower import Follower
with Follower(parse(sys.argv[1]), sys.argv[2], print, pathlib.Path(sys.argv[3])) as follower:
    follower.lower(True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module", params=PLAYERS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def started(name, real, film):
    with real(name)(film) as player:
        yield player


@pytest.fixture
def player(started, film, beside):
    beside(started)
    if started.state() == "stopped":
        started.load(film)
    started.pause()
    started.seek(0)
    started.set_volume(USUAL)
    return started


@pytest.fixture
def follower(player, watch):
    with watch(player.follow, player.secret) as follower:
        follower.status("paused")
        yield follower


def wait_for_volume(player, volume):
    wait_until(lambda: player.volume() == approx(volume, abs=0.005), f"a volume of {volume}")


def test_the_film_is_known(follower, film):
    status = follower.seen[-1]
    assert (status.title, status.path, status.subtitles) == ("Night & Día", film, None)
    assert (status.position, status.length) == (approx(0, abs=1), approx(300, abs=1))


def test_the_first_news_after_a_command_is_of_its_effect(follower, player):
    there = follower.after(follower.seek, 125)
    assert (there.state, there.position) == ("paused", approx(125, abs=1))
    assert player.position() == approx(125, abs=1)
    assert follower.after(follower.play).state == player.state() == "playing"
    assert follower.after(follower.play).state == "playing"
    follower.status("playing", lambda status: status.position > 126)
    assert 20 - 1 < follower.after(follower.seek, 20).position < 100
    assert follower.after(follower.pause).state == player.state() == "paused"
    assert follower.after(follower.pause).state == "paused"
    assert follower.after(follower.seek, -10).position == approx(0, abs=1)


def test_the_remote_is_followed(follower, player):
    player.play()
    follower.status("playing")
    player.pause()
    follower.status("paused")
    player.seek(200)
    follower.status("paused", lambda status: status.position == approx(200, abs=1))


def test_a_stop_is_no_end_and_play_goes_on_from_there(follower, player):
    follower.seek(100)
    follower.play()
    playing = follower.status("playing", lambda status: status.position > 99)
    player.stop()
    stopped = follower.status(where=lambda status: status.state != "playing")
    assert (stopped.state, stopped.film) == ("stopped", playing.film)
    again = follower.after(follower.play)
    assert (again.state, again.film) == ("playing", playing.film)
    assert again.position > 99


def test_a_look_in_the_middle_of_a_stop_does_not_lose_the_place(
    real, film, watch, monkeypatch, beside
):
    monkeypatch.setattr("voicecompanion.media.follower.POLL_SECONDS", 0.0005)
    with real("mpris")(film) as player:
        beside(player)
        with watch(player.follow) as follower:
            follower.status("paused")
            follower.after(follower.seek, 100)
            for _ in range(8):
                place = follower.after(follower.play).position
                assert place > 99
                wait_until(lambda place=place: player.position() > place + 0.1)
                player.stop()
                wait_until(lambda: follower.after(lambda: None).state == "stopped")


def test_the_end_is_told_and_a_seek_opens_the_film_again(follower, player):
    film = follower.after(follower.seek, 297).film
    follower.play()
    follower.status("playing")
    over = follower.status(where=lambda status: status.state != "playing")
    assert (over.state, over.film, over.position) == ("ended", film, approx(300, abs=1))
    assert follower.next().state == "ended"
    again = follower.after(follower.seek, 40)
    assert (again.state, again.film, again.position) == ("paused", film, approx(40, abs=1))


def test_another_file_is_another_film(follower, player, tmp_path):
    first = follower.seen[-1]
    player.load(make_film(tmp_path / "Trailer.mp4", 30))
    other = follower.status("paused", lambda status: status.film != first.film)
    assert (other.title, other.length) == ("Trailer", approx(30, abs=1))
    player.stop()


def test_the_film_is_lowered_and_restored(player, name, watch, keep):
    with watch(player.follow, player.secret, keep) as follower:
        follower.lower(True)
        wait_for_volume(player, LOW[name])
        assert json.loads(keep.read_text())["usual"] == approx(USUAL, abs=0.005)
        follower.lower(False)
        wait_for_volume(player, USUAL)
        for on in [True, False] * 10 + [True]:
            follower.lower(on)
            player.volume()
        wait_for_volume(player, LOW[name])
    assert player.volume() == approx(USUAL, abs=0.005)
    assert not keep.exists()


def test_a_volume_that_somebody_has_set_is_left(player, name, watch, keep):
    with watch(player.follow, player.secret, keep) as follower:
        follower.lower(True)
        wait_for_volume(player, LOW[name])
        player.set_volume(0.3)
    assert player.volume() == approx(0.3, abs=0.005)
    assert not keep.exists()


def test_the_volume_comes_back_after_a_crash(player, name, watch, keep):
    command = [sys.executable, "-c", REFEREE, player.follow, player.secret or "", keep]
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, stdin=subprocess.PIPE, cwd=root) as referee:
        wait_for_volume(player, LOW[name])
        note = keep.read_bytes()
        referee.kill()
    wait_for_volume(player, USUAL)
    wait_until(lambda: not keep.exists())

    # A power cut takes the guard too, and leaves it to the next start.
    player.set_volume(LOW[name])
    keep.write_bytes(note)
    with watch(player.follow, player.secret, keep):
        wait_for_volume(player, USUAL)


def test_a_wrong_password_is_told_apart(player, watch, caplog):
    """mpv and MPRIS have no password, and take no notice of one."""
    caplog.set_level("DEBUG")
    with watch(player.follow, "swordfish") as follower:
        news = follower.next()
    if player.secret:
        assert news.kind == "password"
    else:
        assert news.state == "paused"
    assert "swordfish" not in f"{news} {caplog.text}"


def test_the_doctor_names_the_film_or_the_remedy(player):
    found = check_player(player.follow, player.secret)
    assert (found.grade, found.fact.endswith("has 'Night & Día', paused at 0 s.")) == ("ok", True)
    if player.secret:
        refused = check_player(player.follow, "swordfish")
        assert (refused.grade, "follow_password" in refused.remedy) == ("problem", True)
    player.stop()
    assert "has no film" in check_player(player.follow, player.secret).fact


def test_a_frozen_player_is_slow_and_its_commands_are_dropped(follower, player, name):
    follower.lower(True)
    wait_for_volume(player, LOW[name])
    player.freeze()
    try:
        assert follower.trouble().kind == "slow"
        follower.play()
        follower.seek(50)
    finally:
        player.thaw()
    back = follower.status()
    assert (back.state, back.position) == ("paused", approx(0, abs=1))
    wait_for_volume(player, USUAL)
    assert follower.status().state == player.state() == "paused"


def test_a_restarted_player_is_absent_once_and_has_the_same_film(follower, player, watch):
    film = follower.seen[-1].film
    player.quit()
    try:
        assert follower.trouble().kind == "absent"
        with watch(player.follow, player.secret) as newcomer:
            assert newcomer.next().kind == "absent"
    finally:
        player.start()
    player.seek(70)
    assert follower.status("paused", lambda status: status.position > 69).film == film
    kinds = [news.kind for news in follower.seen if isinstance(news, Trouble)]
    assert kinds[:2] != ["absent", "absent"]
    assert follower.after(follower.play).state == "playing"
