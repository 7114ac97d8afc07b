"""A phone that is somebody's, and what a phone is told."""

import pytest
from playwright.sync_api import expect

from testkit.board.board_party import FILM, TO_THE_FILM

SMALL = {"width": 320, "height": 568}


def key(page, label):
    return page.get_by_role("button", name=label, exact=True)


@pytest.fixture
def phone_of(visit):
    def phone_of(party, name):
        def count_buzzes(page):
            page.add_init_script("buzzes = 0; navigator.vibrate = it => buzzes += it.length > 1")

        page = visit(party.url, before=count_buzzes)
        page.get_by_label("Whose phone this is").select_option(name)
        return page

    return phone_of


def test_a_phone_leads_with_what_is_its_owners_and_buzzes_for_their_turn(start, phone_of):
    party = start(*FILM, settings='[body_count]\ncreative_kill_cards = ["7"]')
    party.type("nobody")
    bob = phone_of(party, "Bob")
    expect(bob.locator(".moves > *").first).to_contain_text("Predict for Bob")
    assert bob.evaluate("buzzes") == 0
    party.type("3")
    expect(bob.locator("#own")).to_have_text("Your turn")
    assert bob.evaluate("buzzes") == 1
    party.type("9", "start the movie", "creative kill")
    bob.reload()
    expect(bob.locator("#own > *")).to_have_text(["Cards 7", "You said 9"])
    party.type("the movie is over", "yes")
    ann = phone_of(party, "Ann")
    expect(key(bob, "I pass")).to_be_visible()
    expect(key(ann, "Ann challenges")).to_be_visible()
    expect(key(bob, "Ann challenges")).to_be_hidden()
    expect(key(ann, "I pass")).to_be_hidden()
    ann.get_by_text("For somebody else").click()
    expect(key(ann, "I pass")).to_be_visible()


def test_votes_are_cast_and_counted_by_phone(start, phone_of):
    party = start("body-count", "--players", "Ann,Bob,Cat")
    party.type("nobody", "3", "9", "5", "start the movie", "two kills", "one kill")
    phones = {name: phone_of(party, name) for name in ("Ann", "Bob", "Cat")}
    party.type("I dispute that")
    expect(key(phones["Ann"], "Ann votes for")).to_contain_text("count kill 3")
    expect(key(phones["Ann"], "Ann votes against")).to_be_in_viewport()
    key(phones["Ann"], "Ann votes for").click()
    key(phones["Bob"], "Bob votes against").click()
    expect(phones["Cat"].locator("#title")).to_contain_text("1 for, 1 against")
    key(phones["Cat"], "Cat votes against").click()
    expect(phones["Ann"].locator(".tally b")).to_have_text("2")


def test_an_earlier_kill_is_struck_from_a_list(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM, "creative kill", "three kills")
    phone = visit(party.url, SMALL)
    for drawer in ("More", "Correct a kill"):
        phone.get_by_text(drawer, exact=True).click()
    reports = phone.get_by_role("form", name="Strike it").get_by_role("combobox")
    reports.select_option(label="Kill 1, creative")
    party.type("one kill")  # which must not move the choice
    expect(reports.get_by_role("option")).to_have_text(
        ["Choose", "Kill 5", "Kills 2 to 4", "Kill 1, creative"]
    )
    key(phone, "Strike it").click()
    expect(phone.locator(".tally b")).to_have_text("4")
    assert party.type("what's the count")["state"]["hands"] == {"red": [], "blue": []}
    expect(reports).to_have_value("")


def test_the_host_renames_one_person_while_play_goes_on_and_says_which_card_fell(start, visit):
    party = start("body-party", "--players", "Ann,Bob,Cat,Dan")
    party.type("red starts", *["take it", "got it"] * 3)
    phone = visit(party.url)
    for drawer in ("More", "Change a name"):
        phone.get_by_text(drawer, exact=True).click()
    phone.get_by_role("form", name="Rename Bob").get_by_label("Name").fill("Rob")
    held = party.type("take it", "got it")["state"]["cards"]["red"]
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Red")
    key(phone, "Rename Bob").click()
    expect(phone.locator(".roster > [data-colour=red]")).to_contain_text("Ann & Rob")

    key(phone, "Red dropped an old card").click()
    expect(phone.locator(".roster > [data-colour=red] .wedged")).to_have_text("?")
    phone.get_by_text("Which card fell?").click()
    phone.locator("[data-intent=fell]").first.click()
    expect(phone.locator(".roster > [data-colour=red] .wedged")).to_contain_text(held[1][0])


def test_a_question_comes_into_view(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    phone = visit(party.url, SMALL)
    phone.get_by_text("More", exact=True).click()
    key(phone, "Quit the game").click()
    expect(phone.get_by_role("heading", name="Abandon this game?")).to_be_in_viewport(ratio=1)
    expect(key(phone, "No")).to_be_in_viewport(ratio=1)


def test_an_error_names_its_cause_in_its_form_and_goes_at_the_next_success(start, visit):
    phone = visit(start("body-count").url, SMALL)
    form = phone.get_by_role("form", name="Play with names")
    form.get_by_label("Names").fill("   ")
    key(phone, "Play with names").click()
    expect(form.get_by_role("alert")).to_contain_text("Nothing was typed")
    expect(form.get_by_role("alert")).to_be_in_viewport(ratio=1)
    form.get_by_label("Names").fill("Ida, Jon and Max")
    key(phone, "Play with names").click()
    expect(phone.locator(".roster > li")).to_have_count(3)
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


def test_two_quick_taps_on_one_phone_are_two_fallen_cards(start, visit):
    party = start("body-party", "--players", "4")
    party.type("red starts", *["take it", "got it"] * 6)
    phone = visit(party.url)
    for left in (2, 1):
        key(phone, "Blue dropped an old card").click()
        expect(phone.locator("#said")).to_contain_text(["one", "two"][left - 1])
    assert party.type("what's the score")["state"]["held"] == {"red": 3, "blue": 1}


def test_a_phone_stays_its_owners_through_a_rename_and_into_the_next_game(start, phone_of):
    party = start("body-count", "--players", "Ann,Bob,Cat")
    bob = phone_of(party, "Bob")
    party.type("Bob is spelt Rob", "Ann is called Bob", "quit the game", "yes", "play body party")
    bob.reload()
    expect(bob.get_by_label("Whose phone this is")).to_have_value("Rob")
    expect(bob.locator("#own")).to_contain_text("Red holds 0")


def test_the_teams_are_arranged_on_a_phone(start, visit):
    party = start("body-party", "--players", "Mum,Dad,Sam,Ellie")
    page = visit(party.url)
    page.get_by_text("Arrange the teams").click()
    form = page.get_by_role("form", name="Swap two people")
    for field, name in zip(form.get_by_role("combobox").all(), ("Mum", "Sam"), strict=True):
        field.select_option(label=name)
    form.get_by_role("button").click()
    expect(page.locator("#standings")).to_contain_text("Sam & Dad")
    assert party.view()["state"]["teams"] == {"red": ["Sam", "Dad"], "blue": ["Mum", "Ellie"]}
