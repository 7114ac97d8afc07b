"""From the first question to the winner. Each test is named after its rule."""

import pytest

from tests.scenes import duel, earn, film, pass_to, quiz, steps
from voicecompanion.games import GAMES
from voicecompanion.heard import Speech
from voicecompanion.lines import Priority


def times(calls):
    return [when for when, _ in calls]


def test_bc_9_a_penalty_leads_out_of_the_centre_on_the_side_come_from():
    scene = quiz(29, 50, count=30)
    steps(scene, "red", 3)
    assert (scene["ring"]["red"], scene["centre"]["red"]) == (30, 2)
    duel(scene, "red", "Bob")
    scene.say("Ann was wrong")
    # Centre 1, the count, 29, 28, 27.
    assert (scene["ring"]["red"], scene["centre"]["red"]) == (27, 0)


def test_bc_10_the_timer_starts_when_the_reading_ends():
    scene = film(10, 20)
    scene.reads_at_once = False
    assert scene.say("the movie is over", "yes").endswith(scene["question"])
    receipt = scene.reply.lines[-1].receipt
    assert scene.wait(100) == []
    assert not scene.attempt("quit the game").interrupts
    scene.referee.spoken(receipt)
    assert times(scene.wait(30)) == [20, 30]
    assert (scene["turn"], scene["ring"]["blue"]) == ("red", 20)


def test_bc_10_two_silent_turns_running_pause_the_game():
    scene = quiz(10, 20, count=0)
    scene.wait(30)
    scene.say("I pass")
    assert times(scene.wait(1000)) == [20, 30, 50, 60]
    assert "Paused" in scene.said
    assert scene["question"] not in scene.said
    assert scene.say("resume the game").endswith(scene["question"])
    assert times(scene.wait(30)) == [20, 30]


def test_bc_10_no_question_is_repeated_until_all_are_used():
    total = len(GAMES["body-count"].Options().questions)
    scene, asked = quiz(10, 20, count=0), []
    for _ in range(total + 1):
        asked.append(scene["question"])
        scene.say("I pass")
    assert total >= 150
    assert len(set(asked[:-1])) == total
    assert asked[-1] in asked[:-2]


def test_bc_10_with_the_box_the_players_read_and_start_the_timer():
    scene = quiz(10, 20, count=0, box=True)
    assert (scene["question"], scene.wait(100)) == (None, [])
    scene.say("start the timer")
    assert times(scene.wait(100)) == [20, 30]
    assert scene["turn"] == "red"


def test_bc_11_accepting_or_silence_makes_the_answer_correct():
    scene = quiz(10, 20, count=0)
    scene.wait(25)
    scene.say("that's my answer")
    assert times(scene.wait(100)) == [20, 30]
    scene.say("move one", "that's my answer", "we accept", "move one")
    assert scene["ring"] == {"red": 9, "blue": 19}


@pytest.mark.parametrize(
    ("words", "phase"), [("we accept", "move"), ("Ann challenges", "challenged")]
)
@pytest.mark.parametrize("box", [False, True])
def test_bc_11_accepting_or_challenging_ends_the_answer(words, phase, box):
    scene = quiz(10, 20, count=0, box=box)
    assert scene.needs_no_wake_word(words)
    scene.say(words)
    assert (scene.wait(100), scene["phase"], scene["turn"]) == ([], phase, "blue")


@pytest.mark.parametrize("answer", ["it was the man with the hat", "three", "red", None])
def test_bc_10_an_answer_said_aloud_draws_no_reply(answer):
    scene = quiz(10, 20, count=0)
    reply = scene.attempt(answer) if answer else scene.referee.hear(Speech((), 0, 0))
    assert (reply.said, reply.cue, reply.state["phase"]) == ([], None, "answering")
    scene.say("that's my answer")
    assert "again?" in scene.referee.hear(Speech((), 0, 0)).said[0]


def test_bc_11_a_challenge_needs_an_opponent():
    scene = quiz(30, 20, 10, count=0)
    scene.say("that's my answer")
    assert "can't challenge" in scene.refused("Ann challenges")
    assert scene.asked("I challenge") == "Who challenges?"
    scene.say("Cat")
    assert scene["challenger"] == "green"
    assert scene.wait(100) == []


@pytest.mark.parametrize(
    ("choice", "space", "cards"),
    [("move one", 21, 1), ("play a seven", 27, 0), ("draw a card", 20, 2)],
)
def test_bc_12_a_correct_answer_gives_a_choice(choice, space, cards):
    scene = quiz(20, 33, count=30, creative=1)
    scene.refused(choice)
    assert "move one, play your seven to reach twenty seven, or draw a card" in earn(scene, "red")
    assert "doesn't hold a five" in scene.refused("play a five")
    assert "Ann's turn" in scene.refused("Bob moves one")
    scene.say(choice)
    assert (scene["ring"]["red"], len(scene["hands"]["red"]), scene["turn"]) == (
        space,
        cards,
        "blue",
    )


