"""What a guest can count on from the page, whatever the game."""

import re
from concurrent.futures import Future
from contextlib import closing

from playwright.sync_api import expect

from testkit.board.board_party import FILM, LAPTOP, TELEVISION, TO_THE_FILM
from tests.board.guests import press
from voicecompanion.board import Board
from voicecompanion.referee import Referee

LONG_NAMES = "Ann,Bartholomew Featherstonehaugh-Smythe III,Cat,Maximiliana Wolfe,Eve,Fay,Gus,Hal"


def test_a_half_filled_form_outlives_whatever_others_do(start, visit):
    party = start(*FILM)
    party.type("nobody")
    phone = visit(party.url)
    deaths = phone.get_by_label("Deaths")
    deaths.fill("4")
    party.type("Bob squealed")
    expect(phone.locator("#heard")).to_contain_text("Bob squealed")
    phone.keyboard.type("2\n")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Bob predicts")
    assert party.view()["state"]["predictions"] == {"red": 42, "blue": None}

    deaths.fill("7")
    party.type("undo")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Ann predicts")
    expect(deaths).to_have_value("7")


def test_the_keyboard_keeps_its_place_among_the_buttons(start, visit):
    party = start("body-party", "--players", "4")
    page = visit(party.url, LAPTOP)
    page.get_by_role("button", name="Choose who starts").press("Enter")
    page.get_by_role("button", name="Red starts").press("Enter")
    for label in ("Take it", "We have one"):
        expect(page.get_by_role("button", name=label)).to_be_visible()
        page.keyboard.press("Tab")
        expect(page.get_by_role("button", name=label)).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.locator("[aria-live]")).to_contain_text("we have one")


def test_a_tap_whose_answer_is_lost_is_sent_again_and_counts_once(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    phone, sent = visit(party.url), []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        if len(sent) > 1:
            return route.continue_()
        route.fetch()
        return route.abort()

    phone.route("**/tap", lose_the_first_answer)
    with phone.expect_response("**/tap") as answer:
        phone.get_by_role("button", name="One kill").click()
    assert answer.value.json()["ok"]
    assert sent == [sent[0]] * 2
    assert party.view()["state"]["count"] == 1


def test_a_phone_that_slept_catches_up(start, visit):
    party = start(*FILM)
    party.type(*TO_THE_FILM)
    asleep = []

    def through_a_line_that_can_go_dead(socket):
        born = len(asleep)
        socket.connect_to_server().on_message(lambda m: len(asleep) == born and socket.send(m))

    def with_its_timers_stopped(page):
        """Stops the timers, so that waking reconnects the page, and not the long silence."""
        page.add_init_script("window.setTimeout = () => 0")
        page.route_web_socket("**/view", through_a_line_that_can_go_dead)

    phone = visit(party.url, before=with_its_timers_stopped)
    expect(phone.locator(".tally b")).to_have_text("0")
    asleep.append(True)
    party.type("three kills")
    expect(phone.locator(".tally b")).to_have_text("0")
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.locator(".tally b")).to_have_text("3")


def test_a_page_says_when_the_referee_is_gone_and_finds_it_again(start, visit):
    first = start(*FILM)
    phone = visit(first.url)
    expect(phone).to_have_title("Body Count")
    first.close()
    expect(phone.get_by_role("alert")).to_contain_text("Lost touch")
    start("body-party", "--players", "4", board=str(first.port))
    expect(phone).to_have_title("Body Party")
    expect(phone.locator("#notice")).to_be_hidden()


def test_a_guest_joins_with_the_spoken_code_and_again_for_another_referee(start, visit):
    party = start(*FILM, board="0.0.0.0:0")
    said = " ".join(party.type("how do we join")["said"])
    code = re.search(r"code is ([\d ,]+)", said)[1].replace(",", "")
    phone = visit(f"http://127.0.0.1:{party.port}/")
    for guess in ("1", code):
        phone.get_by_label("Six-digit code").fill(guess)
        phone.get_by_role("button", name="Join").click()
        if guess != code:
            expect(phone.get_by_role("alert")).to_contain_text("not the code")
    press(phone, "Bob", "Nobody has seen it")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Make your prediction")
    press(phone, "More", "Invite a guest")
    expect(phone.get_by_role("img", name="QR code")).to_be_visible()

    party.close()
    start(*FILM, board=f"0.0.0.0:{party.port}")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Join the game")


