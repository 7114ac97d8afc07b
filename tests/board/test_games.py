"""Whole games from a phone's buttons, with the room's screen following and some lines typed."""

from playwright.sync_api import expect

from testkit.board.board_party import LAPTOP, TELEVISION
from tests.board.guests import pick, press


def standing(page, colour):
    return page.locator(f".roster > [data-colour={colour}]")


def test_body_party_from_the_lobby_to_a_winner(start, visit):
    party = start()
    phone, room = visit(party.url), visit(party.url + "#room", TELEVISION)
    expect(room.get_by_role("heading", level=1)).to_have_text("What shall we play?")
    expect(room.get_by_role("button", name="Play Body Party")).to_be_hidden()

    press(phone, "Play Body Party", "Play with names")
    phone.get_by_label("Names in seating order").fill("Ann, Bob, Cat, Dan")
    press(phone, "Play with names", "Options", "Easy game")
    expect(standing(room, "blue")).to_contain_text("Cat & Dan")
    expect(room.locator("#title")).to_contain_text("First to 4")
    press(phone, "Choose who starts", "Red starts")

    for held, word in enumerate(["one", "two", "three", "four"], 1):
        expect(room.get_by_role("heading", level=1)).to_contain_text("Red: take it")
        (shown,) = party.view()["state"]["card"]
        expect(room.locator(".pair figcaption")).to_have_text([shown.title(), "?"])
        press(phone, "Take it")
        expect(room.get_by_role("heading", level=1)).to_contain_text("Red wedges")
        faces = party.view()["state"]["card"]
        expect(room.locator(".pair figcaption")).to_have_text([face.title() for face in faces])
        expect(room.locator(".body:has(.lit)")).to_have_count(2)
        press(phone, f"We have {word}")
        expect(standing(room, "red").locator(".score")).to_have_text(f"{held}/4")
        expect(standing(room, "red").locator(".wedged")).to_contain_text(" ".join(faces))
        if held < 4:
            expect(standing(room, "blue")).to_have_attribute("aria-current", "true")
            party.type("refuse it", "we dropped the new card")
            expect(room.locator("#heard")).to_contain_text("we dropped the new card")

    for page in (phone, room):
        expect(page.get_by_role("heading", level=1)).to_contain_text("Red wins!")
    assert party.type("what's the score")["state"]["winner"] == "red"


def test_body_count_from_the_lobby_to_a_winner(start, visit):
    party = start(settings="[body_count]\ncentre_spaces = 2\n")
    phone, room = visit(party.url), visit(party.url, LAPTOP)
    headline = room.get_by_role("heading", level=1)

    press(phone, "Play Body Count", "Play with names")
    phone.get_by_label("Names in seating order").fill("Ann, Bob")
    press(phone, "Play with names", "Nobody has seen it")
    for name, guess in (("Ann", "4"), ("Bob", "400")):
        expect(phone.get_by_role("heading", level=1)).to_contain_text(f"{name} predicts")
        phone.get_by_label("Deaths").fill(guess)
        press(phone, "Predict")
    press(phone, "Start the movie", "One kill", "Creative kill")
    expect(room.locator(".ring .count")).to_have_text("2")
    expect(room.locator(".ring .taken")).to_have_text(["4", "400"])
    expect(standing(room, "red").get_by_role("img", name="1 card")).to_be_visible()
    party.type("/wait 600", "three kills")
    expect(room.locator("#timer-left")).to_have_text("50:00")
    press(phone, "More", "Undo")
    expect(room.locator(".ring .count")).to_have_text("2")
    press(phone, "Squealer", "Bob squealed")
    expect(standing(room, "blue")).to_contain_text("Squealer")

    party.type("/wait 3000")
    press(phone, "Start the intermission", "I'm done")
    expect(headline).to_contain_text("Ann may play cards")
    press(room, "I'm done", "Restart the movie")
    expect(room.locator("#title")).to_contain_text("Second half")
    party.type("/wait 900", "two kills")
    assert party.view()["state"]["kill_times"] is None
    press(phone, "More", "The movie is over", "Yes")

    expect(headline).to_contain_text("Bob answers")
    expect(room.locator(".question")).to_have_text(party.view()["state"]["question"])
    press(phone, "That's my answer")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Do you believe Bob?")
    press(phone, "Challenge", "Ann challenges", "I stand by it", "Start the search")
    expect(room.locator("#timer-left")).to_have_text("5:00")
    expect(standing(room, "red")).to_contain_text("Challenger")
    press(phone, "Bob was wrong")
    for step in (1, 2):
        expect(phone.get_by_role("heading", level=1)).to_contain_text("Ann answers")
        press(phone, "We accept", "Move one")
        expect(standing(room, "red").locator(".score")).to_contain_text(f"{step}/2")
        expect(phone.get_by_role("heading", level=1)).to_contain_text("Bob answers")
        party.type("I pass")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Ann answers")
    press(phone, "We accept")

    for page in (phone, room):
        expect(page.get_by_role("heading", level=1)).to_contain_text("Ann wins!")
    expect(room.get_by_role("img", name="4 kills over 1:15:00")).to_be_visible()
    expect(room.locator(".plot .guessed")).to_have_text(["400↑", "4"])
    assert party.type("what's the score")["state"]["winner"] == "red"


def test_a_newcomer_a_timed_quiz_and_the_standings(start, visit):
    party = start("body-count", "--players", "Ann & Bob,Cat")
    phone, room = visit(party.url), visit(party.url + "#room", TELEVISION)
    press(phone, "More", "Add a player")
    phone.get_by_role("form", name="Add a player").get_by_label("Name").fill("<b>Fay</b>")
    press(phone, "Add a player")
    expect(standing(room, "green")).to_contain_text("<b>Fay</b>")
    party.type("nobody", "30", "20", "4", "start the movie", "four kills", "a one minute quiz")
    party.type("the movie is over", "yes")
    expect(room.locator("#title")).to_contain_text("Last round")
    expect(room.locator("#limit")).to_have_text("1:00 left")
    party.type("I pass", "I pass")
    assert party.view()["state"]["judged"]
    press(phone, "I pass")

    row = ["<b>Fay</b>", "1", "1"]
    expect(room.locator(".champions tbody :is(th, td)")).to_have_text(row)
    party.type("quit the game")
    expect(room.get_by_role("heading", level=1)).to_have_text("What shall we play?")
    expect(room.locator(".champions tbody :is(th, td)")).to_have_text(row)


def test_the_television_shows_who_has_answered_and_then_every_answer(start, visit):
    party = start("body-count", "--players", "Ann,Bob,Cat")
    party.type("nobody", "3", "9", "5", "a five minute quiz", "start the movie", "creative kill")
    phone, room = visit(party.url), visit(party.url + "#room", TELEVISION)
    with phone.expect_response("**/mine"):
        pick(phone, "Bob")
    party.type("the movie is over", "yes")
    while party.view()["state"]["phase"] != "everyone":
        party.type("I pass")
    press(phone, "Creative")
    expect(room.locator(".roster .holdings")).to_have_text(["Aloud", "In", "Aloud"])
    expect(room.locator(".roster [aria-current], .truth")).to_have_count(0)
    party.type("by gun", "creative")
    expect(room.locator(".roster .holdings")).to_have_text(["by gun", "✓ creative", "✓ creative"])
    expect(room.locator(".truth")).to_have_text("Answer: creative")
    expect(room.get_by_role("heading", level=1)).to_have_text("Bob and Cat got it")
