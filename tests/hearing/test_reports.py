"""What users of other voice products report, each as a test on audio with the real recogniser."""

import numpy as np
import pytest

from testkit.hearing import trials
from testkit.hearing.scenes import SPEECH, add, add_referee
from testkit.hearing.scoring import stream
from testkit.material import RATE, at_level
from testkit.speakers import say
from tests.hearing.rooms import MOVIE, PLACING, grammars, intents, meaning, response, results, room
from voicecompanion.grammar import number_words
from voicecompanion.hearing.listener import Listener
from voicecompanion.referee.interpret.dry_run import Doubt, Heard, Missed
from voicecompanion.referee.offers.contexts import context_grammar

HELP = (
    "You can say: referee, one kill. Or: referee, the movie is over. Or: referee, what's the score."
)


def in_turn(texts, voice="rms", every=5):
    return room(
        every * len(texts) + 1, *((1 + every * n, t) for n, t in enumerate(texts)), voice=voice
    )


def test_numbers_that_sound_alike_are_heard_right_or_asked_about(either):
    numbers = [12, 2, *(n for units in range(3, 10) for n in (10 + units, 10 * units))]
    texts = [f"set the count to {number_words(number)}" for number in numbers]
    found = results(either, in_turn([f"Referee, {text}" for text in texts]))
    assert len(found) == len(texts)
    for text, result in zip(texts, found, strict=True):
        assert meaning(text) in intents(result.options if isinstance(result, Doubt) else [result])
    assert len(intents(found)) >= 12


def test_body_parts_are_told_apart_and_teeth_is_not_cheek(either):
    texts = [f"leave out the {part}" for part in ("cheek", "chin", "knee", "teeth")]
    found = results(either, in_turn([f"Referee, {text}" for text in texts]), "body-party.setup")
    assert intents(found) == [meaning(text, "body-party.setup") for text in texts[:3]]


def test_a_film_alone_changes_nothing(either, material):
    (scene,) = trials.background(material, 3, film=True)
    assert results(either, scene) == []


def test_a_player_who_calls_has_the_film_lowered_and_the_film_itself_does_not(ear, material):
    def is_ever_called(scene):
        listener = Listener(ear, "referee")
        listener.offer(grammars(MOVIE))
        return any((listener.hear(each), listener.is_called)[1] for each in scene.stretches())

    assert not any(map(is_ever_called, trials.background(material, 5, film=True, quoting=False)))
    scene = room(9, (5, "Referee, two kills"))
    add(scene, material.film(len(scene.mic), np.random.default_rng(2)), response(1), 15)
    assert is_ever_called(scene)


def test_chatter_alone_changes_nothing(either, material):
    (scene,) = trials.background(material, 2, film=False)
    assert intents(results(either, scene, PLACING)) == []


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_lines_that_resemble_commands_are_ignored_even_in_a_quiet_room(either, voice):
    assert results(either, in_turn(trials.FILM_LINES, voice)) == []


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_a_films_line_that_holds_a_whole_command_changes_nothing(either, material, voice):
    lines = (
        "Tell the referee, one kill and we are out of here.",
        "He shot the referee. Another kill for the list.",
        "Call a referee, the movie is over for you.",
        "That referee, Bob, squealed to the police.",
    )
    scene = room(7 * len(lines) + 6, *((6 + 7 * n, t) for n, t in enumerate(lines)), voice=voice)
    add(scene, material.film(len(scene.mic), np.random.default_rng(3)), response(1), 6)
    assert intents(results(either, scene)) == []


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_a_word_that_is_nearly_the_wake_word_is_not_obeyed(both, voice):
    texts = [f"{word}, three kills" for word in ("Stephanie", "Gregory", "Jeffrey", "Refugee")]
    assert intents(results(both, in_turn(texts, voice))) == []


@pytest.mark.parametrize(
    "text", ["don't set the count to twelve", "don't take that back", "two kills is not right"]
)
def test_a_command_with_other_words_before_or_after_it_is_not_that_command(either, text):
    assert [type(result) for result in results(either, room(7, (1, f"Referee, {text}")))] == [
        Missed
    ]


@pytest.mark.parametrize(("engine", "breath"), [("both", 0.5), ("ear", 0.7)])
def test_a_player_may_talk_on_after_a_breath(request, engine, breath):
    command = say("Referee, two kills", "rms")
    scene = room(8, (1, command), (1 + breath + len(command) / RATE, "wow, did you see that"))
    assert intents(results(request.getfixturevalue(engine), scene)) == [meaning("two kills")]


def test_a_number_may_go_on_after_a_pause(either):
    opening = say("Referee, set the count to twenty", "rms")
    scene = room(8, (1, opening), (1.4 + len(opening) / RATE, "seven"))
    assert intents(results(either, scene)) == [meaning("set the count to 27")]


def decided_at(engine, scene, context):
    """The moment of sound at which the first result comes, however long the work takes."""
    listener = Listener(engine, "referee")
    listener.offer(grammars(context))
    return next((s.at, found[0]) for s in scene.stretches() if (found := listener.hear(s)))


