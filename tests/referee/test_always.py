"""The commands that work in any game. Each test is named after its rule."""

import re

import pytest

from tests.scenes import Scene, duel, film, party, quiz, turns
from voicecompanion.errors import InputError
from voicecompanion.games import GAMES
from voicecompanion.lines import Cue


def test_g_1_a_game_is_set_up_wholly_by_voice():
    scene = Scene(None, None)
    assert "Body Party or Body Count?" in scene.said
    assert "No game is on" in scene.refused("what's the score")
    assert "How many" in scene.say("Referee, play body party")
    scene.say("play body count", "four players")
    assert (scene["game"], list(scene["ring"])) == (
        "body-count",
        ["red", "blue", "green", "yellow"],
    )
    assert "quit the game" in scene.refused("play body party")


def test_g_1_what_is_given_is_not_asked_unless_it_does_not_fit():
    assert "height" in Scene(None, 10).say("play body party")
    assert "not ten. How many" in Scene(None, 10).say("play body count")
    with pytest.raises(InputError, match="two to eight people, not ten"):
        Scene("body-count", 10)


def test_g_1_players_given_by_voice_hold_for_one_game():
    scene = Scene(None, None)
    assert "height" in scene.say("four players", "play body party")
    assert "How many" in scene.say("quit the game", "yes", "play body party")


def test_g_1_a_name_that_the_engine_cannot_hear_is_pointed_out():
    scene = Scene("body-count", ["Ann", "Siobhán"], house={"can_hear": str.isascii})
    assert "can't pick out Siobhán by ear, so use the colour" in scene.said


def test_g_2_undo_goes_back_to_the_start_and_skips_what_is_no_change():
    scene = Scene("body-party", 4)
    states = []
    for words in ("red starts", "refuse it", "one", "take it", "red dropped a card"):
        states.append(scene.referee.state())
        scene.say(words, "what's the score", "louder", "pause the game", "resume the game")
    assert scene.say("undo").startswith("Taken back: red's drop.")
    assert scene.referee.state() == states.pop()
    while states:
        scene.say("undo")
        assert scene.referee.state() == states.pop()
    assert "nothing to take back" in scene.refused("undo")


@pytest.mark.parametrize("words", ["I squealed", "I have seen it"])
def test_g_2_undo_names_the_only_player_left(words):
    scene = Scene("body-count", ["Ann", "Bob"])
    assert scene.say("Ann is leaving", words, "undo").startswith("Taken back: Bob ")


def test_g_2_decks_return_to_their_order():
    scene = film(10, 20, cards=[str(n) for n in range(1, 11)])
    scene.say(*["creative kill"] * 8)
    hands = scene["hands"]
    scene.say(*["undo"] * 8, *["creative kill"] * 8)
    assert scene["hands"] == hands


def test_g_2_the_film_clock_gets_no_time_back():
    scene = film(10, 20)
    scene.say("one kill")
    scene.wait(3630)
    assert "intermission" in scene.say("start the intermission", "undo")
    assert scene.say("undo").startswith("Taken back: one kill.")
    assert scene.referee.tick() is None
    scene.say("start the intermission")


def test_g_2_a_sand_or_duel_timer_starts_afresh():
    scene = quiz(10, 20, count=0)
    scene.wait(45)
    scene.say("undo")
    assert (scene["turn"], scene.say("time left")) == ("blue", "Thirty seconds left.")
    duel(scene, "blue", "Ann")
    scene.wait(100)
    assert scene.say("Bob was right", "undo", "time left") == "Five minutes left."


def test_g_3_repeat():
    scene = party()
    said = scene.say("take it")
    scene.attempt("mumble")
    assert scene.say("louder", "repeat") == said
    assert " and ".join(scene["card"]) in scene.say("what's the score", "what's the card").lower()


def test_g_4_standings_turn_and_time():
    scene = party()
    turns(scene, "hdh")
    assert (
        scene.say("what's the score")
        == "Red is in the lead. Red has two and blue has zero. First to six wins."
    )
    assert scene.say("whose turn is it") == "It's blue's turn."
    assert scene.say("how much time is left") == "No timer is running."
    scene = film(10, 20)
    scene.wait(3470)
    assert scene.say("how much time is left") == "Two minutes and ten seconds left."


def test_g_5_help_names_what_can_be_said_now():
    assert party().say("help") == "You can say: take it or refuse it."
    assert film(1, 2).say("help") == (
        "After the word referee, you can say: one kill, creative kill, or the movie is over."
    )


@pytest.mark.parametrize("name", GAMES)
def test_g_6_every_rule_is_explained_in_two_sentences(name):
    scene = Scene(name)
    for explanation in GAMES[name].phrasebook.explanations.values():
        pieces = re.split(r"\{.*?\}", explanation.say)
        whole = r"[\w ,]+".join(map(re.escape, pieces))  # a fact becomes words, and is never empty
        said = scene.say(f"explain {explanation.names[0]}")
        assert re.fullmatch(whole, said), said
        assert len(re.findall(r"[.?!](?: |$)", said)) == 2, said
    assert "Bumping card" in Scene().say("explain bumping")
    assert "no rule called tennis" in scene.refused("explain tennis")


def test_g_6_a_lesson_teaches_each_step_once_as_it_comes():
    scene = Scene()
    assert "wedges cards" in scene.say("teach us", "play body party")
    assert "one face only" in scene.say("red starts")
    assert "between those two" in scene.say("take it")
    assert "one face only" not in scene.say("one")
    scene = film(10, 20)
    scene.say("teach us")
    assert "You may bluff" in scene.say("the movie is over", "yes")
    assert scene.said.endswith(scene["question"])
    assert "bluff" not in scene.say("skip the lesson", "that's my answer")


