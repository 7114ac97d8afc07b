"""G-10, G-19: own words do what was meant, draw a question, or are told that it can't be done."""

import random

import pytest

from tests.scenes import Scene, film, party, speech, turns
from voicecompanion.heard import Speech, Transcript

TABLE = ["Grandma", "Bob", "Cat", "Dan"]


def counting(*reports):
    """By default the count is five. There are 49 minutes to the break."""
    scene = film(10, 20, 30)
    scene.wait(660)
    scene.say(*reports or ["one kill"] * 5)
    return scene


def predicting():
    scene = Scene("body-count", ["Ann", "Bob", "Cat"])
    scene.say("nobody has seen it")
    return scene


def wedging():
    scene = party(TABLE, target=20)
    turns(scene, "hh hh hh")
    return scene


def minutes_left(scene):
    return scene.referee.view()["timer"]["left"] / 60


@pytest.mark.parametrize("reports", [["five kills"], ["one kill"] * 5])
@pytest.mark.parametrize(
    ("words", "count", "cards", "minutes"),
    [
        ("remove a kill", 4, 0, 49),
        ("one less kill", 4, 0, 49),
        ("strike kill three", 4, 0, 49),
        ("that's the sixth kill", 6, 0, 49),
        ("two shot and one stabbed", 8, 1, 49),
        ("two shot one stabbed", 8, 1, 49),
        ("one shot dead and one strangled", 7, 1, 49),
        ("two shot and two stabbed", 9, 1, 49),
        ("two dead, that's two", 7, 0, 49),
        ("the third guy is alive, remove him", 4, 0, 49),
        ("set the volume to three", 5, 0, 49),
        ("add five minutes to the timer", 5, 0, 54),
        ("take five minutes off the timer", 5, 0, 44),
        ("add two and a half minutes to the timer", 5, 0, 51.5),
        ("push the break back ten minutes", 5, 0, 59),
        ("intermission in one point five hours", 5, 0, 90),
        ("the film is hundred and ten minutes long", 5, 0, 55 - 11),
    ],
)
def test_what_was_meant_is_done(reports, words, count, cards, minutes):
    scene = counting(*reports)
    scene.say(words)
    assert (scene["count"], minutes_left(scene)) == (count, minutes)
    assert [len(hand) for hand in scene["hands"].values()] == [cards] * 3
    assert scene.reply.volume == (-5 if "volume" in words else 0)


def test_a_prediction_is_read_whole():
    scene = predicting()
    assert "off the ring" in scene.refused("I predict one million")
    for words in ("I predict ninty five", "I predict five five", "I predict forty or fifty"):
        assert not scene.attempt(words).ok
    scene.say("I predict fourty five")
    assert scene["predictions"] == {"red": 45, "blue": None, "green": None}


def test_a_correction_with_no_subject_is_of_the_latest_report():
    scene = counting("twelve kills")
    scene.wait(300)
    assert scene.say("six kills", "actually it was four") == "Four, not six, to make sixteen."


def test_a_persons_need_that_has_no_command_is_answered_with_what_can_be_done():
    scene = wedging()
    said = scene.refused("Grandma has to stay sitting down")
    assert said.startswith("I can't do that. I can leave out body parts for one person.")


@pytest.mark.parametrize("words", ["turn the film down", "double the count", "give Bob a card"])
def test_a_wish_that_has_no_command_changes_nothing(words):
    scene = counting()
    assert scene.refused(words).startswith("I can't do that")
    assert (scene.reply.volume, scene.referee.view()["question"]) == (0, None)


def test_parts_are_left_out_for_the_person_who_is_named():
    scene = wedging()
    scene.say("leave out the foot, knee and leg for Grandma")
    assert (scene["left_out"], scene["limits"]) == ([], {"Grandma": ["foot", "knee", "leg"]})


def test_a_question_about_several_parts_is_settled_by_one_yes():
    scene = wedging()
    scene.referee.hear(speech("leave out the foot, knee and leg for Grandma", 0.6))
    assert scene["limits"] == {}
    scene.say("yes")
    assert scene["limits"] == {"Grandma": ["foot", "knee", "leg"]}


