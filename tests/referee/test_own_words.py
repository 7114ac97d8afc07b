"""Ordinary talk, through the real classifier."""

import subprocess
import sys

import pytest

from tests.scenes import Scene, film, party, quiz, speech, turns
from voicecompanion.referee import Intent
from voicecompanion.referee.interpret.dry_run import Doubt, DryRun, Heard


def counting(count=5):
    scene = film(10, 20, 30)
    scene.say(f"{count} kills")
    return scene


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("crikey that's half a dozen more dead", 11),
        ("well that guy's a goner", 6),
        ("Hey referee, we're on thirty-one in total", 31),
        ("three kills, referee", 8),
        ("two kills, no, three kills", 8),
        ("two kills no three", 8),
        ("that's two more dead, sorry, I mean four", 9),
        ("two kills, never mind", 5),
        ("two kills. Actually, scratch that.", 5),
        ("don't set the count to twelve", 5),
        ("don't take that back", 5),
        ("if he dies that's five", 5),
        ("I wish there were ten more kills", 5),
        ("a few kills", 5),
        ("minus three kills", 2),
    ],
)
def test_the_whole_sentence_counts(text, count):
    scene = counting()
    scene.attempt(text)
    assert scene["count"] == count


def test_two_commands_are_done_in_order_in_one_reply_and_undone_one_at_a_time():
    scene = counting()
    printed = scene.attempt("two kills and Bob squealed").as_json()
    assert (printed["ok"], printed["intent"], printed["slots"]) == (True, "kill", {"count": 2})
    assert printed["also"] == [{"intent": "squeal", "slots": {"colour": "blue"}}]
    assert (printed["state"]["count"], printed["state"]["squealer"]) == (7, "blue")
    assert scene.referee.view()["said"] == printed["said"]
    scene.say("undo")
    assert (scene["count"], scene["squealer"]) == (7, None)


def test_the_second_command_is_read_once_the_first_has_made_it_legal():
    scene = party()
    scene.say("we'll have that one and then we dropped the new card")
    assert (scene["turn"], scene["phase"]) == ("blue", "offer")


def test_a_second_command_in_everyday_words_is_not_swallowed_by_the_first():
    scene = Scene("body-count", 2)
    scene.say("nobody", "10", "20", "turn yourself up a bit and get the film going")
    assert (scene.reply.volume, scene["phase"]) == (1, "movie")


def test_one_thing_said_twice_over_counts_once():
    scene = counting()
    scene.say("man down, that's another one dead")
    assert scene["count"] == 6


def test_what_follows_a_question_is_not_dropped_in_silence():
    scene = counting()
    scene.say("the movie is over and two kills")
    assert (scene["count"], scene["phase"]) == (5, "movie")
    assert "tell me again" in scene.said


def test_one_thing_may_be_said_of_several_people():
    scene, plain = (Scene("body-count", ["Ann", "Bob", "Cat", "Dan"]) for _ in range(2))
    scene.say("Ann, Bob and Dan have watched it before")
    plain.say("Ann has seen it", "Bob has seen it", "Dan has seen it")
    assert scene.game.state.tokens == plain.game.state.tokens


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("set the timer to a quarter of an hour", 900),
        ("set the timer to an hour and a half", 5400),
        ("set a timer for twenty minutes", 1200),
        ("put two and a half minutes on the clock", 150),
    ],
)
def test_a_length_of_time_is_as_said(text, seconds):
    scene = counting()
    scene.say(text)
    assert scene.referee.view()["timer"]["left"] == seconds


@pytest.mark.parametrize(("answer", "count"), [("yes", 7), ("no", 5), ("yeah go on", 7)])
def test_words_that_were_not_clear_are_asked_about(answer, count):
    scene = counting()
    reply = scene.referee.hear(speech("Two more dead guards.", 0.6))
    assert (reply.ok, reply.said[0], scene["count"]) == (False, "Add two, to make seven?", 5)
    scene.say(answer)
    assert scene["count"] == count