def test_bc_12_at_most_three_choices_are_offered():
    scene = quiz(20, 23, count=30)
    scene.game.snapshot["tokens"]["red"]["hand"] = ["1", "3 bumping", "6", "10", "12"]
    assert earn(scene, "red").endswith(
        "you may play your ten to reach the count, "
        "play your bumping three to bump Bob, or draw a card."
    )


def test_bc_13_a_card_larger_than_the_distance_stops_on_the_count_and_none_enters_the_centre():
    scene = quiz(33, 10, count=30, creative=2)
    earn(scene, "red")
    scene.say("play a seven")
    for centre in (0, 1):
        assert (scene["ring"]["red"], scene["centre"]["red"]) == (30, centre)
        earn(scene, "red")
        assert "can't enter the centre" in scene.refused("play a seven")
        scene.say("move one")


@pytest.mark.parametrize(("card", "bob"), [("7 bumping", 20), ("7", 27)])
def test_bc_14_only_a_bumping_card_swaps(card, bob):
    scene = quiz(20, 27, count=30, creative=1, cards=[card])
    earn(scene, "red")
    scene.say("play a seven")
    assert scene["ring"] == {"red": 27, "blue": bob}


def test_bc_14_a_bump_on_the_final_count_spares_the_centre_and_the_mover_picks():
    scene = quiz(26, 30, 30, 30, count=30, creative=1, cards=["7 bumping"])
    steps(scene, "yellow", 1)
    earn(scene, "red")
    assert scene.asked("play a bumping seven") == "Who gets bumped: Bob or Cat?"
    scene.refused("bump Dan")
    scene.say("bump Cat")
    assert scene["ring"] == {"red": 30, "blue": 30, "green": 26, "yellow": 30}


@pytest.mark.parametrize(("bob", "reply", "kept"), [(27, "bumping", "7"), (28, None, "7 bumping")])
def test_bc_14_which_kind_is_asked_only_where_it_matters(bob, reply, kept):
    scene = quiz(20, bob, count=30)
    scene.game.snapshot["tokens"]["red"]["hand"] = ["7 bumping", "7"]
    earn(scene, "red")
    scene.say("play a seven", *[reply] * bool(reply))
    assert scene.game.state.tokens["red"].hand == [kept]


def test_bc_14_with_the_box_the_card_is_taken_on_trust():
    scene = quiz(20, 27, count=30, box=True)
    earn(scene, "red")
    scene.say("play a bumping seven")
    assert scene["ring"] == {"red": 27, "blue": 20}


def test_bc_15_a_discarded_question_gives_the_same_player_another():
    scene = quiz(10, 20, count=0)
    asked = [scene["question"]]
    scene.say("no such incident", "new question")
    asked.append(scene["question"])
    scene.say("that doesn't apply")
    scene.wait(30)
    assert len({*asked, scene["question"]}) == 3
    assert (scene["turn"], scene["phase"]) == ("blue", "answering")
    scene.say("no such incident", "Ann challenges", "I concede")
    assert scene["turn"] == "red"


@pytest.mark.parametrize(
    ("words", "turn", "phase"),
    [
        (["I concede"], "blue", "answering"),
        (["Bob withdraws"], "red", "move"),
        (["I stand by it", "Bob withdraws"], "red", "move"),
        (["I stand by it", "I withdraw", "Ann"], "blue", "answering"),
    ],
)
def test_bc_16_backing_out_before_the_search_is_unpunished(words, turn, phase):
    scene = quiz(30, 20, 10, count=0)
    scene.say("that's my answer", "Bob challenges")
    assert "isn't in this duel" in scene.refused("Cat withdraws")
    scene.say(*words)
    assert (scene["turn"], scene["phase"]) == (turn, phase)
    assert scene["ring"] == {"red": 30, "blue": 20, "green": 10}


def test_bc_16_it_is_too_late_once_the_search_has_started():
    scene = quiz(30, 20, count=0)
    duel(scene, "red", "Bob")
    assert "too late" in scene.refused("Bob withdraws")


@pytest.mark.parametrize(
    ("verdict", "ring", "turn"),
    [
        ("Ann was right", {"red": 20, "blue": 40}, "red"),
        ("Bob was wrong", {"red": 20, "blue": 40}, "red"),
        ("Ann was wrong", {"red": 10, "blue": 30}, "blue"),
    ],
)
def test_bc_17_the_loser_goes_back_ten_and_the_count_is_on_the_ring(verdict, ring, turn):
    scene = quiz(20, 30, count=30)
    duel(scene, "red", "Bob")
    scene.say(verdict)
    assert (scene["ring"], scene["turn"]) == (ring, turn)


