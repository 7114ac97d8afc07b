"""Buttons, as the referee sees them."""

import pytest

from tests.scenes import Scene, film, party, quiz
from voicecompanion.grammar import Intent


def button(scene, label):
    return next(b for b in scene.referee.view()["buttons"] if b["label"] == label)


def tap(scene, pressed, phone="a", **blanks):
    intent = Intent(pressed["intent"], pressed["slots"] | blanks)
    return scene.referee.tap(intent, pressed["ticket"], phone)


def test_an_outdated_tap_cannot_act_on_the_next_turn():
    scene = party()
    take = button(scene, "Take it")
    scene.say("take it", "one")
    assert not tap(scene, take).ok
    assert (scene["turn"], scene["phase"]) == ("blue", "offer")


def test_a_late_tap_is_told_to_its_phone_alone():
    scene = party()
    take = button(scene, "Take it")
    assert tap(scene, take, "a").ok
    before = scene.referee.view()
    late = tap(scene, take, "b")
    assert (late.ok, late.lines, late.cue) == (False, (), None)
    assert "already settled" in late.aside[0]
    assert scene.referee.view() == before


def test_a_tap_outlives_changes_that_leave_its_meaning_alone():
    scene = Scene("body-count", ["Ann", "Bob", "Cat"])
    seen = [button(scene, f"{name} has seen it") for name in ("Ann", "Bob", "Cat")]
    assert all(tap(scene, each, each["label"]).ok for each in seen)
    scene.say("that's everyone")
    guesses = {name: button(scene, f"Predict for {name}") for name in ("Cat", "Ann", "Bob")}
    assert all(tap(scene, each, name, number=ord(name[0])).ok for name, each in guesses.items())
    assert scene["predictions"] == {"red": 65, "blue": 66, "green": 67}
    assert [each["whose"] for each in guesses.values()] == [["Cat"], ["Ann"], ["Bob"]]


def test_a_dispute_aimed_at_one_kill_is_not_of_the_next():
    scene = film(10, 20)
    scene.say("one kill")
    dispute = button(scene, "I dispute that")
    scene.say("three kills")
    assert not tap(scene, dispute).ok


def test_a_question_is_asked_once_however_many_tap_for_it():
    scene = film(10, 20)
    over = button(scene, "The movie is over")
    assert tap(scene, over, "a").ok
    yes = button(scene, "Yes")
    assert not tap(scene, over, "b").ok
    assert tap(scene, yes, "a").ok


def test_a_tap_from_before_a_restart_is_asked_for_again():
    kill = button(film(10, 20), "One kill")
    assert "Tap again" in tap(film(10, 20), kill).aside[0]


@pytest.mark.parametrize(
    ("names", "cause"),
    [("   ", "Nothing was typed"), ("a" * 1001, "At most"), ("Ann, Ann", "Two people")],
    ids=["spaces", "long", "twice"],
)
def test_a_form_that_is_refused_is_given_the_cause(names, cause):
    scene = Scene("body-count", None)
    assert cause in tap(scene, button(scene, "Play with names"), names=names).aside[0]


def test_two_people_tapping_undo_take_back_one_change():
    scene = film(10, 20)
    scene.say("one kill", "one kill")
    undo = button(scene, "Undo")
    assert [tap(scene, undo, phone).ok for phone in "ab"] == [True, False]


@pytest.mark.parametrize("number", ["5", True, 1000, 10**30])
def test_a_blank_takes_only_what_fits(number):
    scene = Scene("body-count", 2)
    scene.say("nobody")
    assert not tap(scene, button(scene, "Predict"), number=number).ok
    assert tap(scene, button(scene, "Predict"), number=5).heard == "I predict five"


def test_what_is_not_on_offer_cannot_be_tapped():
    scene = film(10, 20)
    assert not tap(scene, button(scene, "The movie is over"), confirmed=True).ok


def test_a_button_is_labelled_by_the_sentence_that_is_made_for_it():
    scene = party(countdown_seconds=30)
    assert scene.press("No countdown") == "No countdown."


def test_the_other_game_is_offered_at_the_end():
    scene = party(target=1)
    assert "or play Body Count" in scene.say("take it", "one", "take it", "we dropped it")
    scene.press("Play Body Count")


@pytest.mark.parametrize(
    ("label", "meanwhile", "holds"),
    [
        ("Ann challenges", ["that's my answer"], True),
        ("We accept", ["that's my answer", "Cat is a child", "last round"], True),
        ("Ann challenges", ["no such incident"], False),
        ("We accept", ["new question"], False),
        ("I pass", ["I pass"], False),
        ("I pass", ["I pass", "I pass", "I pass"], False),
        ("Bob is leaving", ["I pass"], True),
        ("Bob is leaving", ["Gus replaces Bob"], False),
    ],
)
def test_a_tap_is_refused_only_if_its_meaning_has_changed(label, meanwhile, holds):
    scene = quiz(10, 30, 20, count=0, questions=["Who drove?", "Who sang?"])
    pressed = button(scene, label)
    scene.say(*meanwhile)
    assert tap(scene, pressed).ok == holds


def test_a_tap_asks_before_it_costs_anybody_their_turn():
    scene = film(10, 20)
    scene.say("early intermission", "I'm done")
    assert "Ann has yet to play cards" in scene.press("Restart the movie")
    assert scene["phase"] == "intermission"
    scene.say("yes", "undo", "I'm done")
    scene.press("Restart the movie")
    assert scene["phase"] == "second_half"


def test_going_back_to_the_full_quiz_asks_before_points_are_lost():
    scene = quiz(20, 21, count=20, quiz_minutes=15, centre_spaces=1)
    assert "Yes or no" in scene.press("The full quiz")
    scene.say("no", *["we accept"] * 4)
    assert "any points" in scene.asked("the full quiz")
    scene.say("yes")
    assert (scene["quiz_minutes"], scene["points"]) == (None, {"red": 0, "blue": 0})


def test_a_teams_moves_are_its_own_and_a_helper_steps_in_with_one_tap():
    scene = party(["Ann", "Bob", "Cat", "Dan", "Eve"])
    assert button(scene, "Take it")["whose"] == ["Ann", "Bob"]
    assert button(scene, "Eve steps in for Cat")["whose"] == ["Eve"]
    scene.press("Eve steps in for Cat")
    assert scene["teams"]["blue"] == ["Eve", "Dan"]
