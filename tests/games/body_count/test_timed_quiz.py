"""The timed quiz, and the questions from the log."""

import pytest

from testkit.quiz_table import Habits, QuizTable
from tests.scenes import film, quiz
from voicecompanion.games import GAMES
from voicecompanion.games.body_count.questions import log_questions


@pytest.mark.parametrize(("players", "minutes"), [(2, 5), (8, 10), (5, 15), (3, 30)])
@pytest.mark.parametrize("thinking", [(1, 5), (6, 18), (20, 27)])
def test_bc_24_it_ends_within_a_fifth_of_the_time_at_any_pace(players, minutes, thinking):
    result = QuizTable(players, minutes, 1, Habits(thinking=thinking)).play()
    assert result.seconds / 60 == pytest.approx(minutes, rel=0.2)


@pytest.mark.slow
def test_bc_24_five_players_need_few_commands_and_the_closest_prediction_wins_most():
    results = [QuizTable(5, 15, seed).play() for seed in range(40)]
    assert max(result.commands for result in results) <= 45
    assert sum(result.closest_won for result in results) > 1.5 * len(results) / 5
    assert sum(result.furthest_won for result in results) < 0.5 * len(results) / 5
    assert 0.2 < sum(r.judged for r in results) / sum(r.questions for r in results) < 0.3


def test_bc_24_the_rulebooks_quiz_is_the_default_and_can_be_gone_back_to():
    scene = quiz(10, 20, count=0)
    assert scene["quiz_minutes"] is None
    assert "one to one hundred and eighty" in scene.refused("a zero minute quiz")
    scene.say("a one minute quiz", "the full quiz", *["I pass"] * 10, "we accept", "move one")
    assert (scene["ring"]["blue"], scene["last_round"]) == (19, False)


def test_bc_24_the_referee_makes_the_best_move_and_undo_lets_the_player_choose():
    scene = quiz(60, 80, count=20, creative=1, quiz_minutes=15)
    assert "moves you eighteen" in scene.said
    assert "Bob spends a seven card" in scene.say("we accept")
    assert (scene["ring"]["blue"], scene["hands"]["blue"], scene["turn"]) == (55, [], "red")
    assert "move eighteen to reach sixty two" in scene.say("undo").lower()
    scene.say("Ann is a child", "move one", "undo", "move eighteen", "undo")
    scene.press("Move eighteen")
    assert (scene["ring"]["blue"], len(scene["hands"]["blue"])) == (62, 1)


def test_bc_24_a_challenge_is_the_whole_turn_unless_the_player_stands():
    scene = quiz(60, 80, count=20, quiz_minutes=15)
    scene.say("Ann challenges")
    scene.wait(10)
    assert (scene["turn"], scene["ring"]["blue"]) == ("red", 80)
    scene.say("Bob challenges", "I stand by it")
    assert scene.wait(60)[-1][0] == 60
    assert scene["ring"] == {"red": 39, "blue": 101}


def test_bc_24_a_script_with_no_clock_ends_too_and_a_tie_goes_to_the_nearer_start():
    scene, turns = quiz(21, 22, count=20, quiz_minutes=15, centre_spaces=1), 0
    scene.say("we accept", "I pass")  # Bob draws level
    while not scene["winners"]:
        scene.say("we accept")
        turns += 1
    assert 30 <= turns <= 43
    assert scene["points"]["red"] == scene["points"]["blue"] > 0
    assert scene["winner"] == "red"


def test_bc_24_a_pause_does_not_count():
    scene = quiz(10, 20, count=0, quiz_minutes=10)
    scene.say("pause the game")
    scene.wait(3600)
    assert "about ten minutes to go" in scene.say("resume the game", "I pass", "time left")


@pytest.mark.parametrize(
    "predictions",
    [(21, 400), (20, 21, 22, 999), (20, 25, 900), (18, 21, 24, 30, 40, 300), (19, 21, 22, 23)],
)
@pytest.mark.parametrize("called", [False, True])
def test_bc_24_in_the_last_round_one_right_answer_is_enough_to_place(predictions, called):
    scene = quiz(*predictions, count=20, quiz_minutes=10)
    behind = scene["turn"]
    while not scene["last_round"]:
        if called and scene["centre"]["red"]:
            scene.say("last round")
        else:
            scene.say("I pass" if scene["turn"] == behind else "we accept")
    assert scene["worth"] <= 20
    while not scene["winners"]:
        scene.say("we accept" if scene["turn"] == behind else "I pass")
    ranks = scene.game.state.ranks(20)
    assert sorted(ranks, key=ranks.get).index(behind) < min(3, len(predictions) - 1)


def test_bc_24_its_lesson_is_under_sixty_words():
    scene = film(10, 20, quiz_minutes=15, questions=["Why?"])
    said = scene.say("teach us", "the movie is over", "yes")
    assert "best card" in said
    assert len(said.split()) < 60


