"""The set-up page in a real browser. tests/room has it change real devices."""

import pytest
from playwright.sync_api import expect

from testkit.board.board_party import ask
from voicecompanion.settings.model import load_settings

MINE = "# For the den.\nVolume = 6  # the neighbours\n\n[body_count]\n# Ours.\nquiz_minutes = 5\n"


@pytest.fixture
def party(start):
    return start(settings=MINE)


@pytest.fixture
def page(party, visit):
    page = visit(f"{party.url}setup", {"width": 320, "height": 568})
    expect(page.get_by_label("Voice")).to_be_enabled()
    return page


def saved(party):
    return load_settings(party.folder / "settings.toml")


def send(page, name, data):
    page.get_by_label("A file of your own").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def test_a_player_is_saved_with_a_password_that_is_never_sent_back(party, page):
    page.get_by_label("Media player").select_option("Kodi")
    page.get_by_role("button", name="Save the player").click()
    expect(page.get_by_role("status")).to_contain_text("kodi:livingroom.local:8080")
    assert saved(party).follow is None

    page.get_by_label("Its address").fill("127.0.0.1:9")
    page.get_by_label("Its password").fill('op"en # sesame')
    page.get_by_role("button", name="Save the player").click()
    expect(page.get_by_role("status")).to_have_text("Saved.")
    assert (saved(party).follow, saved(party).password) == (
        "kodi:http://127.0.0.1:9",
        'op"en # sesame',
    )
    assert "sesame" not in party.ask("/setup/form").text
    text = (party.folder / "settings.toml").read_text()
    assert [line for line in MINE.splitlines() if line not in text] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_file_of_questions_is_used_in_the_next_game_and_a_bad_one_changes_nothing(party, page):
    send(page, "Our <b>quiz.csv", "Question;Answer\r\nWho owns the café?;Zoë\r\n".encode("utf-16"))
    expect(page.locator("#questions-now")).to_have_text(
        'You have 1 question. The first is "Who owns the café?", with the answer "Zoë".'
    )
    send(page, "quiz.docx", b"PK\x03\x04....")
    expect(page.get_by_role("status")).to_contain_text("quiz.docx is an office document")
    send(page, "big.txt", b"Why?\n" * 300_000)
    expect(page.get_by_role("status")).to_have_text("big.txt is too large: the most is 1 MB.")
    assert saved(party).games["body-count"].answers == {"Who owns the café?": "Zoë"}

    party.type("play body count", "two players", "nobody", "3", "9", "start the movie")
    party.type("the movie is over", "yes")
    assert "Who owns the café?" in (party.folder / "state" / "game.jsonl").read_text().replace(
        "\\u00e9", "é"
    )
    page.get_by_role("button", name="Go back to the built-in").click()
    expect(page.locator("#questions-now")).to_contain_text("built in")


def test_a_voice_is_saved_so_that_a_missing_one_can_never_stop_the_referee(party, page):
    page.get_by_label("Voice").select_option("pyttsx3")
    expect(page.get_by_role("status")).to_have_text("Saved.")
    assert saved(party).voice == "pyttsx3"
    assert party.ask("/setup/settings", {"voice": "ljspeech"}).status == 200
    assert (saved(party).voice, saved(party).piper_voice) == ("auto", "ljspeech")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"state_dir": "/"}, "Extra inputs"),
        ({"voice": "opera"}, "must be one of"),
        ({"microphone": "Line", "film_feed": "Line"}, "can't be both"),
    ],
)
def test_a_wrong_change_is_refused_with_its_cause(party, change, cause):
    before = (party.folder / "settings.toml").read_bytes()
    response = party.ask("/setup/settings", change)
    assert (response.status, cause in response.text) == (400, True)
    assert (party.folder / "settings.toml").read_bytes() == before


def test_another_site_s_page_can_change_nothing(party):
    for headers in ({"Origin": "http://other.example"}, {"Host": f"other.example:{party.port}"}):
        assert ask(party.port, "/setup/settings", {"speaker": "x"}, **headers).status == 403
    assert saved(party).speaker is None
