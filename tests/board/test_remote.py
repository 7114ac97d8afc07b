"""Both games to the end on three phones, at each size. guests.py says what every step checks."""

import pytest
from playwright.sync_api import expect

from tests.board.guests import SIZES, Guests, key
from voicecompanion.games import GAMES

HOME_NETWORK = "0.0.0.0:0"
LINES = [
    "Your grandmother drove a faster submarine than this rusty old bucket of bolts!",
    "The harbour belongs to whoever holds the lighthouse.",
    "Bring seventeen biscuits and a very long ladder!",
    "Somebody has stolen the purple trombone from the embassy!",
    "The piano is sinking into the swamp!",
    "I never trusted a man with two umbrellas.",
]


@pytest.fixture(params=SIZES)
def gather(request, start, visit):
    def gather(*arguments, **options):
        guests = Guests(start(*arguments, board=HOME_NETWORK, **options), visit, request.param)
        guests.arrive("Ann")
        return guests

    return gather


def test_body_party(gather):
    guests = gather(settings="[body_party]\ntarget = 2\ncountdown_seconds = 30")
    guests.tap("Ann", "Play Body Party")
    guests.arrive("Bob")
    guests.say("Dan is joining")
    guests.arrive("cat")
    guests.say("Eve is joining")
    guests.tap("Bob", "Arrange the teams", "Mix up the teams")
    guests.say("put Ann with Dan", "put Bob with Eve")
    ours = next(colour for colour, team in guests.state["teams"].items() if "Ann" in team)
    guests.tap("Ann", "We start")
    expect(key(guests["Bob"], "Take it")).to_have_count(0)
    guests.tap("Ann", "Take it")
    expect(guests["Bob"].locator(".faces")).to_be_in_viewport(ratio=1)
    guests.tap("Ann", "We have one")
    guests.together(Bob="Refuse it", Ann="We dropped an old card")
    guests.tap("Cat", "Step in", "Cat steps in for Eve")
    guests.tap("Cat", "We have one")
    guests.say("Fay is joining")
    for held in ("one", "two"):
        guests.tap("Ann", "Take it")
        guests.tap("Ann", f"We have {held}")
        guests.tap("Bob", "Take it")
        guests.tap("Cat", "We dropped the new card")
    assert guests.state["winner"] == ours
    for phone in guests.phones.values():
        expect(phone.locator("#headline")).to_contain_text(f"{ours.title()} wins!")
        expect(phone.locator(".names")).to_have_text("Ann and Dan")
        expect(key(phone, "Play Body Count")).to_be_in_viewport(ratio=1)
    guests.tap("Bob", "Play again")
    guests.tap("Ann", "Ann referees")
    guests.tap("Bob", "Tap for somebody else", "I choose Bob")  # for Fay
    assert guests.phases >= set(GAMES["body-party"].flow.phases)
    guests.tap("Cat", "More", "Quit the game")
    guests.tap("Cat", "Yes")
    expect(guests["Bob"].locator(".champions")).to_be_in_viewport(ratio=1)


