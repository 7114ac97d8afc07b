import logging
from dataclasses import replace

import numpy as np
import pytest

from testkit.hearing.scenes import add
from testkit.hearing.scoring import stream
from testkit.material import RATE
from testkit.speakers import say
from tests.hearing.rooms import MOVIE, PLACING, grammars, intents, meaning, response, results, room
from voicecompanion.errors import InputError
from voicecompanion.grammar import AnyWords, Grammar, Intent, Phrase
from voicecompanion.heard import Notice
from voicecompanion.hearing.listener import Listener


class Watched:
    """The real engine, with its calls counted and its first `failures` readings broken."""

    def __init__(self, engine, failures=0):
        self._engine, self._failures, self.calls = engine, failures, 0

    def __getattr__(self, name):
        self.calls += name == "read"
        if name == "read" and self._failures:
            self._failures -= 1
            raise RuntimeError("overheard words")
        return getattr(self._engine, name)


def listening(engine, context=MOVIE):
    listener = Listener(engine, "referee")
    listener.offer(grammars(context))
    return listener


def test_silence_is_never_read(ear):
    engine = Watched(ear)
    assert results(engine, room(30), PLACING) == []
    assert engine.calls == 0


def test_a_beep_is_not_a_command(ear):
    beeps = [
        (1 + 2 * n, np.sin(np.arange(RATE // 4) * pitch)) for n, pitch in enumerate((0.2, 0.4, 0.8))
    ]
    assert results(ear, room(8, *beeps), PLACING) == []


def test_a_recogniser_failure_costs_one_command_and_logs_no_speech(ear, caplog):
    scene = room(9, (1, "Referee, two kills"), (5, "Referee, three kills"))
    with caplog.at_level(logging.DEBUG):
        notice, heard = results(Watched(ear, failures=1), scene)
    assert notice == Notice("recogniser-failed")
    assert heard.intent == meaning("three kills")
    assert "RuntimeError" in caplog.text
    assert "overheard" not in caplog.text


@pytest.mark.parametrize(
    ("context", "text", "meant"),
    [
        (PLACING, "we have three", "we have three"),
        (PLACING, "Referee, we have three", "we have three"),
        (PLACING, "Hey referee, got it", "got it"),
        (PLACING, "got it", None),
        (PLACING, "I think we have three more minutes until the pizza comes", None),
        (MOVIE, "three kills", None),
    ],
)
def test_only_bare_phrases_on_their_own_need_no_wake_word(ear, context, text, meant):
    found = results(ear, room(7, (1, text)), context)
    assert intents(found) == ([meaning(meant, context)] if meant else [])


@pytest.mark.parametrize("text", ["Referee, undo", "we have three"])
def test_a_command_is_heard_straight_after_talk_that_was_just_as_loud(ear, text):
    talk = say("Hold still, you are going to make me laugh and then it will all fall down", "slt")
    scene = room(10, (0.5, talk), (1.4 + len(talk) / RATE, text))
    assert intents(results(ear, scene, PLACING)) == [
        meaning(text.removeprefix("Referee,"), PLACING)
    ]


def test_the_wake_word_may_be_said_twice(ear):
    scene = room(8, (1, "Referee"), (3, "Referee, two kills"))
    assert intents(results(ear, scene)) == [meaning("two kills")]


def test_a_command_that_is_illegal_now_is_still_heard(ear):
    assert not grammars(MOVIE).read("draw a card")[0].phrase.expected
    assert intents(results(ear, room(4, (1, "Referee, draw a card")))) == [meaning("draw a card")]


@pytest.mark.parametrize(
    ("text", "heard"), [("we have three", False), ("Referee, we have three", True)]
)
def test_a_bare_phrase_must_have_been_on_offer_when_it_began(ear, text, heard):
    listener, found = listening(ear, "confirm"), []
    for stretch in room(5, (1, text)).stretches():
        if stretch.at > 1.65:
            listener.offer(grammars(PLACING))
        found += listener.hear(stretch)
    assert [speech.readings[0].text for speech in found] == ["we have three"] * heard


def test_a_name_is_taken_by_voice_where_there_is_a_transcriber_to_spell_it(both):
    grammar = Grammar((Phrase("name", "red is called {name}"),), (("name", AnyWords(2)),))
    found, _ = stream(room(5, (1, "Referee, red is called Michael")), both, lambda _: grammar)
    assert intents(result for _, result in found) == [Intent("name", {"name": "Michael"})]


def test_times_are_on_the_microphones_clock_and_speech_began_is_set_meanwhile(ear):
    command = say("Referee, what's the count", "rms")
    listener, found, began = listening(ear), [], []
    for stretch in room(6, (2, command)).stretches():
        found += listener.hear(replace(stretch, at=stretch.at + 1000))
        began.append(listener.speech_began)
    (heard,) = found
    assert heard.start == pytest.approx(1002, abs=0.2)
    assert heard.end == pytest.approx(1002 + len(command) / RATE, abs=0.3)
    assert (began[15], began[32], began[-1]) == (None, pytest.approx(heard.start), None)


def test_a_command_with_a_hole_in_it_is_dropped_and_falling_behind_is_told_once(ear):
    listener, found = listening(ear), []
    for n, stretch in enumerate(room(6, (1, "Referee, set the count to forty two")).stretches()):
        found += listener.hear(replace(stretch, after_gap=n in (25, 50)))
    assert found == [Notice("falling-behind")]


@pytest.mark.parametrize(
    ("lost", "dropped", "joined"), [(0, False, 1), (12, False, 0), (0, True, 0)]
)
def test_words_after_a_break_in_the_sound_do_not_join_the_command_before(
    both, lost, dropped, joined
):
    command = say("Referee, two kills", "rms")
    resumes = 1.9 + len(command) / RATE
    cut = round(resumes * 10) - 2
    listener, found = listening(both), []
    for n, stretch in enumerate(
        room(9, (1, command), (resumes, say("never mind", "rms"))).stretches()
    ):
        at = stretch.at + lost if n >= cut else stretch.at
        found += listener.hear(replace(stretch, at=at, after_gap=dropped and n == cut))
    assert found[0].readings[0].text == "two kills"
    assert sum(getattr(result, "follows", False) for result in found) == joined


def test_a_film_is_seldom_given_a_closer_look(ear, material):
    scene, engine = room(60), Watched(ear)
    add(scene, material.film(len(scene.mic), np.random.default_rng(1)), response(1), 10)
    assert results(engine, scene) == []
    assert engine.calls <= 15


def test_the_transcriber_is_asked_only_about_what_the_ear_is_unsure_of(both, monkeypatch):
    asked, pooled = [], both.pooled
    monkeypatch.setattr(both, "pooled", lambda *heard: asked.append(heard) or pooled(*heard))
    assert intents(results(both, room(4, (1, "Referee, creative kill")))) == [
        meaning("creative kill")
    ]
    assert not asked
    results(both, room(5, (1, "Referee, creative writing")))
    assert len(asked) == 1


@pytest.mark.parametrize("wake_word", ["computer", "hey umpire", "Zanzibar"])
def test_any_wake_word_works_and_then_the_usual_one_does_not(ear, wake_word):
    scene = room(9, (1, f"{wake_word}, two kills"), (5, "Referee, three kills"))
    assert intents(results(ear, scene, wake_word=wake_word)) == [meaning("two kills")]


def test_a_lull_is_judged_against_the_films_recent_level(ear):
    scene, rng = room(24), np.random.default_rng(0)
    for start, stop, loudness in ((2, 12, 0.03), (12, 14, 0.1), (14, 17, 0.005), (17, 24, 0.1)):
        scene.mic[start * RATE : stop * RATE] += rng.normal(0, loudness, (stop - start) * RATE)
    listener, lulls = listening(ear), {}
    for stretch in scene.stretches():
        listener.hear(stretch)
        lulls[round(stretch.at, 1)] = listener.lull
    assert [lulls[at] for at in (1, 13, 16, 20)] == [True, False, True, False]


@pytest.mark.parametrize("word", ["", "!!", "42"])
def test_a_wake_word_that_cannot_be_heard_is_refused(ear, word):
    with pytest.raises(InputError, match="wake word"):
        Listener(ear, word)


def test_talk_with_no_wake_word_is_never_passed_on_though_it_is_written_down(both):
    listener = listening(both, PLACING)
    scene = room(12, (1, "we have tea"), (4, "we have three"), (7, "we have to leave"))
    found = [speech for stretch in scene.stretches() for speech in listener.hear(stretch)]
    texts = [text for speech in found for text, _ in speech.readings]
    assert "we have three" in texts
    assert all(map(grammars(PLACING).bare.read, texts))
