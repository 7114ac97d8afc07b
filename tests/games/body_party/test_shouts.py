"""What a team with no hand free shouts (BP-20)."""

from functools import reduce

import pytest

from tests.scenes import Scene, party, speech, turns
from voicecompanion.games.body_party.cards import FRENCH
from voicecompanion.grammar import Position


def shout(scene, words):
    assert scene.needs_no_wake_word(words)
    return scene.referee.hear(speech(words, bare=True))


@pytest.mark.parametrize(
    ("shouted", "plain"),
    [
        (["yes"], ["take it"]),
        (["no"], ["refuse it"]),
        (["yes", "done"], ["take it", "got it"]),
        (["no", "it's in"], ["refuse it", "got it"]),
        (["yes", "yes, one"], ["take it", "one"]),
        (["yes", "oops"], ["take it", "we dropped the new card"]),
        (["yes", "it fell"], ["take it", "we dropped the new card"]),
    ],
)
def test_bp_20_a_shout_answers_the_card_or_the_placing(shouted, plain):
    scene, model = party(), party()
    assert all(shout(scene, words).ok for words in shouted)
    model.say(*plain)
    assert scene.referee.state() == model.referee.state()


def test_bp_20_a_shout_is_not_listened_for_at_any_other_moment():
    scene = Scene("body-party", 4)
    assert not any(map(scene.needs_no_wake_word, ["yes", "no", "done", "oops"]))
    scene.say("red starts")
    assert not any(map(scene.needs_no_wake_word, ["done", "it's in", "oops", "yes, one"]))
    scene.say("take it")
    assert not any(map(scene.needs_no_wake_word, ["yes", "no"]))


def test_bp_20_a_question_comes_first():
    scene = party()
    scene.say("quit the game", "no")
    assert scene["phase"] == "offer"
    turns(scene, "hh")
    assert "new or old" in scene.say("yes", "oops")
    assert "Who's right" in scene.say("old", "yes, four") or "Which is right" in scene.said


@pytest.mark.parametrize(
    ("before", "words", "plain"),
    [
        ([], "no, we'll take it", ["take it"]),
        ([], "yes, what's the score", []),
        (["take it"], "oops, red dropped an old card", ["red dropped an old card"]),
    ],
)
def test_bp_20_a_shout_that_opens_a_sentence_is_no_command(before, words, plain):
    scene, model = party(), party()
    for each in (scene, model):
        turns(each, "hhhh")
        each.say(*before)
    scene.attempt(words)
    if not scene.referee.view()["question"]:
        model.say(*plain)
    assert scene.referee.state() == model.referee.state()


def test_bp_20_every_face_is_explained():
    scene = party(cards=["elbow/nape"])
    assert shout(scene, "what's a nape").said == ["The nape is the back of your neck."]
    assert all(face in scene.say(f"where is the {face}") for face in FRENCH)
    assert "your own deck" in scene.say("what is an elbow")


@pytest.mark.parametrize("words", ["wow", "oh no", "Bob"])
def test_bp_20_an_exclamation_is_listened_for_and_means_nothing(words):
    grammar = party(["Ann", "Bob", "Cat", "Dan"]).referee.grammar().bare
    assert reduce(Position.after, words.split(), grammar.start).readings()
    assert grammar.read(words) == grammar.parse(words) == []