def test_body_count_by_the_rulebook(gather):
    cards = 'creative_kill_cards = ["5", "7 bumping"]'
    guests = gather("body-count", settings=f"[body_count]\ncentre_spaces = 1\n{cards}")
    guests.arrive("Bob")
    guests.tap("Bob", "I've seen it")
    guests.tap("Ann", "That's everyone")
    guests["Ann"].locator("#pad input").fill("4")
    guests.tap("Bob", "Predict", typing=30)
    guests.tap("Ann", "Predict")
    guests.tap("Bob", "Start the movie")
    kill = guests.aim(guests["Ann"], "One kill")
    guests.arrive("Cat")
    expect(guests["Cat"].locator("#headline")).to_contain_text("Make your prediction")
    guests.tap("Cat", "Predict", typing=20)
    guests.together(Ann="One kill", Bob="One kill", Cat="One kill")
    guests.tap("Cat", "That was another")
    guests.say("/wait 600")
    guests.tap("Bob", "Creative kill")
    guests.tap("Cat", "Squealer", "Bob squealed")
    guests.say("/wait 600", "three kills")
    guests.tap("Cat", "More", "I dispute that")
    guests.together(Ann="For", Bob="Against")
    expect(guests["Ann"].locator(".vote")).to_have_text(
        "Do kills 4 to 6 count?1 for, 1 against. Waiting for Cat."
    )
    expect(key(guests["Ann"], "For")).to_have_attribute("aria-pressed", "true")
    guests.tap("Cat", "For")
    guests.tap("Ann", "More", "Correct a kill", "Kills 4 to 6", "Strike it")
    guests.say("/wait 2400")
    guests.tap("Ann", "One kill")
    assert guests.aim(guests["Ann"], "One kill") == kill
    assert guests["Ann"].evaluate("buzzes.at(-1)") >= 50
    guests.tap("Bob", "Start the intermission")
    guests.tap("Bob", "I'm done")
    guests.tap("Ann", "More", "Restart the movie")
    guests.tap("Cat", "No")
    guests.tap("Cat", "I'm done")
    guests.tap("Ann", "I'm done")
    guests.tap("Ann", "Restart the movie")
    guests.tap("Cat", "More", "The movie is over")
    guests.tap("Cat", "Yes")

    assert (guests.state["count"], guests.state["turn"]) == (4, "blue")
    guests.together(Bob="That's my answer", Ann="I challenge")
    guests.tap("Bob", "I stand by it")
    guests.tap("Cat", "Start the search")
    guests.tap("Cat", "Take a vote")
    guests.together(Ann="Against", Bob="For", Cat="For")
    guests.tap("Bob", "Draw a card")
    guests.tap("Cat", "No such incident")
    guests.tap("Ann", "New question")
    guests.tap("Cat", "I pass")
    guests.together(Ann="That's my answer", Bob="We accept")
    guests.tap("Ann", "Move one")
    guests.tap("Bob", "I pass")
    guests.tap("Cat", "I pass")
    guests.tap("Cat", "Choose the question", "Ask question two")
    guests.tap("Bob", "We accept")
    for phone in guests.phones.values():
        expect(phone.locator("#headline")).to_contain_text("Ann wins!")
        expect(key(phone, "Play Body Party")).to_be_in_viewport(ratio=1)
    timed_or_boxed = {"everyone", "results", "reading"}
    assert guests.phases >= set(GAMES["body-count"].flow.phases) - timed_or_boxed


def test_the_timed_quiz(gather, tmp_path):
    cues = (
        f"{n}\n00:{8 * n:02}:00,000 --> 00:{8 * n:02}:03,000\n{['MARA', 'OSRIC'][n % 2]}: {line}\n"
        for n, line in enumerate(LINES, 1)
    )
    (subtitles := tmp_path / "film.srt").write_text("\n".join(cues))
    guests = gather("body-count", "--players", "Ann,Bob,Cat,Dan", "--subtitles", subtitles)
    guests.arrive("Bob")
    guests.arrive("Cat")
    guests.party.type("nobody", "10", "20", "30", "200", "a three minute quiz", "start the movie")
    guests.party.type("/wait 300", "two kills", "Bob squealed", "/wait 2700", "nine creative kills")
    guests.say("the movie is over", "yes")
    expect(guests["Bob"].locator("#limit")).to_have_text("3:00 left")
    guests.tap("Bob", "More", "The quiz", "Add five minutes to the quiz")
    expect(guests["Cat"].locator("#limit")).to_have_text("8:00 left")

    for_everyone = 0
    while (state := guests.state)["phase"] != "over":
        if state["phase"] == "everyone":
            for_everyone += 1
            answer_together(guests)
        elif state["phase"] == "results":
            assert set(state["answers"]["given"]) == {"red", "blue", "green"}
            expect(guests["Ann"].locator(".truth")).to_be_in_viewport(ratio=1)
            guests.tap("Cat", "Next question")
        else:
            guests.tap("Ann" if state["turn"] != "red" else "Bob", "We accept")
    assert for_everyone >= 8


def answer_together(guests):
    if guests["Ann"].locator("#pad input").count():
        for number, phone in enumerate(guests.phones.values(), 2):
            phone.locator("#pad input").fill(str(number))
        guests.together(Ann="Answer", Bob="Answer", Cat="Answer")
        expect(guests["Cat"].locator("#pad")).to_contain_text("You said 4")
    else:
        first, *_, last = guests["Ann"].locator("#pad button").all_text_contents()
        guests.together(Ann=first, Bob=last, Cat=last)
        expect(key(guests["Bob"], last)).to_have_attribute("aria-pressed", "true")
    for name, phone in guests.phones.items():
        guests.photograph(phone, f"answered {name}")
    guests.say("I pass")  # Dan, who has no phone


def test_a_printed_question(gather):
    guests = gather("body-count", "--players", "Ann,Bob", "--box")
    guests.arrive("Bob")
    guests.say("nobody", "3", "9", "start the movie", "early intermission")
    guests.tap("Bob", "Move", typing=2)
    guests.say("restart the movie", "the movie is over", "yes")
    guests.tap("Ann", "Start the timer")
    guests.tap("Bob", "We accept")
    guests.tap("Ann", "Play a card", "Play a card", "Play a card", typing=2)
    assert guests.state["ring"] == {"red": 1, "blue": 2}
