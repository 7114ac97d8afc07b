"""Whole games, through real PortAudio, with the referee's voice in the room."""

import random

import numpy as np
import pytest

from testkit.material import RATE, Material, at_level, read
from testkit.room.guests import SPEECH_LEVEL, Party, voices

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six")


def test_body_party_with_counts_called_by_real_people(room, shared_audio):
    words, rng = Material(shared_audio).rows("words"), random.Random(1)
    held = {"red": 0, "blue": 0}

    def wedge(team):
        held[team] += 1
        people = [row["path"] for row in words if row["text"] == NUMBERS[held[team]]]
        rng.shuffle(people)
        party.ask(NUMBERS[held[team]], map(read, people), lambda: party.state["held"] == held)

    with Party(room, engine="ear") as party:
        microphone = room.record("room.monitor")
        party.open().listen()
        assert microphone.loud_at, "the referee's voice should leak into the microphone"

        party.say("Referee, play Body Party.", game="body-party")
        party.say("Four players.", held=held)
        party.say("Blue starts.", turn="blue", phase="offer")
        for round_number in range(1, 7):
            party.say("We refuse it." if round_number == 2 else "Take it.", phase="placing")
            if round_number == 3:
                party.say("We dropped the new card.", turn="red", held=held)
            else:
                wedge("blue")
            party.say("We'll take it.", phase="placing", turn="red")
            if round_number == 5:
                held["blue"] -= 1
                party.say("Blue dropped an old card.", held=held, turn="red")
            assert party.state["winner"] is None
            wedge("red")

        assert (party.state["winner"], party.state["held"]) == ("red", {"red": 6, "blue": 4})
        assert party.has_said("Red wins")
        party.loudspeaker.wait_for_sound(since=party.heard[-1]["arrived"])
        party.listen()
        party.expect_no_action()
    assert party.ended() == 0


@pytest.mark.parametrize("slower", [1, 12])
def test_body_party_in_guests_own_words(room, slower):
    with Party(room, settings="[body_party]\ntarget = 2", slower=slower) as party:
        party.open().say("Referee, play Body Party.", game="body-party")
        party.say("Referee, there are four of us tonight.", phase="setup")
        party.say("Referee, let the red team go first.", turn="red", phase="offer")
        for held in (1, 2):
            party.say("Referee, we will have a go at that one.", phase="placing")
            party.say(f"We have {NUMBERS[held]}.", held={"red": held, "blue": 0})
            if party.state["winner"] is None:
                party.say("Referee, we don't want that card.", phase="placing")
                party.say("Referee, the new card just fell on the floor.", turn="red")
        assert party.state["winner"] == "red"


@pytest.mark.parametrize("slower", [1, 12])
def test_body_count_over_a_film_in_guests_own_words(room, shared_audio, slower):
    film = Material(shared_audio).film(120 * RATE, np.random.default_rng(1))
    with Party(room, "body-count", "--players", "Ann,Dan", slower=slower) as party:
        party.open().say("Referee, none of us have watched this before.", phase="predictions")
        party.say("Referee, put me down for four.", predictions={"red": 4, "blue": None})
        party.say("I predict twenty.", phase="ready")
        party.say("Referee, start the movie.", phase="movie")
        television = room.start_playing(at_level(film, SPEECH_LEVEL / 8), "tv")
        party.say("Referee, he just shot three people.", count=3)
        party.say("And another one.", count=4)
        party.say("Referee, how many have died so far?", "count")
        party.say("Referee, the movie is over.", "end_movie")
        television.kill()
        party.say("Referee, yes.", phase="answering")
        party.say("Referee, make this the final round.", last_round=True)
        while party.state["winner"] is None:
            turn = party.state["turn"]
            party.ask("I pass.", voices("I pass."), lambda t=turn: party.state["turn"] != t)
        assert party.state["winner"] == "red"
