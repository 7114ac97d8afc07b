"""G-19: every quantity can be set, raised, lowered and asked about, by its plain commands."""

import pytest

from tests.scenes import Scene, film, party, quiz, turns


def counting(*reports):
    """With 49 minutes to the break."""
    scene = film(10, 20, 30)
    scene.say(*reports)
    scene.wait(660)
    return scene


def left(scene):
    return scene.referee.view()["timer"]["left"]


@pytest.mark.parametrize(
    ("count", "words", "then"),
    [
        (5, "that's six", 6),
        (5, "that's the sixth kill", 6),
        (5, "that's kill number seven", 7),
        (5, "that's the fifth kill", 5),
        (5, "that's two", 7),
        (1, "that's one", 2),
        (1, "that's two", 2),
        (0, "that's four kills", 4),
        (21, "that's twenty four", 24),
        (40, "that's eight", 48),
    ],
)
def test_bc_34_a_running_total_is_told_from_an_increment_by_the_count(count, words, then):
    scene = counting(f"set the count to {count}")
    scene.say(words)
    assert scene["count"] == then


@pytest.mark.parametrize(
    ("count", "words", "question", "if_yes", "if_no_then_yes"),
    [
        (5, "that's twelve", "Is that twelve in all?", 12, 17),
        (5, "that's the twelfth kill", "Is that twelve in all?", 12, 6),
        (40, "that's thirty nine", "Add thirty nine, to make seventy nine?", 79, 39),
        (5, "that's the third kill", "Add one, to make six?", 6, 3),
        (5, "that's five", "Add five, to make ten?", 10, 5),
    ],
)
def test_bc_34_where_both_readings_are_likely_it_asks(
    count, words, question, if_yes, if_no_then_yes
):
    for answers, then in ((["yes"], if_yes), (["no", "yes"], if_no_then_yes)):
        scene = counting(f"{count} kills")
        assert scene.asked(words).startswith(question)
        for answer in answers:
            scene.attempt(answer)
        assert scene["count"] == then


def test_bc_34_a_total_that_two_people_call_counts_once():
    for words, count in (("that's six", 6), ("that's two", 7)):
        scene = counting("five kills")
        for _ in range(2):
            scene.hear(words, began=scene.now - 1)
        assert (scene["count"], scene.referee.view()["question"]) == (count, None)


@pytest.mark.parametrize(
    ("said", "deaths"),
    [
        (["six kills", "actually it was four"], [12, 4]),
        (["six kills", "make that four", "I meant five"], [12, 5]),
        (["six kills", "Bob squealed", "no it was zero"], [12, 0]),
        (["six kills", "that was ten not twelve"], [10, 6]),
        (["six kills", "that was twenty not eighteen"], [12, 6, 2]),
        (["six kills", "it should be four"], [12, 4]),
        (["six kills", "it should be seventeen", "yes"], [12, 5]),
        (["six kills", "make that sixteen", "no", "yes"], [12, 16]),
        (["that's thirteen", "make that fourteen"], [12, 1, 1]),
        (["set the count to twenty", "make that two", "make that fifteen"], [12, 3]),
        (["remove two kills", "make that three"], [9]),
        (["strike kill one", "make that three", "yes"], [3]),
    ],
)
def test_bc_34_a_correction_with_no_subject_is_of_the_latest_report(said, deaths):
    scene = counting("twelve kills")
    scene.say(*said)
    assert [report.deaths for report in scene.game.state.ledger] == deaths


@pytest.mark.parametrize(
    ("said", "seconds", "told"),
    [
        (["add five minutes to the timer"], 54 * 60, "Five minutes more, to leave fifty four"),
        (["take five minutes off the timer"], 44 * 60, "Five minutes off, to leave forty four"),
        (["add two minutes thirty seconds"], 51 * 60 + 30, "fifty one minutes and thirty seconds"),
        (["move the break ten minutes later"], 59 * 60, "fifty nine"),
        (["move the intermission ten minutes earlier"], 39 * 60, "thirty nine"),
        (["set the timer to ninety minutes", "add five minutes"], 95 * 60, "thirty five"),
        (["add five minutes", "make that ten"], 59 * 60, "fifty nine"),
        (["add five minutes", "make that thirty seconds"], 49 * 60 + 30, "Thirty seconds more"),
        (["set the timer to twenty minutes", "make that thirty"], 30 * 60, "thirty minutes"),
        (["intermission in ten minutes", "I meant twenty"], 20 * 60, "twenty minutes"),
        (["make that twenty minutes", "yes"], 20 * 60, "twenty minutes"),
        (["add five minutes", "undo"], 49 * 60, "Taken back"),
    ],
)
def test_g_19_the_time_to_the_break(said, seconds, told):
    scene = counting("five kills")
    assert told in scene.say(*said)
    assert (left(scene), scene["count"]) == (seconds, 5)