def test_bc_17_a_duel_that_times_out_costs_the_challenger_before_the_player_moves():
    scene = quiz(10, 27, count=30, creative=1, cards=["7 bumping"])
    duel(scene, "red", "Bob")
    scene.wait(300)
    assert scene["ring"] == {"red": 10, "blue": 17}
    scene.say("play a bumping seven")
    assert scene["ring"] == {"red": 17, "blue": 10}


@pytest.mark.parametrize(
    ("vote", "turn"), [("two for and two against", "red"), ("1 for and 2 against", "blue")]
)
def test_bc_18_a_vote_has_no_penalty_and_a_tie_backs_the_player(vote, turn):
    scene = quiz(30, 20, count=0)
    scene.say("that's my answer", "Bob challenges", "I stand by it")
    assert "once a search has started" in scene.refused("take a vote")
    scene.say("start the search", "take a vote")
    assert scene.wait(1000) == []
    scene.say(vote)
    assert (scene["ring"], scene["turn"]) == ({"red": 30, "blue": 20}, turn)


def test_bc_19_the_opponents_choose_and_a_wrong_answer_stays_on_the_winning_position():
    scene = quiz(30, 10, 20, count=30)
    steps(scene, "red", 5)
    assert scene["winner"] is None
    pass_to(scene, "red")
    offered = scene["questions"]
    assert len(offered) == 2
    assert all(question in scene.said for question in offered)
    assert "only two questions" in scene.refused("ask question three")
    scene.say("ask question two")
    assert scene["question"] == offered[1]
    scene.say("I pass")
    assert (scene["centre"]["red"], scene["winner"]) == (5, None)
    pass_to(scene, "red")
    assert "Ann wins!" in scene.say("ask question one", "that's my answer", "we accept")
    assert scene["winner"] == "red"


def test_bc_19_losing_a_duel_for_the_win_costs_five():
    scene = quiz(30, 10, count=30)
    steps(scene, "red", 5)
    duel(scene, "red", "Bob")
    scene.say("Ann was wrong")
    assert (scene["ring"]["red"], scene["centre"]["red"]) == (30, 0)


def test_bc_20_timers_are_called():
    scene = film(10, 20)
    assert times(scene.wait(3600)) == [3300, 3600]
    scene.say("the movie is over", "yes")
    assert scene.wait(20) == [(20, "Ten seconds left.")]
    assert scene.reply.lines[0].priority is Priority.TIMER
    duel(scene, "blue", "Ann")
    calls = scene.wait(400)
    assert times(calls) == [60, 120, 180, 240, 290, 300]
    assert calls[0][1] == "Four minutes left."
    assert calls[-1][1].startswith("Time's up")


def test_bc_22_kill_times_are_told_only_in_a_search():
    scene = film(10, 20)
    scene.wait(754)
    scene.say("nine kills")
    assert "No notes" in scene.refused("when was kill nine")
    scene.say("the movie is over", "yes", "that's my answer", "Ann challenges", "I stand by it")
    scene.refused("when was kill nine")
    assert scene["kill_times"] is None
    scene.say("start the search")
    assert "twelve minutes and thirty four seconds" in scene.say("when was kill nine")
    assert "no kill ten" in scene.refused("when was kill ten")


def test_bc_22_the_recap():
    scene = film(7, 30)
    for gap, report in ((60, "two kills"), (1200, "three kills"), (599, "four kills")):
        scene.wait(gap)
        scene.say(report)
    scene.say("Bob squealed", "the movie is over", "yes", "last round", "I pass", "I pass")
    assert scene.reply.said[-7:-1] == [
        "Tonight's body count was nine.",
        "The bloodiest ten minutes began at minute twenty one, with seven kills.",
        "The best prediction came from Ann, off by two.",
        "The squealer was Bob.",
        "And the night belongs to Ann.",
        "Bob is second.",
    ]


def test_bc_23_after_the_last_round_the_centre_beats_the_count():
    scene = quiz(30, 30, 10, count=30)
    scene.say("last round")
    scene.refused("last round")
    scene.say("I pass", "I pass", "that's my answer", "we accept")
    assert scene["winner"] is None
    scene.say("move one")
    assert scene["winner"] == "blue"


def test_bc_23_a_tie_is_shared():
    scene = quiz(28, 32, 10, count=30)
    assert "Ann and Bob share" in scene.say("last round", "I pass", "I pass", "I pass")
    assert scene["winner"] == scene["winners"] == ["red", "blue"]
