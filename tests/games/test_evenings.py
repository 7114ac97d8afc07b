"""An evening of each game with every interruption: typed, as speech is read, and by buttons."""

import pytest

from tests.scenes import Scene


class Evening:
    """Each command goes in one way. It must change the game, be undone, and then be given again."""

    def __init__(self, way, scene):
        self.way, self.scene = way, scene

    def __call__(self, words, label=None, *, undo=True, **blanks):
        scene = self.scene
        if undo:
            before, changes = scene.game.state.snapshot(), len(scene.game.history.done)
            self._give(words, label, blanks)
            assert scene.game.state.snapshot() != before, words
            while len(scene.game.history.done) > changes:
                assert "the last change" not in scene.say("undo")
            assert scene.game.state.snapshot() == before, words
        return self._give(words, label, blanks)

    def _give(self, words, label, blanks):
        scene = self.scene
        if self.way == "typed":
            return scene.say(words)
        if self.way == "tapped":
            return scene.press(label or words[0].upper() + words[1:], **blanks)
        reading = scene.referee.grammar().read(words)[0]
        assert reading.phrase.expected, words
        assert scene.hear(words, scene.now).ok, scene.said
        return scene.said


@pytest.fixture(params=["typed", "heard", "tapped"])
def way(request):
    return request.param


def test_an_evening_of_body_count(way):
    scene = Scene("body-count", ["Ann & Bob", "Kat", "Dan"], creative_kill_cards=["7"])
    do = Evening(way, scene)
    scene.say("nobody has seen it", "30", "50", "10")
    do("Fay is joining", "Add a player", name="Fay")
    do("Fay predicts forty", "Predict", number=40)
    do("Bob predicts forty", "Predict for Ann & Bob", number=40)
    do("Kat is spelt Cat", "Name blue", name="Cat")
    assert scene["predictions"] == {"red": 40, "blue": 50, "green": 10, "yellow": 40}
    do("the film is ninety minutes long", "Give its length", minutes=90)
    assert "lively narrator" in scene.say("start the movie")

    scene.say("creative kill", "creative kill")
    do("that wasn't creative")
    scene.say("Dan squealed")
    scene.wait(900)
    scene.say("three creative kills")
    assert "counting kills three to five" in do("I dispute that")
    assert "five of you" in scene.refused("three for and three against")
    do("two for and three against", "Count the vote", **{"for": 2, "against": 3})
    assert (scene["count"], scene["squealer"], len(scene["hands"]["red"])) == (2, "green", 1)

    for words in ("resume the movie", "back to the movie"):
        do("pause the game", undo=False)
        assert ["paused" in scene.say("one kill") for _ in range(3)] == [True, False, False]
        assert scene.wait(4000) == []
        assert "Thirty minutes left" in do(words, "Resume the game", undo=False)
    do("Gus replaces Cat", "Replace Cat", name="Gus")
    assert (scene["names"]["blue"], scene["ring"]["blue"]) == ("Gus", 50)
    assert [when for when, _ in scene.wait(1800)] == [1500, 1800]
    do("skip the intermission")
    assert scene.wait(1800) == []
    do("early intermission")
    assert "nearest is fifty seven" in do("move to sixty", "Move to", undo=False, space=60)
    assert "I'm done" not in do("yes", undo=False)
    assert (scene["ring"]["blue"], scene["turn"]) == (57, "green")
    scene.say("restart the movie")
    do("Gus is a child")
    do("Bob is leaving")
    assert (scene["names"]["red"], scene["family"]) == ("Ann", True)

    assert "a fifteen minute quiz" in scene.say("the movie is over", "yes")
    do("a fifteen minute quiz")
    began, commands = scene.now, 0
    while not scene["winners"]:
        scene.wait(22)
        commands += 1
        do("I pass" if commands % 3 == 0 else "we accept", undo=commands < 3)
    assert 12 <= (scene.now - began) / 60 <= 18
    assert commands % 4 == 0 < commands <= 45
    winner = scene["names"][scene["winner"]]
    assert f"champion is {winner}" in do("who is the champion", undo=False)


def test_an_evening_of_body_party(way):
    scene = Scene("body-party", ["Ann", "Bob", "Cat", "Dna", "Eve"], target=4)
    do = Evening(way, scene)
    assert "Ann and Bob, your card" in scene.say("red starts")
    scene.say("take it", "one", "take it", "one")
    do("Dna is spelt Dan", "Rename Dna", name="Dan")
    do("Cat is leaving")
    assert (scene["teams"]["blue"], scene["held"]["blue"]) == (["Eve", "Dan"], 1)
    do("Fay is joining", "Add a player", name="Fay")
    do("Cat is joining", "Add a player", name="Cat")
    assert (scene["teams"]["green"], scene["helpers"]) == (["Fay", "Cat"], [])
    do("Gus replaces Cat", "Replace Cat", name="Gus")
    do("leave out the hand")
    do("leave out the knee for Ann", "Leave out for Ann", part="Knees")
    do("Gus is a child")
    assert scene["limits"] == {"Ann": ["knee"], "Gus": ["belly", "hip", "thigh"]}

    scene.say("take it", "two", "take it")
    do("red has three", "Correct red", count=3)
    assert (scene["held"], scene["turn"]) == ({"red": 3, "blue": 1, "green": 0}, "blue")
    do("a thirty second countdown", "Count down", seconds=30)
    assert [when for when, _ in scene.wait(60)] == [25, 30]
    assert (scene["held"]["blue"], scene["turn"]) == (1, "green")
    scene.say("take it")
    do("pause the game", undo=False)
    assert scene.wait(60) == []
    do("resume the game", undo=False)
    assert "Ann and Bob win" in scene.say("one", "take it", "four")
    asked = do("how many games has Ann won", "Count somebody's wins", undo=False, name="ann")
    assert asked == "Ann has won one game tonight, and one game in all."
    scene.say("play body count")
    assert list(scene["names"].values()) == ["Ann", "Bob", "Eve", "Dan", "Fay", "Gus"]
    assert scene["family"]