def test_g_7_quiet_and_volume():
    scene = party()
    assert scene.say("be quiet") == ""
    assert scene.reply.interrupts
    assert [scene.attempt(words).volume for words in ("louder", "softer")] == [1, -1]


def test_g_8_pause_holds_every_timer():
    scene = film(10, 20)
    assert "isn't paused" in scene.refused("resume the game")
    scene.wait(600)
    scene.say("pause the game")
    assert scene.wait(9000) == []
    assert "Fifty minutes left" in scene.say("resume the game")
    assert "paused" in scene.say("pause the game", "the movie is over", "yes")
    assert scene.wait(100) == []


def test_g_8_the_running_timer_can_be_corrected_and_that_undone():
    assert "No timer" in party().refused("set the timer to twenty minutes")
    scene = film(10, 20)
    scene.refused("set the timer to -5 minutes")
    scene.say("set the timer to two minutes")
    assert scene.say("undo").endswith("One hour left.")
    scene.say("set the timer to twenty minutes")
    assert [when for when, _ in scene.wait(1200)] == [900, 1200]
    scene.say("set the timer to ninety minutes")
    assert [when for when, _ in scene.wait(5400)] == [5100, 5400]


def test_g_9_quitting_needs_a_yes_that_is_not_stale():
    scene = party()
    scene.asked("quit the game")
    scene.say("no", "quit the game", "take it")
    assert "haven't asked" in scene.refused("yes")
    scene.say("quit the game")
    scene.wait(600)
    scene.refused("yes")
    scene.say("quit the game", "yes")
    assert scene["game"] is None


def test_g_9_a_team_leaves_and_the_rest_play_on():
    scene = party(6)
    turns(scene, "h")
    scene.say("take it", "blue is leaving")
    assert (scene["held"], scene["turn"]) == ({"red": 1, "green": 0}, "green")
    scene.say("red is leaving")
    assert "only one left" in scene.refused("green is leaving")


def test_g_9_a_player_leaves_in_mid_duel():
    scene = quiz(40, 30, 20, 10, count=0)
    duel(scene, "red", "Bob")
    scene.say("Bob is leaving")
    assert (scene["turn"], scene["phase"]) == ("red", "move")
    scene.say("Ann is leaving")
    assert scene["turn"] == "green"
    scene.say("Dan is leaving")
    assert scene["winner"] == "green"


def test_g_10_the_reason_or_say_again_with_one_hint_and_then_more():
    scene = party()
    assert scene.refused("we have one") == "Red must first take the card, or refuse it."
    first, second = (scene.attempt("colourless green ideas") for _ in range(2))
    assert (first.ok, first.said[1], first.cue) == (False, "You can say: take it.", Cue.REFUSED)
    assert second.said[1] == "You can say: take it or refuse it."


@pytest.mark.parametrize(
    ("replies", "count"), [(["yes"], 15), (["no", "yes"], 50), (["no", "no"], 0)]
)
def test_g_10_two_close_readings_are_asked_about(replies, count):
    scene = film(10, 20)
    assert scene.doubt("15 kills", "50 kills").said == [
        "Add fifteen, to make fifteen?",
        "Start your answer with the word referee.",
    ]
    scene.say(*replies)
    assert scene["count"] == count
    scene.refused("yes")


def test_g_10_a_reading_that_the_rules_would_refuse_is_not_asked_about():
    scene = film(10, 20)
    black, blue = "black squealed", "blue squealed"
    assert scene.doubt(black, blue).said[0] == "Did you say: blue squealed?"
    assert scene["squealer"] is None
    assert scene.doubt(blue, black).state["squealer"] == "blue"


def test_g_11_a_change_is_acknowledged_with_a_cue_and_its_result():
    scene = party(2)
    turns(scene, "hhh")
    assert "three" in scene.reply.said[0].lower()
    assert scene.reply.cue is Cue.ACCEPTED


def test_g_12_body_party_moves_need_no_wake_word():
    scene = party()
    scene.wait(1000)
    bare = scene.needs_no_wake_word
    assert [bare(w) for w in ("take it", "refuse it", "dropped")] == [True] * 3
    assert [bare(w) for w in ("undo", "done", "three")] == [False] * 3
    scene.say("take it")
    assert [bare(w) for w in ("three", "we have three", "got it")] == [True, True, False]


def test_g_12_a_reply_needs_none_while_the_question_is_fresh():
    scene = Scene("body-count", 2)
    scene.say("nobody has seen it")
    assert scene.needs_no_wake_word("forty two")
    scene.wait(600)
    assert not scene.referee.grammar().bare.phrases


def test_g_12_a_film_or_a_search_always_needs_it():
    scene = film(10, 20)
    scene.say("the movie is over")
    assert not scene.referee.grammar().bare.phrases
    scene.say("yes")
    bare = {phrase.intent for phrase in scene.referee.grammar().bare.phrases}
    assert bare == {"answer", "pass", "accept", "challenge", "no_incident", "new_question"}
    duel(scene, "blue", "Ann")
    assert not scene.referee.grammar().bare.phrases


def test_g_12_the_settings_may_name_another_wake_word():
    scene = film(10, 20, house={"wake_word": "hey jarvis"})
    assert "hey jarvis, one kill" in scene.said
    scene.say("Hey Jarvis, 3 kills", "three kills please")
    assert scene["count"] == 6
