"""The Python interface: plain intents, and the players given to a House."""

import json

import pytest

from tests.scenes import Scene, film, party
from voicecompanion.errors import InputError
from voicecompanion.referee import House, Intent, Referee


def test_an_intent_does_what_its_words_do():
    typed, pushed = Scene("body-count", None), Scene("body-count", None)
    lines = ["the players are Ann, Bob", "nobody", "7", "9", "start the movie", "one kill"]
    for words in [*lines, "one kill", "up two", "Bob squealed", "the movie is over", "yes", "undo"]:
        reply = typed.attempt(words).as_json()
        ours = pushed.push(Intent(reply["intent"], reply["slots"])).as_json()
        assert ours == reply | {"heard": None}
    assert pushed["count"] == 2


def test_a_number_out_of_range_gets_the_rules_reason():
    scene = film(10, 20)
    assert scene.push(Intent("kill", {"count": -3})).said == [scene.refused("-3 kills")]


@pytest.mark.parametrize(
    "bad",
    [
        None,
        "kill",
        Intent(["kill"]),
        Intent("no such thing"),
        Intent("take"),
        Intent("then"),
        Intent("time_up"),
        Intent("kill", None),
        Intent("kill", ["count"]),
        Intent("kill", {1: 1}),
        Intent("kill", {"count": 1, "weapon": "axe"}),
        Intent("kill", {"count": 1, "creative": False}),
        *(Intent("kill", {"count": n}) for n in ("three", 1.5, True, None, [1], 10**5000)),
        Intent("squeal", {"colour": "mauve"}),
        Intent("end_movie", {"confirmed": True}),
        Intent("narrator", {"level": "loud"}),
        Intent("narrator"),
        Intent("explain", {"topic": "tennis"}),
        Intent("teach", {"game": "chess"}),
        Intent("play"),
        Intent("seat", {"names": 4}),
        Intent("set_timer", {"minutes": "soon"}),
    ],
    ids=lambda bad: "",
)
def test_a_bad_intent_is_refused_and_changes_nothing(bad):
    for scene in (Scene(None, None), film(10, 20)):
        before = scene.referee.state()
        reply = scene.push(bad)
        assert (reply.ok, reply.state) == (False, before)
        assert json.loads(json.dumps(reply.as_json()))["said"]


def test_a_move_before_any_game_and_a_seat_that_is_not_there():
    assert "No game is on" in Scene(None, None).push(Intent("take")).said[0]
    scene = party(5, target=1)
    scene.say("take it", "one", "take it", "dropped", "play again", "player one referees")
    assert not scene.push(Intent("choose", {"person": 9})).ok
    assert scene.push(Intent("choose", {"person": 2})).ok


@pytest.mark.parametrize(
    ("players", "names"),
    [
        ("Ann,Bob", ["Ann", "Bob"]),
        (" Mary Ann , Bob,", ["Mary Ann", "Bob"]),
        (("Mary Ann", "Bob"), ["Mary Ann", "Bob"]),
        ("3", [None] * 3),
    ],
)
def test_a_house_reads_its_players_as_the_flag_does(players, names):
    state = Referee(House(players=players)).open("body-count").state
    assert list(state["names"].values()) == names


@pytest.mark.parametrize("players", ["Ann", "", ["Ann,Bob", "Cat"], [1, 2], b"AB", 2.5, True])
def test_players_that_are_none_are_an_input_error(players):
    with pytest.raises(InputError):
        Referee(House(players=players)).open("body-count")
