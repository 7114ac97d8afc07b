"""A phone that is somebody's, and what a phone is told."""

import pytest
from playwright.sync_api import expect

from testkit.board.board_party import FILM, TO_THE_FILM
from tests.board.guests import SIZES, key, pick, press

SMALL = SIZES["320x568"]


@pytest.fixture
def phone_of(visit):
    def phone_of(party, name):
        def count_buzzes(page):
            page.add_init_script("buzzes = 0; navigator.vibrate = it => buzzes += it[0] > 100")

        page = visit(party.url, before=count_buzzes)
        pick(page, name)
        return page

    return phone_of


def test_a_phone_leads_with_what_is_its_owners_and_buzzes_for_their_turn(start, phone_of):
    party = start(*FILM, settings='[body_count]\ncreative_kill_cards = ["5"]')
    party.type("nobody", "3", "9", "start the movie", "creative kill")
    bob = phone_of(party, "Bob")
    bob.reload()
    expect(bob.locator("#own")).to_have_text("You said 9 · 1 card, worth 5")
    assert bob.evaluate("buzzes") == 0
    party.type("the movie is over", "yes")
    expect(bob.locator("#pad [data-look=lead]")).to_have_text("That's my answer")
    assert bob.evaluate("buzzes") == 1
    ann = phone_of(party, "Ann")
    expect(ann.locator("#pad button")).to_have_text(["We accept", "I challenge"])
    press(ann, "More", "For somebody else", "I pass")
    expect(ann.get_by_role("heading", level=1)).to_contain_text("Your turn")


def test_a_shared_phone_casts_anybodys_vote_and_cannot_override_one(start, visit):
    party = start("body-count", "--players", "Ann,Bob,Cat")
    party.type("nobody", "3", "9", "5", "start the movie", "two kills", "one kill")
    phone = visit(party.url, SMALL)
    party.type("I dispute that")
    press(phone, "Cast a vote", "Ann votes against", "Cast a vote", "Bob votes against")
    press(phone, "Count the vote", "Count the vote")
    for label, hands in (("For: count kill 3", "3"), ("Against", "0")):
        phone.get_by_label(label).fill(hands)
    phone.locator("form").get_by_role("button").click()
    expect(phone.locator("#sheet-notice")).to_contain_text("Votes already cast stand")
    press(phone, "Close", "More", "End the vote now")
    expect(phone.locator(".tally b")).to_have_text("2")


def test_an_earlier_kill_is_struck_from_a_list_that_new_kills_do_not_move(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM, "creative kill", "three kills")
    phone = visit(party.url, SMALL)
    press(phone, "More", "Correct a kill")
    place = key(phone, "Kill 1, creative").bounding_box()
    party.type("one kill")
    expect(key(phone, "Kill 5")).to_be_attached()
    assert key(phone, "Kill 1, creative").bounding_box() == place
    press(phone, "Kill 1, creative", "Strike it")
    expect(phone.locator(".tally b")).to_have_text("4")
    expect(phone.get_by_role("dialog")).to_be_hidden()
    expect(phone.locator("#said")).to_be_in_viewport(ratio=1)
    assert party.type("what's the count")["state"]["hands"] == {"red": [], "blue": []}


def test_the_host_renames_one_person_while_play_goes_on_and_says_which_card_fell(start, visit):
    party = start("body-party", "--players", "Ann,Bob,Cat,Dan")
    party.type("red starts", *["take it", "got it"] * 3)
    phone = visit(party.url)
    press(phone, "More", "People", "Change a name", "Rename Bob")
    phone.get_by_role("form", name="Rename Bob").get_by_label("Name").fill("Rob")
    held = party.type("take it", "got it")["state"]["cards"]["red"]
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Red")
    press(phone, "Rename Bob")
    expect(phone.locator(".chip[data-colour=red]")).to_contain_text("Ann & Rob")

    press(phone, "An old card fell", "Red dropped an old card", "Which card fell?")
    phone.locator("[data-intent=fell]").first.click()
    press(phone, "Scores")
    expect(phone.locator(".roster > [data-colour=red] .wedged")).to_contain_text(held[1][0])