@pytest.mark.parametrize(
    "words",
    [
        "two kills in about seven",
        "add three kills for ten minutes",
        "two kills for Bob",
        "add three kills but not yet",
        "add two xylophones",
        "one less bad guy",
        "set the timer to ten minutes or fifteen",
    ],
)
def test_a_guess_that_leaves_something_unused_is_not_obeyed(words):
    scene = counting()
    scene.attempt(words)
    assert (scene["count"], minutes_left(scene)) == (5, 49)


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("knock one off the tally", "Take one off, to make four?"),
        ("get rid of the second kill", "Strike kill two, to make four?"),
        ("make the total nine", "Add four, to make nine?"),
        ("extend the timer by five minutes", "Put the break off by five minutes, to leave fifty"),
        ("put your volume on three", "Set my volume to three?"),
    ],
)
def test_a_question_names_the_effect_and_a_yes_has_it(words, question):
    asked, told = counting(), counting()
    assert asked.referee.hear(speech(words, 0.6)).said[0].startswith(question)
    assert asked.say("yes") == told.say(words)
    assert asked.referee.state() == told.referee.state()


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (lambda: Scene(), "fire up body party"),
        (lambda: Scene(), "we'd like to learn body count"),
        (wedging, "Cat has to head off"),
        (counting, "say goodbye to Bob"),
        (counting, "Zed is taking Bob's place"),
        (lambda: Scene("body-count", TABLE), "it's just the three of us"),
    ],
)
def test_no_guess_removes_a_person_or_starts_a_game_without_a_yes(start, words):
    scene = start()
    before = scene.referee.state()
    scene.attempt(words)
    assert scene.referee.state() == before
    scene.say("yes")
    assert scene.referee.state() != before


def test_a_guess_that_would_take_a_yes_but_is_not_allowed_gets_the_reason():
    assert "in the middle of Body Count" in counting().refused("fire up body party")


def test_words_that_say_to_take_something_off_never_undo_a_removal():
    scene = counting()
    scene.say("remove a kill")
    scene.attempt("take that one off")
    assert scene["count"] <= 4


def test_a_command_is_taken_back_if_its_speaker_goes_on_to_say_the_opposite():
    scene = counting()
    scene.hear("two kills", began=661)
    scene.referee.hear(speech("two kills too many", follows=True))
    assert scene["count"] == 3


def test_an_afterthought_is_obeyed_though_many_faint_readings_spell_it_otherwise():
    scene = counting()
    scene.hear("two kills", began=661)
    faint = [Transcript(f"two kills and Bob squealed {'d' * n}", 0.03) for n in range(1, 13)]
    readings = (Transcript("two kills and Bob squealed", 0.6), *faint)
    scene.referee.hear(Speech(readings, 661, 663, follows=True))
    assert (scene["count"], scene["squealer"]) == (7, "blue")


LESS = """
    remove {amount} from {it}; remove {amount}; strike {amount}; strike {amount} from {it}
    take {amount} off {it}; {amount} off; knock {amount} off; {amount} less; {amount} less on {it}
    make {it} {amount} less; {it} needs {amount} less; {amount} fewer; {it} minus {amount}
    {amount} should come off {it}; I want {amount} removed; {amount} to strike; less, by {amount}
"""
MORE = """
    add {amount} to {it}; add {amount}; {amount} more; {amount} more on {it}; {it} plus {amount}
    make {it} {amount} more; {it} needs {amount} more; another {amount}; raise {it} by {amount}
    increase {it} by {amount}; {amount} to add; an extra {amount} for {it}; more, by {amount}
"""
NUMBERS = ["one", "two", "3", "four", "seven", "nine", "12", "twenty", "sixty"]
QUANTITIES = {
    "count": (counting, ["the count", "the total"], ["", "kills", "deaths"], lambda s: s["count"]),
    "timer": (counting, ["the timer", "the clock"], ["minutes", "seconds"], minutes_left),
    "volume": (
        counting,
        ["the volume"],
        ["", "notches"],
        lambda s: s.referee._session.narrator.volume,
    ),
    "cards": (wedging, ["blue", "blue's total"], ["", "cards"], lambda s: s["held"]["blue"]),
    "prediction": (
        lambda: (scene := predicting()).say("20", "8", "30") and scene,
        ["Bob's prediction", "Bob's guess"],
        [""],
        lambda scene: scene["predictions"]["blue"],
    ),
}


@pytest.mark.parametrize("quantity", QUANTITIES)
@pytest.mark.parametrize(("frames", "way"), [(LESS, -1), (MORE, 1)], ids=["less", "more"])
def test_no_sentence_moves_its_quantity_the_other_way_even_after_a_yes(quantity, frames, way):
    start, names, units, measure = QUANTITIES[quantity]
    dice, frames, moved = random.Random(0), frames.strip().replace("\n", ";").split(";"), 0
    for frame in frames * 2:
        amount = f"{dice.choice(NUMBERS)} {dice.choice(units)}"
        words = dice.choice(["", "", "oh ", "can you ", "sorry, "]) + frame.strip()
        words = words.format(amount=amount, it=dice.choice(names)) + dice.choice(
            ["", "", " please"]
        )
        scene = start()
        before = measure(scene)
        scene.attempt(words)
        moved += measure(scene) != before
        scene.attempt("yes")
        assert (measure(scene) - before) * way >= 0, words
    assert moved >= 5