def clocks(scene):
    view = scene.referee.view()
    return view["limit"]["left"], view["timer"]["left"]


@pytest.mark.parametrize(
    "wish",
    ["give us five more minutes", "add five minutes to the quiz", "can we have another 5 minutes"],
)
def test_bc_24_its_time_is_shown_and_can_be_extended(wish):
    scene = quiz(10, 20, count=0, quiz_minutes=10)
    scene.wait(12)
    assert clocks(scene) == (588, 18)
    assert "about fifteen minutes to go" in scene.say(wish)
    assert (scene["quiz_minutes"], clocks(scene)) == (15, (888, 18))
    scene.say("undo", "add twenty seconds")
    assert clocks(scene) == (588, 50)
    assert "can't take" in scene.refused("take eleven minutes off the quiz")


def test_bc_24_more_time_takes_back_the_last_round_and_is_played_in_full():
    scene, turns = quiz(10, 20, 30, count=0, quiz_minutes=1), 0
    assert scene["last_round"]
    scene.say("I pass", "give us five more minutes")
    assert not scene["last_round"]
    while not scene["winners"]:
        scene.wait(24)
        scene.say("I pass")
        turns += 1
    assert turns * 24 == pytest.approx(5.6 * 60, rel=0.2)


def test_bc_24_more_time_in_a_search_is_for_the_search():
    scene = quiz(10, 20, count=0, quiz_minutes=10)
    scene.say("Ann challenges", "I stand by it", "give us two more minutes")
    assert clocks(scene) == (600, 180)


BLOODIEST = "Which part of the film was the bloodiest: the beginning, the middle or the end?"


def logged_quiz(*phones):
    scene = film(10, 20, 30, quiz_minutes=60)
    scene.take_up_phones(*phones)
    for minutes, report in [(4, "two kills"), (21, "ten creative kills"), (30, "eight kills")]:
        scene.wait(minutes * 60)
        scene.say(report)
    scene.say("Ann squealed", "I dispute that", "three for and none against")
    scene.say("Cat squealed", "Bob squealed", "early intermission", "restart the movie")
    scene.wait(35 * 60)
    scene.say("five kills")
    scene.wait(5 * 60)
    scene.say("the movie is over", "yes")
    return scene


def pass_until(scene, question):
    while scene["question"] != question:
        scene.say("I pass")


def test_bc_25_the_log_gives_the_true_answers():
    logged = logged_quiz()
    truths = log_questions.truths(logged.game.state)
    assert {name: truth.colours or truth.number for name, truth in truths.items()} == {
        **{"before_break": 20, "first_ten": 2, "last_ten": 5, "bloodiest": 10, "at_once": 10},
        **{"bloodiest_part": 1, "first_death": 4, "lull": 35, "first_kind": 1, "last_kind": 1},
        **{"calmest_part": 3, "first_creative": 25, "last_death": 5, "first_passed": 25},
        **{"biggest_at": 25, "last_squeal": 20, "first_squealer": ("green",)},
    }
    assert {f"log.{name}" for name in truths} <= set(GAMES["body-count"].phrasebook.lines)


def test_bc_25_a_squeal_that_a_vote_cleared_is_not_taken_for_the_last():
    scene = film(10, 20, 30, quiz_minutes=15)
    scene.say("two kills", "Ann squealed", "ten kills", "Bob squealed", "I dispute that")
    scene.say("three for and none against")
    assert "last_squeal" not in log_questions.truths(scene.game.state)
    scene.say("three kills", "Cat squealed", "five kills")
    assert log_questions.truths(scene.game.state)["last_squeal"].number == 15


@pytest.mark.parametrize(
    ("question", "wrong_kind", "wrong", "right", "truth"),
    [
        ("How many died before the intermission?", "Bob", "twenty five", "about 24", "twenty"),
        ("Who squealed first?", "two", "Bob", "it was Cat", "Cat"),
        (BLOODIEST, "seven", "the middle", "beginning", "the beginning"),
    ],
)
def test_bc_25_the_referee_judges(question, wrong_kind, wrong, right, truth):
    logged = logged_quiz()
    pass_until(logged, question)
    player, ring = logged["turn"], logged["ring"]
    assert logged.needs_no_wake_word(right)
    assert logged.referee.view()["hints"] == ["the answer is…", "I pass"]
    assert "I need " in logged.refused(wrong_kind)
    assert "I judge this one" in logged.refused("I challenge")
    assert f"It was {truth}." in logged.say(wrong)
    assert logged["ring"] == ring
    logged.say("undo", right)
    assert logged["ring"][player] != ring[player]


def test_bc_25_a_question_about_somebody_who_leaves_is_replaced():
    logged = logged_quiz()
    pass_until(logged, "Who squealed first?")
    logged.say("Cat is leaving")
    assert logged["question"] not in (None, "Who squealed first?")
