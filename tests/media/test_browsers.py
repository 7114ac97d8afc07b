"""Real Firefox and Chromium, followed over a private bus."""

from contextlib import closing

import pytest
from pytest import approx

from testkit.browser_players import BROWSERS
from testkit.film_host import Host
from testkit.players import MPRIS_PLUGIN, loudness, running, wait_until
from voicecompanion.doctor.media_player import check_player
from voicecompanion.media.status import Trouble


@pytest.fixture(scope="module", params=BROWSERS)
def started(request, real, sounding):
    with real(request.param)(sounding) as browser:
        yield browser


@pytest.fixture
def browser(started, beside):
    started.run("video.volume = 1; document.title = 'Slow Boat'")
    started.show("film.webm")
    wait_until(lambda: started.position() > 1)
    return beside(started)


@pytest.fixture
def follower(browser, watch, keep):
    with watch("mpris", keep=keep) as follower:
        follower.status("playing", lambda status: status.length == approx(600, abs=1))
        yield follower
    assert not [
        news for news in follower.seen if isinstance(news, Trouble) and news.kind != "volume"
    ]


def hears(browser, decibels):
    wait_until(lambda: loudness(browser.room) == approx(decibels, abs=1), f"{decibels:.0f} dB")


@pytest.mark.parametrize(("slider", "decibels"), [(1, -21), (0.2, -35)])
def test_the_film_is_lowered_by_15_db_from_wherever_the_page_has_it(
    browser, follower, keep, slider, decibels
):
    browser.run(f"video.volume = {slider}")
    hears(browser, decibels)
    follower.lower(True)
    hears(browser, decibels - 15)
    follower.after(follower.seek, 200)
    hears(browser, decibels - 15)
    follower.lower(False)
    hears(browser, decibels)
    wait_until(lambda: not keep.exists())
    assert browser.run("video.volume") == slider


def test_a_stream_that_closes_while_it_is_low_does_not_leave_the_next_one_low(
    browser, follower, keep
):
    follower.lower(True)
    hears(browser, -36)
    browser.run("video.removeAttribute('src'); video.load()")
    wait_until(lambda: "application.name" not in browser.room.pactl("list", "sink-inputs").stdout)
    follower.lower(False)
    browser.show("film.webm")
    hears(browser, -21)
    wait_until(lambda: not keep.exists())


def test_with_no_sound_server_its_own_volume_is_left_alone(browser, follower, keep, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", "unix:none")
    follower.lower(True)
    assert follower.trouble().kind == "volume"
    assert not keep.exists()
    hears(browser, -21)
    found = check_player("mpris", None)
    assert (found.grade, "can't be turned down" in found.fact) == ("note", True)


def test_a_new_title_or_address_is_the_same_film(browser, follower):
    film = follower.seen[-1].film
    browser.run("document.title = '(2) Chat'; history.pushState(0, '', '?t=5')")
    follower.status("playing", lambda status: status.title == "(2) Chat")
    browser.show("film.webm", 300)
    follower.status("playing", lambda status: status.position > 299)
    assert {status.film for status in follower.seen} == {film}


def test_the_place_stands_still_in_a_stall_and_is_true_after_it(browser, follower):
    browser.stall("clip.webm", 0.08)
    follower.status("paused", lambda status: status.length < 100 and status.position > 1)
    for _ in range(16):
        held = follower.next()
    assert (held.state, held.position) == ("paused", approx(browser.position(), abs=2))
    browser.run("theRest()")
    follower.status("playing", lambda status: status.position > held.position + 2)
    assert follower.after(lambda: None).position == approx(browser.position(), abs=3)
    assert follower.after(follower.pause).position == approx(browser.position(), abs=2)


def test_adverts_neither_end_the_film_nor_move_its_clock(browser, tmp_path):
    def advert():
        browser.show("advert.webm")
        wait_until(lambda: browser.run("video.ended"))

    browser.show("advert.webm")
    browser.run("video.loop = true")
    with closing(Host(tmp_path, browser, 60)) as host:
        host.say("nobody has seen it", "10", "20", "start the movie", "/wait 2")
        browser.run("video.loop = false")
        wait_until(lambda: browser.run("video.ended"))
        browser.show("film.webm", 100)
        host.until(lambda reply: "Slow Boat, which runs for ten minutes." in reply["said"])
        advert()
        host.say("one kill")
        advert()
        browser.show("film.webm", 594)
        assert host.say("how many kills")["state"]["phase"] == "movie"
        host.until(lambda reply: "Is the film over" in " ".join(reply["said"]))
        turn = host.say("yes")["state"]["turn"]
        host.say("Bob challenges" if turn == "red" else "Ann challenges")
        assert 100 <= host.say("I stand by it", "start the search")["state"]["kill_times"][0] < 130
    assert host.said.count("Is the film over") == host.said.count("which runs for") == 1
    assert "own clock" not in host.said


def test_a_film_that_has_ended_is_left_to_the_remote(browser, watch):
    with watch("mpris") as follower:
        follower.status("playing")
        follower.after(follower.seek, 596)
        follower.status("ended")
        assert follower.after(follower.seek, 100).kind == "refused"
        browser.run("video.play()")
        follower.status("playing")


def test_the_doctor_finds_nothing_wanting(browser):
    assert check_player("mpris", None).grade == "ok"


def test_once_firefox_has_nothing_loaded_another_player_that_plays_is_followed(
    real, sounding, film, watch, beside
):
    with real("firefox")(sounding) as browser, watch(beside(browser).follow) as follower:
        browser.show("film.webm")
        follower.status("playing")
        browser.run("video.removeAttribute('src'); video.load()")
        bare = ["--no-config", "--vo=null", "--ao=null", f"--script={MPRIS_PLUGIN}"]
        with running([*real("mpris").programs[:1], *bare, film]):
            follower.status("playing", lambda status: status.path == film)