def test_a_command_is_acted_on_promptly_though_the_room_never_falls_silent(either, material):
    command = say("Referee, three kills", "rms")
    scene = room(12, (4, command))
    add(scene, material.film(len(scene.mic), np.random.default_rng(1)), response(1), 15)
    at, result = decided_at(either, scene, MOVIE)
    assert meaning(result.readings[0].text) == meaning("three kills")
    assert result.start == pytest.approx(4, abs=0.3)
    assert at < 4 + len(command) / RATE + 0.7


def test_yes_is_as_quick_as_any_command(either):
    yes = say("yes", "rms")
    at, result = decided_at(either, room(5, (1, yes)), "confirm")
    assert meaning(result.readings[0].text, "confirm") == meaning("yes", "confirm")
    assert at < 1 + len(yes) / RATE + 0.6


@pytest.mark.parametrize("copy_of_our_sound", [True, False])
@pytest.mark.parametrize(
    ("context", "texts"), [(MOVIE, [HELP] * 2), (PLACING, ["Three.", "We have two.", "Four."])]
)
def test_our_own_voice_triggers_nothing(either, context, texts, copy_of_our_sound):
    said, at = [], 1
    for text in texts:
        said.append((at, say(text, "slt"), text))
        at += len(said[-1][1]) / RATE + 2
    scene = add_referee(room(at + 1), said, response(1), above=6)
    scene.own = scene.own if copy_of_our_sound else None
    assert results(either, scene, context) == []


def test_a_scrap_of_our_voice_that_escapes_the_canceller_is_seldom_a_number(ear):
    """A scrap is a sentence's start that was played late. Half of "thigh" is still "five"."""
    parts = ("Hand", "Chin", "Arm", "Head", "Knee", "Foot", "Thigh", "Ear", "Back")
    texts = [f"{part} and shoulder. Wedge it." for part in parts]
    said = [(1 + 4 * n, say(text, "awb"), text) for n, text in enumerate(texts)]
    found = []
    for seconds in (0.1, 0.2, 0.3):
        scene = add_referee(room(38), said, response(1))
        for at, sound, _ in said[2:]:
            scrap = at_level(sound, SPEECH)[RATE // 20 :][: round(seconds * RATE)]
            scene.mic[round((at + 0.25) * RATE) :][: len(scrap)] += scrap
        found += results(ear, scene, PLACING)
    assert len(found) <= 1


def test_a_lone_number_may_be_called_while_we_talk(ear):
    text, numbers = "Wedge it, then call out how many you hold.", ["one", "two", "three", "four"]
    scene = room(26, *((9.9 + 4 * n, number) for n, number in enumerate(numbers)))
    add_referee(scene, [(1 + 4 * n, say(text, "slt"), text) for n in range(6)], response(1))
    assert intents(results(ear, scene, PLACING)) == [meaning(n, PLACING) for n in numbers]


def test_be_quiet_works_while_we_talk(either):
    scene = room(20, (12, "Referee, be quiet"))
    add_referee(scene, [(at, say(HELP, "slt"), HELP) for at in (1, 10)], response(1), above=6)
    assert intents(results(either, scene)) == [meaning("be quiet")]


def test_a_reply_may_begin_over_the_end_of_a_question_that_quotes_it(either):
    texts = ("Red holds two. Blue, your card shows a knee.", "Quit the game? Say no, or yes.")
    said = [(at, say(text, "slt"), text) for at, text in zip((1, 7), texts, strict=True)]
    scene = room(13, (7 + len(said[1][1]) / RATE - 0.15, "yes"))
    add_referee(scene, said, response(1), above=6)
    assert intents(results(either, scene, "confirm")) == [meaning("yes", "confirm")]


@pytest.mark.parametrize("film", [False, True])
@pytest.mark.parametrize("pause", [0, 0.5, 1.5, 3])
def test_the_wake_word_may_be_followed_by_no_pause_or_a_long_one(either, material, pause, film):
    wake, command = (at_level(say(text, "rms"), 1) for text in ("Referee", "two kills"))
    scene = room(13, (4, np.concatenate([wake, np.zeros(round(pause * RATE)), command])))
    if film:
        add(scene, material.film(len(scene.mic), np.random.default_rng(2)), response(1), 15)
    found = results(either, scene)
    assert [type(result) for result in found] == [Heard]
    assert intents(found) == [meaning("two kills")]


@pytest.mark.parametrize("manner", ["plain", "low", "child-like", "fast"])
def test_voices_of_every_pitch_are_heard(either, manner):
    texts = ("another kill", "what's the count", "Ann squealed")
    scene = in_turn([say(f"Referee, {text}", "slt", manner) for text in texts])
    assert intents(results(either, scene)) == [meaning(text) for text in texts]


def test_an_unusual_name_is_heard(either):
    grammar = context_grammar(MOVIE, ("Priyanka", "Zoë", "Mary Jo"))
    scene = in_turn([f"Referee, {name} squealed" for name in ("Priyanka", "Zoey", "Mary Jo")])
    found = intents(result for _, result in stream(scene, either, lambda _: grammar)[0])
    assert [intent.slots["colour"] for intent in found] == ["red", "blue", "green"]


@pytest.mark.parametrize("text", ["Referee", "Referee, bananas are lovely in winter"])
def test_the_wake_word_with_no_command_asks_for_a_repeat(either, text):
    assert [type(result) for result in results(either, room(9, (1, text)))] == [Missed]