def test_a_caption_too_long_for_the_television_rolls_to_its_end(start, visit):
    party = start("body-count", "--players", LONG_NAMES)
    party.type("nobody", "5", "999", *["5"] * 6, "start the movie", "blue squealed")
    party.type("the movie is over", "yes")
    room = visit(party.url + "#room", TELEVISION)
    expect(room.locator("#heard")).to_contain_text("yes")
    assert room.evaluate("said.scrollHeight > said.clientHeight + 10")
    room.wait_for_function("() => said.scrollTop + said.clientHeight >= said.scrollHeight - 2")


def test_names_and_questions_stay_text(start, visit, tmp_path):
    name, question = "<img src=x onerror=alert(1)>", "Is <b>this</b> &amp; <script>that</script>?"
    (tmp_path / "questions.txt").write_text(question)
    party = start(
        *("body-count", "--players", f"{name},Bob"),
        settings='[body_count]\nquestions = "../questions.txt"\n',
    )
    assert question in party.process.stderr.readline()
    party.type("nobody", "9", "3", "start the movie", "the movie is over", "yes")
    page = visit(party.url, LAPTOP)
    expect(page.locator(".question")).to_have_text(question)
    expect(page.locator(".who b").first).to_have_text(name)
    expect(page.locator("main img[src=x], main script, .question b")).to_have_count(0)
    expect(page.get_by_role("img", name="QR code")).to_be_hidden()


def test_eight_tokens_each_have_a_shape_and_a_place(start, visit):
    party = start("body-count", "--players", LONG_NAMES)
    party.type("nobody", "5", "999", *["5"] * 6, "start the movie")
    page = visit(party.url, LAPTOP)
    expect(page.locator(".ring .token")).to_have_count(8)
    shapes = page.locator(".ring .token path").evaluate_all(
        "paths => paths.map(path => path.getAttribute('d'))"
    )
    places = page.locator(".ring .token").evaluate_all(
        "tokens => tokens.map(token => token.getAttribute('transform'))"
    )
    assert len(set(shapes)) == len(set(places)) == 8


def test_a_game_with_no_drawing_gets_a_page_and_a_timer_that_runs(visit):
    pressed = []

    def take(intent, ticket, phone, made):
        pressed.append((intent.name, dict(intent.slots), ticket))
        answer = Future()
        answer.set_result(None)
        return answer

    view = Referee().view()
    view["state"] |= {"game": "charades", "phase": "acting", "turn": "blue", "round": 3}
    view["state"] |= {"box": False, "family": False, "points": {"red": 4, "blue": 7}}
    view["timer"] = {"name": "mime", "seconds": 7200, "left": 5400, "running": True}
    guess = {"label": "Guess", "intent": "guess", "slots": {"loud": True}, "ticket": "t"}
    blanks = [{"slot": "word", "label": "Word", "span": None}]
    view["buttons"] = [guess | {"blanks": blanks, "kind": "move", "minor": False, "whose": []}]
    with closing(Board("0", take)) as board:
        board.show(view | {"title": "Charades"})
        page = visit(board.invitation.link(), LAPTOP)
        expect(page.get_by_role("heading", level=1)).to_contain_text("Blue's turn")
        expect(page.locator("#figure")).to_have_text("Round3")
        expect(page.locator(".roster > [data-colour=blue]")).to_contain_text("Points7")
        left = page.locator("#timer-left").inner_text()
        expect(page.locator("#timer-left")).not_to_have_text(left)
        press(page, "Guess")
        page.get_by_label("Word").fill("giraffe")
        with page.expect_response("**/tap"):
            page.locator("form button").click()
    assert pressed == [("guess", {"loud": True, "word": "giraffe"}, "t")]
