"""An evening on a Pi that nobody has set up: no settings, no sound server, and only a phone."""

import json
import os
import time
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from testkit import speakers
from testkit.board.board_party import PATIENCE, PHONE, ask, chromium, code_in
from testkit.own_network import listening, look_up
from testkit.room.guests import Party
from testkit.room.virtual_room import RATE
from voicecompanion.settings.model import load_settings

pytestmark = pytest.mark.parametrize("server", [None], ids=["alsa"])
expect.set_options(timeout=PATIENCE * 1000)

PUCK, HDMI = "Puck USB", "vc4-hdmi"


def enter(browser, url, code, name):
    page = browser.new_page(viewport=PHONE)
    page.goto(url)
    page.get_by_label("Six-digit code").fill(code)
    page.get_by_role("button", name=name).click()
    return page


def test_body_party_by_voice_a_phone_let_in_and_the_speaker_changed(home_network, room):
    room.plug_in(HDMI, hears=False)
    room.plug_in(PUCK, 32000, 1)
    television, url = room.record(HDMI), f"http://{home_network}:7777/"
    with Party(room, settings=None) as party, chromium() as browser:
        party.open(PUCK).say("Referee, play Body Party.", game="body-party")
        assert party.has_said(f"I'm listening and speaking through {PUCK}.")
        party.say("Four players.", phase="setup")
        party.say("Blue starts.", turn="blue", phase="offer")
        party.say("Take it.", phase="placing")
        party.say("We have one.", held={"red": 0, "blue": 1})
        assert listening() == {"127.0.0.1:7777"}

        party.say("Referee, let the phones in.", "let_in")
        assert look_up("referee.local") == [home_network]
        guest = enter(browser, url, code_in(party.did("let_in")), "Join")
        expect(guest).to_have_title("Body Party")
        assert guest.request.get(f"{url}setup/form").status == 403

        party.say("Referee, open the set-up.", "set_up")
        host = enter(browser, f"{url}setup", code_in(party.did("set_up")), "Open")
        expect(host.locator("#speaker-now")).to_have_text(f"Speaking through {PUCK}.")
        party.listen()
        assert not television.loud_at
        host.get_by_label("Speaker").select_option(HDMI)
        expect(host.locator("#speaker-now")).to_have_text(f"Speaking through {HDMI}.")
        changed, puck, party.loudspeaker = time.monotonic(), party.loudspeaker, television
        television.wait_for_sound(changed)
        party.wait_until(lambda: party.has_said("how I sound now"), "the new speaker's words")
        assert load_settings(None).speaker == HDMI

        party.say("Referee, blue plays to two.", targets={"red": 6, "blue": 2})
        held = {"red": 0, "blue": 1}
        for team in ("red", "blue"):
            held[team] += 1
            party.say("We'll take it.", phase="placing", turn=team)
            party.say(f"We have {held[team]}.", held=held)
        assert party.state["winner"] == "blue"
        expect(guest.locator("#headline")).to_contain_text("Blue")
        assert puck.loud_at[-1] < changed
    assert party.ended() == 0


def test_the_page_shows_the_level_and_runs_the_checks_on_the_game_s_own_devices(room):
    puck = room.plug_in(PUCK)
    flags = ("body-party", "--players", "4", "--board", "0", "--voice", "pyttsx3")
    with Party(room, *flags, engine="ear") as party, chromium() as browser:
        party.open(PUCK)
        page = browser.new_page(viewport=PHONE)
        page.goto(f"{party.complaints[0].split()[-1]}setup")
        expect(page.locator("#microphone-now")).to_contain_text(PUCK)
        level = page.get_by_label("Loudness")
        assert level.evaluate("meter => meter.value") == -60
        puck.hear(np.sin(np.arange(4 * RATE)) / 10)
        assert level.evaluate("meter => meter.value") == pytest.approx(-20, abs=2)

        page.get_by_role("button", name="Run the checks").click()
        for command in ("what's the score", "three kills", "set the count to twelve"):
            expect(page.get_by_role("status")).to_have_text(f'Say now: "Referee, {command}"')
            party.speak(np.pad(speakers.say(f"Referee, {command}", "rms"), (RATE, 0)))
        expect(page.get_by_role("status")).to_have_text("Ready to play.")
        expect(page.locator("#checks")).to_contain_text(f"Good. Microphone: '{PUCK}' is open")
        expect(page.locator("[data-grade=note]").last).to_contain_text("wired to the television")
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/set-up.png", full_page=True)
        party.expect_no_action()
        party.say("Referee, blue starts.", turn="blue")


def test_a_feed_and_a_player_are_taken_up_in_mid_film_and_the_timer_runs_on(room):
    room.plug_in(PUCK)
    room.plug_in("Line", plays=False)
    film = ["play body count", "two players", "nobody has seen it", "ten", "twenty"]
    with Party(room, "--board", "0", "--voice", "pyttsx3", engine="ear", before=film) as party:
        party.open(PUCK).say("Referee, start the movie.", phase="movie")
        port = urlsplit(party.complaints[0].split()[-1]).port
        change = {"film_feed": "Line", "follow": f"mpv:{room.home}/absent", "speaker": "Gone"}
        assert ask(port, "/setup/settings", change).status == 200
        in_use = json.loads(ask(port, "/setup/status").text)["in_use"]
        assert in_use == {"microphone": PUCK, "feed": "Line", "speaker": PUCK}
        party.wait_until(lambda: "--input-ipc-server" in "".join(party.complaints), "mpv's remedy")
        assert ask(port, "/setup/settings", {"film_feed": "", "follow": "off"}).status == 200
        party.wait_until(lambda: party.has_said("how I sound now"), "its words")
        party.say("Referee, three kills.", count=3)
        assert json.loads(ask(port, "/view").text)["timer"]["running"]
    assert party.ended() == 0
