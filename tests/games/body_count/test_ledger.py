"""BC-33: any report can be put right until the film ends."""

import pytest

from tests.scenes import film
from voicecompanion.games.body_count.questions import log_questions


def evening(**options):
    """Kill 1, creative kill 2, kills 3 to 5, creative kill 6 and kill 7, five minutes apart."""
    scene = film(10, 20, 30, **options)
    for words in ("one kill", "creative kill", "three kills", "creative kill", "one kill"):
        scene.wait(300)
        scene.say(words)
    return scene


def minutes(scene):
    return [seconds // 60 for seconds in scene.game.state.kill_times]


def cards(scene):
    return [len(hand) for hand in scene["hands"].values()]


@pytest.mark.parametrize(
    ("words", "left", "held", "told"),
    [
        ("strike kill one", [10, 15, 15, 15, 20, 25], 2, "I've struck kill one, to make six."),
        ("strike kill two", [5, 15, 15, 15, 20, 25], 1, "to make six. The cards go back."),
        ("remove the fourth kill", [5, 10, 15, 15, 20, 25], 2, "kill four, to make six."),
        ("strike report three", [5, 10, 20, 25], 2, "kills three to five, to make four."),
        ("strike the last kill", [5, 10, 15, 15, 15, 20], 2, "kill seven"),
        ("strike the last creative kill", [5, 10, 15, 15, 15, 25], 1, "kill six"),
        ("strike creative kill number one", [5, 15, 15, 15, 20, 25], 1, "kill two"),
        ("remove a kill", [5, 10, 15, 15, 15, 20], 2, "One off, to make six."),
        ("take three off", [5, 10, 15, 15], 1, "Three off, to make four. The cards go back."),
        ("set the count to one", [5], 0, "Six off, to make one. The cards go back."),
        ("set the count to eight", [5, 10, 15, 15, 15, 20, 25, 25], 2, "One more, to make eight."),
        ("kill one was creative", [5, 10, 15, 15, 15, 20, 25], 3, "kill one creative"),
        ("kill two wasn't creative", [5, 10, 15, 15, 15, 20, 25], 1, "kill two plain"),
        ("make the last creative kill plain", [5, 10, 15, 15, 15, 20, 25], 1, "kill six plain"),
    ],
)
def test_bc_33_a_correction_changes_the_kill_that_it_names_and_can_be_undone(
    words, left, held, told
):
    scene = evening()
    before = scene.game.snapshot
    assert told in scene.say(words)
    assert (scene["count"], minutes(scene), cards(scene)) == (len(left), left, [held] * 3)
    scene.say("undo")
    assert scene.game.state.snapshot() == before


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("strike kill eight", "There is no kill eight."),
        ("strike kill zero", "There is no kill zero."),
        ("strike report six", "There is no report six."),
        ("strike creative kill number three", "I have two creative kills."),
        ("remove eight kills", "The count is seven."),
        ("kill two was creative", "already"),
        ("kill one wasn't creative", "already"),
    ],
)
def test_bc_33_a_correction_that_fits_no_report_gets_the_reason(words, reason):
    assert reason in evening().refused(words)


@pytest.mark.parametrize(
    ("answers", "count", "held"), [(["yes"], 1, 0), (["no", "yes"], 3, 1), (["no", "no"], 4, 1)]
)
def test_bc_33_the_last_creative_kill_of_several_is_asked_about(answers, count, held):
    scene = film(10, 20)
    scene.say("three creative kills", "one kill")
    assert "Strike kills one to three, to make one?" in scene.asked("strike the last creative kill")
    scene.say(*answers)
    assert (scene["count"], cards(scene)) == (count, [held] * 2)


@pytest.mark.parametrize("words", ["I dispute kill two", "take a vote on the second kill"])
def test_bc_33_a_vote_stays_on_its_report_while_others_come_and_go(words):
    scene = evening()
    assert "counting kill two" in scene.say(words)
    scene.say("Ann votes against", "strike kill one", "two kills", "Bob votes against")
    scene.say("Cat votes for")
    assert (minutes(scene), cards(scene)) == ([15, 15, 15, 20, 25, 25, 25], [1] * 3)


def test_bc_33_a_vote_ends_when_its_report_is_struck():
    scene = evening()
    scene.say("I dispute the last creative kill", "Ann votes for", "strike kill six")
    assert scene["vote"] is None


def test_bc_33_only_unplayed_cards_go_back_even_in_the_second_half():
    scene = film(10, 20)
    scene.say("creative kill", "early intermission", "down seven", "restart the movie")
    scene.say("creative kill")
    assert cards(scene) == [2, 1]
    assert "The unplayed cards go back" in scene.say("strike kill one")
    assert (cards(scene), scene["ring"]["blue"]) == ([1, 1], 13)


def test_bc_33_nothing_is_corrected_once_the_film_has_ended():
    scene = evening()
    scene.say("the movie is over", "yes")
    for words in ("strike kill one", "remove a kill", "kill one was creative"):
        scene.refused(words)


def test_bc_33_a_phone_lists_the_reports_that_stand_without_their_times():
    scene = evening()
    scene.press("Strike it", report=2)
    scene.press("Make it creative", report=3)
    lists = {
        button["label"]: [option["label"] for option in button["blanks"][0]["options"]]
        for button in scene.referee.view()["buttons"]
        if "options" in next(iter(button["blanks"]), {})
    }
    assert lists["Strike it"] == ["Kill 6", "Kill 5, creative", "Kills 2 to 4, creative", "Kill 1"]
    assert lists["Make it plain"] == ["Kill 5, creative", "Kills 2 to 4, creative"]
    scene.press("Make it plain", report=4)
    assert "counting kill one" in scene.press("Put it to a vote", report=1)


def test_bc_33_the_quiz_and_the_recap_read_the_corrected_ledger():
    scene = evening()
    scene.say("early intermission", "set the count to nine", "restart the movie")
    scene.wait(900)
    scene.say("two kills", "strike kill one", "strike report two", "the movie is over", "yes")
    truths = {name: truth.number for name, truth in log_questions.truths(scene.game.state).items()}
    wanted = {"before_break": 7, "last_ten": 2, "first_death": 15}
    assert wanted.items() <= truths.items()
    scene.say("last round", *["I pass"] * 3)
    assert scene["recap"]["count"] == 9
    assert "fifteen minutes into" in scene.say("when was kill one")