def test_g_19_adding_time_leaves_the_films_clock_alone_and_starts_from_now_when_overdue():
    scene = counting()
    scene.say("add five minutes", "one kill")
    assert scene.game.state.kill_times == [660]
    assert "with fifty four minutes left" in scene.refused("take sixty minutes off the timer")
    scene.wait(56 * 60)
    scene.say("add five minutes")
    assert [when for when, _ in scene.wait(300)] == [300]


def test_g_19_the_break_before_the_film_and_a_sand_timer():
    scene = Scene("body-count", 2)
    scene.say("move the break ten minutes earlier")
    assert (
        scene.say("how long until the intermission")
        == "The break comes fifty minutes into the film."
    )
    scene = quiz(10, 20, count=3)
    scene.say("add twenty seconds", "make that ten", "take five seconds off")
    assert left(scene) == 35
    scene.press("Add one minute to the timer")
    assert left(scene) == 95


def test_g_19_in_the_intermission_a_bare_number_is_the_tokens_and_not_the_counts():
    scene = film(10, 20)
    scene.say("creative kill", "creative kill", "ten kills", "early intermission", "minus seven")
    assert (scene["ring"]["blue"], scene["count"]) == (13, 12)
    scene.say("remove seven kills")
    assert (scene["ring"]["blue"], scene["count"]) == (13, 5)


def test_g_19_the_volume():
    scene = counting("five kills")
    said = ["set the volume to three", "make that four", "volume up two", "I meant three", "softer"]
    said += ["volume up nine", "louder"]
    assert [scene.attempt(words).volume for words in said] == [-5, 1, 2, 1, -1, 4, 0]
    assert scene.said == "That's as loud as I go."
    assert "from one to ten" in scene.refused("set the volume to eleven")
    scene.press("Set the volume", level=2)
    assert (scene.say("what's the volume"), scene["count"]) == ("My volume is two, out of ten.", 5)
    assert "three" in Scene(house={"volume": 3}).say("what's the volume")


def test_g_19_a_prediction():
    scene = Scene("body-count", ["Ann", "Bob", "Cat"])
    scene.say("nobody", "20", "I predict five more", "30", "make that thirty three")
    assert (scene["predictions"], scene["turn"]) == (
        {"red": 25, "blue": 33, "green": None},
        "green",
    )
    assert "Who" in scene.asked("change my prediction to forty")
    scene.say("Ann", "Bob predicts three fewer")
    assert scene.say("what are the predictions") == "Ann predicted forty. Bob predicted thirty."
    assert "hasn't predicted" in scene.refused("Cat predicts five more")
    assert "off the ring" in scene.refused("Bob predicts forty fewer")
    scene.say("10", "start the movie")
    assert "can't be changed" in scene.refused("Bob predicts five more")
    assert scene.say("what did Cat predict") == "Cat predicted ten."


def test_g_19_a_teams_cards():
    scene = party()
    turns(scene, "hh hh hh")
    assert scene.say("take one card off blue") == "One off for blue, to make two."
    scene.say("add a card to our total", "make that two")
    assert "can't take that many" in scene.refused("take three cards off blue")
    scene.press("Take one card off red")
    scene.say("blue dropped a card", "actually it was two")
    assert (scene["held"], scene["turn"]) == ({"red": 4, "blue": 0}, "red")
    scene.say("set red to one", "take it", "two", "no it was one")
    assert (scene["held"], scene["turn"]) == ({"red": 1, "blue": 0}, "blue")
    assert scene.say("how many cards does red have").startswith("Red holds one card.")


def test_g_4_the_leader_and_the_best_predictor_are_named():
    scene = counting("nineteen kills")
    assert scene.say("who's winning").startswith("Bob is in the lead. The count is nineteen.")
    scene.say("creative kill", "early intermission", "up seven", "restart the movie")
    scene.say("set the count to sixteen")
    assert scene.say("who's winning").startswith("Ann is in the lead.")
    assert "Bob has the best prediction so far, off by four" in scene.say(
        "who's the best predictor"
    )
    scene.say("the movie is over", "yes", "last round", *["I pass"] * 3)
    assert (scene["winner"], scene.say("who is the best predictor")[:3]) == ("red", "Bob")
