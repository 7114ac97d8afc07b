"""Several phones at once. A finger comes down on a place, whatever is there by then."""

import itertools
import random
import time

import pytest
from playwright.sync_api import expect

from testkit.board.board_party import FILM, TO_THE_FILM
from tests.board.guests import key, pick, press

ASKINGS = itertools.count(1)
# By the page's own clock, so that a busy machine delays a finger no more than it delays the page.
TAP_LATER = """([x, y, moments]) => {
    window.taps = Promise.all(moments.map(moment => new Promise(done => setTimeout(() => {
        const tap = {clientX: x, clientY: y, detail: 1, bubbles: true, cancelable: true};
        document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", tap));
        done();
    }, moment - Date.now()))));
}"""
PARTY = (
    ("body-party", "--players", "Ann,Bob,Cat,Dan"),
    "[body_party]\ntarget = 2",
    [
        *(
            "Choose who starts/Red starts",
            "Take it",
            "We have one",
            "Refuse it",
            "We have one",
            "Take it",
        ),
        *(
            "An old card fell/Red dropped an old card",
            "More/Undo",
            "We have two",
            "Take it",
            "We dropped the new card",
        ),
    ],
)
COUNT = (
    FILM,
    '[body_count]\ncentre_spaces = 1\ncreative_kill_cards = ["5", "6"]',
    [
        *("Nobody has seen it", "> 3", "> 9", "Start the movie", "One kill", "Creative kill"),
        *("> /wait 3600", "One kill", "Start the intermission", "I'm done", "I'm done"),
        *("Restart the movie", "More/The movie is over", "Yes", "I pass", "That's my answer"),
        *("We accept", "Move one", "I pass", "That's my answer", "We accept"),
    ],
)


def aim(page, label):
    """Where the button is, once it is ready."""
    button = key(page, label)
    expect(button).to_be_visible()
    expect(button).not_to_contain_class("arriving")
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def caught_up(party, pages):
    """Waits for every page to catch up, by typing a query that shows after all before it."""
    line = "whose turn is it" + "?" * next(ASKINGS)
    party.type(line)
    for page in pages:
        expect(page.locator("#heard")).to_contain_text(f"{line}”")


@pytest.mark.parametrize(("flags", "settings", "steps"), [PARTY, COUNT], ids=["party", "count"])
def test_eight_hasty_phones_play_the_same_game_as_one_careful_one(
    start, visit, flags, settings, steps
):
    careful, crowd = (start(*flags, settings=settings) for _ in range(2))
    phone, pages = visit(careful.url), [visit(crowd.url) for _ in range(8)]
    dice = random.Random(13)
    for step in steps:
        if step.startswith("> "):
            for party in (careful, crowd):
                party.type(step[2:])
            continue
        *way, step = step.split("/")
        with phone.expect_response("**/tap"):
            press(phone, *way, step)
        caught_up(crowd, pages)
        for page in pages:
            page.keyboard.press("Escape")
            press(page, *way)
        aims = [aim(page, step) for page in pages]
        now = time.time() * 1000 + 300
        for page, place in zip(pages, aims, strict=True):
            moments = [now + dice.uniform(0, 1500)]
            # Two taps on a kill are two kills, as in a shoot-out.
            if dice.random() < 0.3 and not step.endswith("kill"):
                moments.append(moments[0] + dice.uniform(200, 600))
            page.evaluate(TAP_LATER, [*place, moments])
        for page in pages:
            page.evaluate("taps")
        phone.wait_for_timeout(2000 if step.endswith("kill") else 300)  # the next is another death
        assert crowd.view()["state"] == careful.view()["state"], step
    assert crowd.view()["state"]["winner"] == "red"


def test_a_late_tap_changes_nothing_and_only_its_phone_is_told(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM, "creative kill", "the movie is over", "yes", "that's my answer")
    first, second = visit(party.url), visit(party.url)
    place = aim(second, "We accept")
    second.clock.install()
    second.clock.pause_at(time.time() + 1)
    key(first, "We accept").click()
    expect(key(second, "We accept")).to_be_hidden()
    view = party.view()
    second.mouse.click(*place)
    expect(second.get_by_role("alert")).to_contain_text("already settled")
    expect(first.get_by_role("alert")).to_be_hidden()
    assert party.view() == view


def test_a_finger_that_was_too_late_and_tries_again_does_not_answer_the_next_question(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM, "the movie is over", "yes")
    ann = visit(party.url, before=lambda page: page.clock.install())
    pick(ann, "Ann")
    place = aim(ann, "I challenge")
    ann.clock.pause_at(time.time() + 5)
    party.type("I pass")
    expect(key(ann, "I pass")).to_be_visible()
    view = party.view()
    for wait in (1500, 900):
        ann.clock.run_for(wait)
        ann.mouse.click(place[0] + 20, place[1])
    expect(ann.get_by_role("alert")).to_contain_text("already settled")
    expect(key(ann, "I pass")).to_contain_class("arriving")
    assert party.view() == view
    ann.clock.run_for(1000)
    expect(key(ann, "I pass")).not_to_contain_class("arriving")


def test_a_kill_keeps_its_place_as_the_hour_passes_and_a_run_counts_in_full(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    phone = visit(party.url)
    pick(phone, "Ann")
    place = aim(phone, "One kill")
    party.type("creative kill", "Bob squealed")
    party.type("/wait 3600")
    expect(key(phone, "Start the intermission")).to_be_visible()
    assert aim(phone, "One kill") == place
    phone.mouse.click(*place, click_count=3)
    expect(phone.locator(".tally b")).to_have_text("4")


@pytest.mark.parametrize(
    ("flags", "lines", "label", "outcome"),
    [
        (("body-party", "--players", "4"), [], "Options/Easy game", {"target": 4}),
        (
            FILM,
            ["nobody", "30", "20", "start the movie", *["creative kill"] * 2, "early intermission"],
            "Play a card/Down five",
            {"ring": {"red": 25, "blue": 20}},
        ),
    ],
)
def test_a_double_tap_counts_once(start, visit, flags, lines, label, outcome):
    party = start(*flags, settings='[body_count]\ncreative_kill_cards = ["5", "5", "6"]')
    for line in lines:
        party.type(line)
    phone, (way, label) = visit(party.url), label.split("/")
    press(phone, way)
    place, now = aim(phone, label), time.time() * 1000
    phone.evaluate(TAP_LATER, [*place, [now + 100, now + 600]])
    phone.evaluate("taps")
    caught_up(party, [phone])
    assert outcome.items() <= party.view()["state"].items()


def test_a_double_tap_in_the_sheet_is_sent_once(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    phone = visit(party.url, before=lambda page: page.clock.install())
    press(phone, "More", "The timer")
    place, held = aim(phone, "Add one minute to the timer"), []
    phone.clock.pause_at(time.time() + 5)
    phone.route("**/tap", lambda route: held.append(route))
    phone.mouse.dblclick(*place)
    while not held:
        phone.evaluate("0")
    held[0].continue_()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    assert (len(held), party.view()["timer"]["left"]) == (1, 3660)
