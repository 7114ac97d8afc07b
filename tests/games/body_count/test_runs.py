"""A gunfight: several kills with one wake word (G-12)."""

import pytest

from tests.scenes import film, speech
from voicecompanion.lines import Cue
from voicecompanion.voice.queue import LineQueue


def is_open(scene):
    return bool(scene.referee.grammar().bare.read("and another one"))


def test_a_spoken_kill_opens_a_run_and_each_one_more_keeps_it_open():
    scene = film(10, 20)
    assert not is_open(scene)
    scene.hear("one kill", scene.now)
    for text in ("another", "and another one", "two more", "another another"):
        scene.wait(7)
        assert scene.referee.grammar().bare.read(text)
        scene.hear(text, scene.now)
    assert scene["count"] == 7
    scene.wait(8.1)
    assert not is_open(scene)


def test_nothing_else_is_bare_in_a_run():
    scene = film(10, 20)
    scene.hear("one kill", scene.now)
    bare = scene.referee.grammar().bare.phrases
    assert {(each.intent, dict(each.slots)["another"]) for each in bare} == {("kill", True)}


@pytest.mark.parametrize("text", ["undo", "the movie is over"])
def test_a_run_ends_with_what_began_it(text):
    scene = film(10, 20)
    scene.hear("one kill", scene.now)
    scene.say(text)
    if scene.referee.view()["question"]:
        scene.say("yes")
    assert not is_open(scene)


def test_with_no_voice_to_go_by_there_is_no_run_but_its_words_can_be_typed_and_undone():
    scene = film(10, 20)
    scene.say("one kill")
    assert not is_open(scene)
    for text in ("another", "two more", "undo"):
        scene.say(text)
    assert scene["count"] == 2


def test_a_run_gets_a_tick_each_and_one_total():
    scene, queue, cues, totals = film(10, 20), LineQueue(print), [], []
    for text in ("one kill", "another", "and another", "two more", None, None):
        if text:
            reply = scene.referee.hear(speech(text, began=scene.now))
            cues.append(reply.cue)
            queue.add([line for line in reply.lines if line.settle], scene.now)
        scene.wait(0.9 if text == "one kill" else 2.5)
        for waiting in queue.in_order(scene.now, lull=True):
            totals.append(waiting.line.text)
            queue.remove(waiting)
    assert cues == [Cue.SOFT] * 4
    assert ["five" in total.lower() for total in totals] == [True]


@pytest.mark.parametrize("before", [0, 1, 19])
def test_a_small_number_alone_is_that_many_kills(before):
    scene = film(10, 20)
    scene.attempt(f"set the count to {before}")
    scene.hear("two", scene.now)
    assert scene["count"] == before + 2


def test_a_large_number_alone_is_not():
    scene = film(10, 20)
    scene.say("set the count to 19")
    scene.attempt("twenty")
    assert scene["count"] in (19, 20)