def test_nothing_that_ends_a_game_is_done_on_a_guess():
    scene = party(target=2)
    turns(scene, "h d")
    scene.say("take it")
    assert scene.attempt("yes it's wedged in nicely").said == ["Is it in, to make two for red?"]
    scene.say("yes")
    assert scene["winner"] == "red"

    scene = quiz(10, 20, count=12)
    scene.attempt("Bob needs to head home")
    assert scene["winner"] is None
    scene.say("yes")
    assert scene["winner"] == "red"

    scene = party()
    assert "Abandon this game?" in scene.asked("let's call it a night")


def test_a_name_that_nobody_has_is_not_taken_for_whoever_s_turn_it_is():
    scene = Scene("body-count", ["Ann", "Bob"])
    scene.say("nobody has seen it")
    scene.attempt("put Zelda down for forty")
    assert scene["predictions"] == {"red": None, "blue": None}


def test_talk_is_not_taken_for_a_team_s_name():
    scene = Scene("body-party", 4)
    scene.say("blue is going first")
    assert (scene["turn"], scene["phase"]) == ("blue", "offer")


def test_a_player_may_have_an_ordinary_word_for_a_name():
    scene = Scene("body-count", ["Will", "Mark"])
    scene.say("nobody has seen it", "10", "20", "start the movie", "mark down three more deaths")
    scene.say("will just gave away the ending")
    assert (scene["count"], scene["squealer"]) == (3, "red")


@pytest.mark.parametrize(
    ("first", "whole", "count", "squealer"),
    [
        ("two kills", "two kills. No, three kills.", 8, None),
        ("two kills", "two kills. Never mind.", 5, None),
        ("two kills", "two kills. And Bob squealed.", 7, "blue"),
        ("two kills", "two kills. Wow, did you see that?", 7, None),
        ("two kills", "ten kills. Wow, did you see that?", 7, None),
        ("set the count to twenty", "set the count to 20. Seven.", 27, None),
        ("what's the count", "what's the count? Never mind.", 5, None),
    ],
)
def test_a_speaker_may_go_on_after_being_obeyed(first, whole, count, squealer):
    scene = counting()
    scene.hear(first, began=1)
    scene.referee.hear(speech(whole, follows=True))
    assert (scene["count"], scene["squealer"]) == (count, squealer)


def test_an_afterthought_never_takes_back_somebody_else_s_change():
    scene = counting()
    scene.hear("two kills", began=1)
    scene.push(Intent("kill", {"count": 1}))
    assert scene.referee.hear(speech("two kills, never mind", follows=True)) is None
    assert scene["count"] == 8


def test_a_plain_command_never_loads_the_classifier():
    program = """
import sys
from voicecompanion.referee import House, Referee
referee = Referee(House())
referee.open("body-count")
for text in ("the players are Ann and Bob", "nobody", "10", "20", "start the movie", "two kills"):
    assert referee.read(text).ok
assert "onnxruntime" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_somebody_who_is_only_remembered_is_named_as_a_stranger():
    scene = Scene("body-count", ["Ann", "Bob", "Cat"])
    scene.say("quit the game", "yes", "play body count", "the players are Ann and Bob")
    assert "Cat" in scene.say("how many wins has Cat got")
    assert "Nobody here is called Cat" in scene.refused("Cat challenges")


@pytest.mark.parametrize("clear", [True, False])
@pytest.mark.parametrize(
    "text", ["that's another three down", "two kills and Bob squealed", "what a stupid way to die"]
)
def test_hear_takes_words_as_the_referee_does(text, clear):
    scene, said = film(10, 20), speech(text, 1 if clear else 0.6)
    _, results = DryRun(scene.referee.grammar()).read(said)
    reply = scene.referee.hear(said)
    obeyed = [reply.intent, *reply.also] if reply.ok else []
    assert [each.intent for each in results if isinstance(each, Heard)] == obeyed
    asked = [each.options[0].intent for each in results if isinstance(each, Doubt)]
    assert asked == ([reply.proposal] if reply.proposal else [])
