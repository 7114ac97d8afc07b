"""The one rule, given readings with probabilities (G-10)."""

import pytest

from tests.scenes import film, speech
from voicecompanion.heard import Speech, Transcript


def hear(scene, readings, **manner):
    return scene.referee.hear(
        Speech(tuple(map(Transcript._make, readings.items())), 0, 0, **manner)
    )


@pytest.mark.parametrize(
    ("readings", "count"),
    [
        ({"three kills": 0.45, "three kill": 0.3, "three dead": 0.2}, 3),
        ({"three kills": 0.5, "that's another three down": 0.45}, 3),
        ({"two kills": 0.3, "three kills": 0.28, "three kill": 0.22, "three dead": 0.2}, 0),
        ({"three kills": 0.5, "what a film": 0.45}, 0),
    ],
)
def test_readings_are_summed_by_what_they_mean(readings, count):
    scene = film(10, 20)
    reply = hear(scene, readings)
    assert scene["count"] == count
    if not count:
        assert reply.proposal.slots == {"count": 3}


@pytest.mark.parametrize(
    ("text", "probability", "outcome"),
    [
        ("what's the count", 0.65, "obeyed"),
        ("two kills", 0.65, "asked"),
        ("two kills", 0.9, "obeyed"),
        ("skip the intermission", 0.9, "asked"),
        ("two kills", 0.1, "missed"),
    ],
)
def test_the_more_a_mistake_would_cost_the_surer_it_must_be(text, probability, outcome):
    reply = film(10, 20).referee.hear(speech(text, probability))
    assert ("obeyed" if reply.ok else "asked" if reply.proposal else "missed") == outcome


@pytest.mark.parametrize("text", ["two kills", "what a film"])
def test_a_film_is_not_interrupted_for_what_may_not_have_been_said_to_us(text):
    scene = film(10, 20)
    assert scene.referee.hear(speech(text, addressed=0.6)) is None
    assert scene["count"] == 0
    assert scene.referee.hear(speech(text, addressed=0.99)).said


def test_a_bare_phrase_that_was_not_made_out_draws_no_say_again():
    assert film(10, 20).referee.hear(speech("another kill", 0.1, bare=True)) is None


def test_a_second_clause_that_only_some_readings_have_is_asked_about():
    scene = film(10, 20)
    reply = hear(scene, {"two kills and Bob squealed": 0.6, "two kills": 0.38})
    assert (scene["count"], scene["squealer"], reply.proposal.name) == (2, None, "squeal")


def test_the_spellings_of_a_new_name_are_one_meaning():
    scene = film(10, 20)
    assert hear(scene, {"red is called Sean": 0.5, "red is called Shawn": 0.45}).ok
    assert "Sean" in scene.referee.grammar().names


@pytest.mark.parametrize(("rival", "count"), [("that's a mother tree town", 3), ("two kills", 0)])
def test_own_words_outweigh_a_rival_reading_only_if_it_means_nothing(rival, count):
    scene = film(10, 20)
    hear(scene, {"that's another three down": 0.55, rival: 0.43})
    assert scene["count"] == count


@pytest.mark.parametrize(
    "readings",
    [
        {"Bob squealed": 0.8, "Bob hasn't squealed": 0.18},
        {"that was a kill": 0.8, "that was not a kill at all": 0.18},
        {"that's another three down": 0.6, "there aren't another three down": 0.38},
    ],
)
def test_a_not_that_may_have_been_lost_is_never_obeyed_as_its_opposite(readings):
    scene = film(10, 20)
    hear(scene, readings)
    assert (scene["count"], scene["squealer"]) == (0, None)
