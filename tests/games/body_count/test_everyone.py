"""BC-35: a question for everyone who has a phone, and for the rest aloud."""

import json

import pytest

from testkit.quiz_table import QuizTable
from tests.games.body_count.test_film_questions import CAPTIONS
from tests.games.body_count.test_timed_quiz import BLOODIEST, logged_quiz
from tests.scenes import film
from voicecompanion.captions.study import study
from voicecompanion.engine.film import Seen
from voicecompanion.games.body_count.questions import film_questions
from voicecompanion.grammar import Intent

BEFORE_THE_BREAK = "How many died before the intermission?"  # twenty


def asking(question, *phones):
    scene = logged_quiz(*phones)
    while scene["question"] != question:
        if scene["phase"] == "everyone":
            scene.press_for("Ann", number=999)
            scene.wait(scene.referee.view()["timer"]["left"])
        else:
            scene.say("next question" if scene["phase"] == "results" else "I pass")
    assert scene["phase"] == "everyone"
    return scene


def moved(scene, ring):
    return [colour for colour, space in scene["ring"].items() if space != ring[colour]]


def test_bc_35_answers_are_secret_until_all_are_in_and_everybody_who_is_right_moves():
    scene = asking(BEFORE_THE_BREAK, "Ann", "Bob", "Cat")
    ring, turn, hands = scene["ring"], scene["turn"], scene["hands"]
    for name, number in (("Ann", 23), ("Bob", 20), ("Bob", 777)):
        reply = scene.press_for(name, number=number)
        assert (reply.heard, reply.lines, reply.interrupts) == (None, (), False)
    view = scene.referee.view()
    assert view["state"]["answers"]["answered"] == ["red", "blue"]
    shown = json.dumps([view["state"], view["said"], view["heard"], view["hints"]])
    shown += json.dumps([button["detail"] for button in view["buttons"]])
    assert "777" not in shown
    assert "seventy" not in shown
    scene.press_for("Cat", number=17)
    assert scene.said == "It was twenty. Ann and Cat move."
    assert scene["answers"]["given"] == {"red": "23", "blue": "777", "green": "17"}
    assert (scene["answers"]["truth"], moved(scene, ring)) == (["20"], ["red", "green"])
    assert "Cat's answer" in scene.say("undo")
    assert (scene["ring"], scene["answers"]["given"]) == (ring, {})
    scene.say("redo")
    scene.wait(5)
    assert (scene["turn"], scene["hands"]) == (turn, hands)
    assert scene["phase"] != "results"


def test_bc_35_those_with_no_phone_answer_aloud_in_turn():
    scene = asking(BLOODIEST, "Bob")
    assert "Aloud, Ann first, and then Cat." in scene.said
    assert "for everyone" in scene.say("whose turn is it")
    assert scene.needs_no_wake_word("the middle")
    assert scene.say("the middle") == "Ann says the middle. Cat?"
    assert scene.say("Ann says the beginning") == "Ann says the beginning."
    scene.say("I pass")
    assert not scene.needs_no_wake_word("the middle")  # it could only be Bob, thinking aloud
    scene.press_for("Bob", "The end")
    assert scene["answers"]["right"] == ["red"]


def test_bc_35_the_nearest_number_counts_when_none_is_close():
    scene = asking(BEFORE_THE_BREAK, "Ann", "Bob", "Cat")
    scene.say("Ann says two", "Bob says forty")
    scene.wait(30)
    assert scene["answers"]["right"] == ["red"]


def test_bc_35_an_answer_holds_whatever_the_others_do_but_not_for_the_next_question():
    scene = asking(BEFORE_THE_BREAK, "Ann", "Bob", "Cat")
    (ticket,) = (
        b["ticket"] for b in scene.referee.view()["buttons"] if b["slots"] == {"by": "red"}
    )
    answer = Intent("says", {"by": "red", "number": 20})
    scene.say("Bob says three", "give us five more minutes")
    assert scene.referee.tap(answer, ticket, "a").ok
    scene.say("Cat is leaving")
    while scene["phase"] != "everyone":
        scene.say("next question" if scene["phase"] == "results" else "I pass")
    assert not scene.referee.tap(answer, ticket, "a").ok


def test_bc_35_two_questions_that_nobody_answers_pause_the_game():
    scene = asking(BLOODIEST, "Ann")
    scene.wait(300)
    assert scene.referee.view()["paused"]


def test_bc_35_the_films_lines_are_judged_too(monkeypatch):
    make, seen = film_questions.make, Seen(((0, 9999),), study(CAPTIONS))
    monkeypatch.setattr(film_questions, "make", lambda _, *rest: make(seen, *rest))
    scene, kinds = film(10, 20, quiz_minutes=15), set()
    scene.take_up_phones("Ann", "Bob")
    scene.say("the movie is over", "yes")
    while not scene["winners"]:
        if question := scene.game.state.film_question:
            kinds.add(question.kind)
            wrong = next(each for each in question.choices if each != question.right)
            for name, choice in (("Ann", question.right), ("Bob", wrong)):
                scene.press_for(name, choice[0].upper() + choice[1:])
            assert scene["answers"]["right"] == ["red"]
            assert question.answer in scene.said
        scene.say("next question" if scene["phase"] == "results" else "I pass")
    assert {"bang", "finish", "name"} <= kinds


@pytest.mark.parametrize(("phones", "minutes"), [((), 15), (("Ann", "Bob"), 0)])
def test_bc_35_no_phones_and_the_rulebooks_quiz_go_turn_by_turn(phones, minutes):
    scene = film(10, 20, quiz_minutes=minutes)
    scene.take_up_phones(*phones)
    scene.say("one kill", "two kills", "the movie is over", "yes", *["I pass"] * 20)
    assert scene["phase"] == "answering"


def test_bc_35_a_phone_that_is_taken_up_in_mid_quiz_counts_from_the_next_turn():
    scene = logged_quiz()
    scene.take_up_phones("Cat")
    scene.say("I pass")
    assert scene["answers"]["aloud"] == ["red", "blue"]


@pytest.mark.parametrize(("players", "minutes"), [(2, 5), (6, 5), (8, 10), (6, 15), (3, 30)])
def test_bc_35_it_still_ends_on_time_with_as_many_turns_each(players, minutes):
    result = QuizTable(players, minutes, 1, phones=True).play()
    assert result.seconds / 60 == pytest.approx(minutes, rel=0.2)
    assert result.for_all >= 4
    assert (result.questions - result.for_all) % players == 0
