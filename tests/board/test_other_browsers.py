"""A whole game by mouse in Firefox and in WebKit, on the home network's board."""

import json

import pytest

from testkit.board.other_browsers import Firefox, WebKit, missing
from testkit.players import wait_until
from tests.conftest import need

PLACE = """(label => {
    const keys = document.querySelectorAll("#remote button:not(.arriving, [inert] *)");
    const key = [...keys].find(it => it.lastChild?.textContent == label);
    key?.scrollIntoView({block: "center"});
    const box = key?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
})"""


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_body_party_to_a_winner(start, kind, tmp_path):
    need(not missing(kind), f"this needs {missing(kind)}, which CI=1 scripts/test installs")
    party = start(
        "body-party", "--players", "4", board="0.0.0.0:0", settings="[body_party]\ntarget = 1"
    )
    with kind.started(tmp_path) as browser:
        browser.open(party.url)
        wait_until(lambda: "starts" in browser.run("headline.textContent"), "the page")
        browser.run("document.getElementById('sheet-close').click()")  # a narrow window asks who
        for label in (
            "Choose who starts",
            "Red starts",
            "Take it",
            "We have one",
            "Refuse it",
            "We dropped the new card",
        ):
            place = f"{PLACE}({json.dumps(label)})"
            browser.click(*wait_until(lambda place=place: browser.run(place), label))
        wait_until(lambda: "Red wins!" in browser.run("headline.textContent"), "the winner")
        if browser.run("document.images.length"):
            assert browser.run("document.images[0].naturalWidth") > 0
    assert party.view()["state"]["winner"] == "red"