def test_a_guest_who_is_too_late_for_a_token_is_told_so_and_shares_one(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM, "the movie is over", "yes")
    phone = visit(party.url, SMALL)
    press(phone, "Who are you?")
    phone.get_by_label("Your name").fill("fay")
    press(phone, "I'm new")
    expect(phone.locator("#sheet-notice")).to_contain_text("too late")
    press(phone, "Share a token", "Join Bob")
    phone.get_by_label("Your name").fill("fay")
    press(phone, "Join Bob")
    expect(phone.locator("#bar")).to_contain_text("Fay")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Your turn")


def test_a_question_comes_into_view(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    phone = visit(party.url, SMALL)
    press(phone, "More", "Quit the game")
    expect(phone.get_by_role("heading", name="Abandon this game?")).to_be_in_viewport(ratio=1)
    expect(key(phone, "No")).to_be_in_viewport(ratio=1)


def test_an_error_names_its_cause_in_the_sheet_and_goes_at_the_next_success(start, visit):
    phone = visit(start("body-count").url, SMALL)
    press(phone, "Play with names")
    form, notice = phone.get_by_role("form"), phone.locator("#sheet-notice")
    form.get_by_label("Names").fill("   ")
    key(phone, "Play with names").click()
    expect(notice).to_contain_text("Nothing was typed")
    expect(notice).to_be_in_viewport(ratio=1)
    form.get_by_label("Names").fill("Ida, Jon and Max")
    key(phone, "Play with names").click()
    expect(phone.locator(".chip")).to_have_count(3)
    expect(phone.get_by_role("alert")).to_be_hidden()


def test_a_tap_that_the_network_holds_up_is_merged_by_when_it_was_made(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    quick, slow = visit(party.url), visit(party.url)
    slow.wait_for_function("() => performance.getEntries().some(it => it.name.endsWith('/clock'))")
    held = []
    slow.route("**/tap", lambda route: held.append(route))
    for phone in (quick, slow):
        expect(key(phone, "One kill")).to_be_enabled()
    for phone in (slow, quick):
        key(phone, "One kill").dispatch_event("click")
    expect(quick.locator(".tally b")).to_have_text("1")
    slow.wait_for_timeout(2200)
    with slow.expect_response("**/tap") as answer:
        held[0].continue_()
    assert answer.value.json()["merged"]
    expect(quick.locator(".tally b")).to_have_text("1")


def test_two_quick_taps_on_one_phone_are_two_fallen_cards(start, phone_of):
    party = start("body-party", "--players", "4")
    party.type("red starts", *["take it", "got it"] * 6)
    phone = phone_of(party, "Player 3")
    for left in (2, 1):
        press(phone, "We dropped an old card")
        expect(phone.locator("#said")).to_contain_text(["one", "two"][left - 1])
    assert party.type("what's the score")["state"]["held"] == {"red": 3, "blue": 1}


def test_a_phone_stays_its_owners_through_a_rename_and_into_the_next_game(start, phone_of):
    party = start("body-count", "--players", "Ann,Bob,Cat")
    bob = phone_of(party, "Bob")
    party.type("Bob is spelt Rob", "Ann is called Bob", "quit the game", "yes", "play body party")
    bob.reload()
    expect(bob.locator("#bar")).to_contain_text("Rob")
    expect(bob.locator("#own")).to_contain_text("You are Red")


def test_the_teams_are_arranged_on_a_phone(start, visit):
    party = start("body-party", "--players", "Mum,Dad,Sam,Ellie")
    page = visit(party.url)
    press(page, "Arrange the teams", "Swap two people")
    form = page.get_by_role("form", name="Swap two people")
    for field, name in zip(form.get_by_role("combobox").all(), ("Mum", "Sam"), strict=True):
        field.select_option(label=name)
    form.get_by_role("button").click()
    expect(page.locator("#scores")).to_contain_text("Sam & Dad")
    assert party.view()["state"]["teams"] == {"red": ["Sam", "Dad"], "blue": ["Mum", "Ellie"]}
