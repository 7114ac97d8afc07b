"""In every phase, with the fullest table, no text is tiny, cut, broken or outside its box."""

from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from testkit.board.board_party import LAPTOP, TELEVISION
from tests.board.guests import SIGHT, key
from tests.scenes import Scene, turns
from voicecompanion.board import Board
from voicecompanion.games import GAMES

UNREADABLE = Path(__file__).with_name("unreadable.js").read_text().rstrip(";\n")
SMALL_PHONE = {"width": 320, "height": 568}
# The viewport, the end of the address, and the smallest type.
SCREENS = {
    "phone": (SMALL_PHONE, "", 14),
    "phone sideways": ({"width": 667, "height": 331}, "", 14),
    "laptop": (LAPTOP, "", 7),
    "small television": (LAPTOP, "#room", 9),
    "television": (TELEVISION, "#room", 14),
}
EIGHT = [
    *("Jessica & David", "Bartholomew Featherstonehaugh-Smythe III", "Cat", "Maximiliana Wolfe"),
    *("Wolfeschlegelsteinhausenbergerdorff", "Fay", "Christopher & Alexandra", "Hal"),
]
SEVENTEEN = [
    *EIGHT[1:6],
    *("Jessica", "David", "Christopher", "Alexandra", "Ida", "Konstantinos", "Guinevere"),
    *("Mohammed", "Oluwaseun", "Persephone", "Quentin", "Rosalind"),
]


def body_count():
    yield Scene().referee.view()
    yield Scene("body-count", None).referee.view()
    scene = Scene("body-count", EIGHT, centre_spaces=2)
    for lines in (
        [],
        ["nobody"],
        ["5", "999", "120", "130", "140", "150", "160", "170"],
        ["start the movie", *["creative kill"] * 24, "set the count to 125", "blue squealed"],
        ["one kill", "I dispute that", "red votes for"],
        ["five for three against", "early intermission"],
        ["I'm done"] * 8,
        ["restart the movie", "the movie is over"],
        ["yes"],
        ["there was no such incident"],
        ["undo", "that's my answer"],
    ):
        scene.say(*lines)
        yield scene.referee.view()
    other = "red" if scene["turn"] != "red" else "green"
    for line in (f"{other} challenges", "I stand by it", "start the search", "take a vote"):
        scene.say(line)
        yield scene.referee.view()
    scene.say("seven for one against")
    for _ in range(200):
        if scene["phase"] == "over":
            break
        if scene["turn"] == "green" or scene["phase"] == "move":
            yield scene.referee.view()
        moves = {"move": "move one", "choosing": "ask question one"}
        scene.say(moves.get(scene["phase"], "we accept" if scene["turn"] == "green" else "I pass"))
    yield scene.referee.view()
    yield from timed_quiz()
    box = Scene("body-count", EIGHT[:2], box=True)
    box.say("nobody", "3", "4", "start the movie", "the movie is over", "yes")
    yield box.referee.view()


def timed_quiz():
    scene = Scene("body-count", EIGHT, quiz_minutes=5)
    scene.take_up_phones("Jessica", "Cat")
    scene.say("nobody", "5", "999", *["20"] * 6, "start the movie", "blue squealed", "one kill")
    scene.wait(2000)
    scene.say("nine creative kills", "the movie is over", "yes")
    while not scene["winners"]:
        if scene["phase"] == "everyone":
            for name in ("Jessica", "Cat", EIGHT[1], EIGHT[4]):
                scene.press_for(name, number=1)
            yield scene.referee.view()
            scene.wait(scene.referee.view()["timer"]["left"])
            yield scene.referee.view()
        scene.say("next question" if scene["phase"] == "results" else "we accept")
    yield scene.referee.view()
    scene.say("quit the game")
    yield scene.referee.view()


def body_party():
    yield Scene("body-party", None).referee.view()
    for people, trios in ((SEVENTEEN, False), (SEVENTEEN[:10], True), (SEVENTEEN[:7], False)):
        scene = Scene("body-party", people, special_cards=True, teams_of_three=trios)
        yield scene.referee.view()
        scene.say("red starts")
        teams = len(scene["teams"])
        # All of them tie, and then go on holding.
        turns(scene, "h" * teams * (scene["target"] + (2 if teams > 3 else 6)))
        assert scene["tie_break"]
        yield scene.referee.view()
        scene.say("take it")
        view = scene.referee.view()
        yield view | {"state": view["state"] | {"card": ["shoulder", "forehead"]}}
        scene.say("got it")
        turns(scene, "d" * (teams - 1))
        yield scene.referee.view()
        scene.say("play again")
        yield scene.referee.view()
        scene.say(f"{people[0]} referees")
        yield scene.referee.view()


@pytest.fixture(scope="module")
def views():
    views = [*body_count(), *body_party()]
    seen = {(view["state"]["game"], view["state"]["phase"]) for view in views}
    assert {(name, phase) for name, game in GAMES.items() for phase in game.flow.phases} <= seen
    return views


def as_a_guest(page, view, number, least):
    """The faults in the sheet's first pages, and then on one person's screen."""
    found, people = [], view["people"]
    for place in (1, 2, 0):
        page.keyboard.press("Escape")
        page.locator("#bar button").nth(place).dispatch_event("click")
        found += page.evaluate(UNREADABLE, least)
    name = people[number % len(people)]["name"] if people else "Nobody: we share it"
    key(page, name[0].upper() + name[1:]).dispatch_event("click")
    return found + page.evaluate(SIGHT)["faults"]


@pytest.mark.parametrize("screen", SCREENS)
def test_everything_can_be_read(views, visit, screen):
    viewport, ending, least = SCREENS[screen]
    faults = {}
    with closing(Board("0.0.0.0:0", press=None)) as board:
        board.invitation.spoken()
        token = board.invitation.link().partition("?")[2]
        page = visit(f"http://127.0.0.1:{board.site.address.port}/?{token}{ending}", viewport)
        for number, view in enumerate(views):
            board.show(view | {"heard": f"{view['heard']} {number}"})
            expect(page.locator("#heard")).to_contain_text(f" {number}”")
            found = []
            if screen.startswith("phone"):
                found += as_a_guest(page, view, number, least)
            if found := found + page.evaluate(UNREADABLE, least):
                faults[number, view["state"]["game"], view["state"]["phase"]] = found[:4]
    assert not faults, "\n".join(map(str, faults.items()))


def test_the_check_finds_each_kind_of_fault(start, visit):
    page = visit(start("body-party", "--players", "4").url, SMALL_PHONE)
    expect(page).to_have_title("Body Party")
    page.evaluate("document.querySelector('.chip i').style.maxWidth = '30px'")
    page.evaluate("title.style.fontSize = '8px'")
    page.evaluate("headline.style.cssText = 'white-space: nowrap; overflow: hidden; width: 50px'")
    assert [fault.split(":")[0] for fault in page.evaluate(UNREADABLE, 14)] == [
        "8.0 px",
        "outside headline",
        "broken",
    ]
