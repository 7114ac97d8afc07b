"""G-18: a vote cast one person at a time."""

from tests.scenes import Scene, duel, film, quiz


def ballots(scene):
    buttons = scene.referee.view()["buttons"]
    return {b["label"]: b["detail"] for b in buttons if b["intent"] == "ballot"}


def test_g_18_the_last_ballot_decides_and_can_be_undone():
    scene = film(10, 20, 30)
    scene.say("two kills")
    assert "No vote is open" in scene.refused("Ann votes for")
    scene.say("I dispute that")
    assert ballots(scene)["Ann votes for"] == "count kills 1 to 2"
    scene.say("Ann votes for", "Bob votes for", "Bob votes against")
    assert scene["vote"] == {"about": "kill", "for": ["Ann"], "against": ["Bob"]}
    assert "One for and two against. Struck off" in scene.press("Cat votes against")
    assert (scene["count"], scene["vote"]) == (0, None)
    assert "Cat's vote" in scene.say("undo")
    assert (scene["count"], scene["vote"]["against"]) == (2, ["Bob"])


def test_a_vote_can_end_without_those_who_have_no_phone():
    scene = film(10, 20, 30)
    scene.say("Bob squealed", "I dispute that")
    assert ballots(scene)["Cat votes for"] == "let Bob off"
    scene.press("Cat votes for")
    scene.press("End the vote now")
    assert scene["squealer"] is None


def test_ballots_on_one_call_are_not_carried_to_another():
    scene = film(10, 20, 30)
    scene.say("Bob squealed", "I dispute that", "Ann votes against", "one kill", "I dispute that")
    assert scene["vote"] == {"about": "kill", "for": [], "against": []}
    scene.say("Cat votes for", "two for and one against")
    assert scene["vote"] == {"about": "squeal", "for": [], "against": []}


def test_each_of_a_couple_has_a_vote_and_one_who_leaves_has_none():
    scene = Scene("body-count", ["Ann & Bob", "Cat", "Dan"])
    scene.say("nobody", "1", "2", "3", "start the movie", "one kill", "I dispute that")
    scene.press("Bob votes against")
    scene.say("Dan votes for", "Dan is leaving", "Ann votes for")
    assert scene["vote"] == {"about": "kill", "for": ["Ann"], "against": ["Bob"]}


def test_a_duel_is_voted_on_for_the_one_who_answered():
    scene = quiz(10, 20, count=0)
    duel(scene, "blue", "Ann")
    scene.say("take a vote")
    assert ballots(scene)["Ann votes against"] == "Bob answered wrong"
    scene.say("Ann votes against", "Bob votes for")
    assert (scene["turn"], scene["phase"]) == ("blue", "move")


def test_a_show_of_hands_adds_to_the_ballots_and_overrides_none():
    scene = film(10, 20, 30, 40)
    scene.say("one kill", "two kills", "I dispute that", "Ann votes against", "Bob votes against")
    assert scene["disputed"] == [2, 3]
    assert "zero for and two against" in scene.refused("three for and one against")
    scene.press("Count the vote", **{"for": 1, "against": 3})
    assert (scene["count"], scene["disputed"]) == (1, [])
