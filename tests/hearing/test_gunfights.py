"""Kills reported aloud over a film, to a real referee."""

import numpy as np
import pytest

from testkit.hearing.gunfights import watched
from testkit.hearing.scenes import SPEECH, add
from testkit.material import RATE, at_level
from testkit.speakers import say
from tests.hearing.rooms import response, room


def over_a_film(material, seconds, *speech, actor=()):
    """The film is 15 dB below the players. The `actor` has lines in it, each (start, text)."""
    scene = room(seconds, *speech)
    film = at_level(material.film(len(scene.mic), np.random.default_rng(4)), SPEECH)
    for start, text in actor:
        line = np.pad(at_level(say(text, "rms"), SPEECH), RATE // 2)
        film[round((start - 0.5) * RATE) :][: len(line)] = line
    return add(scene, film, response(1), 15)


def kills(scene, engine):
    return sum(added for *_, added in watched(scene, engine))


def test_a_run_needs_one_wake_word(both, material):
    speech = (6, "Referee, one kill"), (9, "another"), (11, "two more"), (14, "and another one")
    assert kills(over_a_film(material, 18, *speech), both) == 5


def test_a_run_is_over_after_eight_seconds(both, material):
    assert kills(over_a_film(material, 21, (6, "Referee, one kill"), (18, "another")), both) == 1


def test_the_film_cannot_go_on_with_a_run_even_in_the_players_own_voice(both, material):
    actor = (9, "another one"), (12, "two more")
    assert kills(over_a_film(material, 17, (6, "Referee, one kill"), actor=actor), both) == 1


@pytest.mark.parametrize("gap", [3, 10])
def test_a_call_is_heard_after_the_guests_have_talked_over_the_film(both, material, gap):
    talk = say("That is the silliest thing that I have seen in a film for years and years", "slt")
    call = 18 + len(talk) / RATE + gap
    speech = (6, "Referee, one kill"), (18, talk), (call, "Referee, two kills")
    assert kills(over_a_film(material, call + 4, *speech), both) == 3
