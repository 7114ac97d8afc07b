"""Choosing the teams, and their sizes and targets. Each test is named after its rule."""

import pytest

from tests.scenes import Scene, party, turns, win

FAMILY = ["Mum", "Dad", "Sam", "Ellie"]
NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]


def teams(scene):
    return [" ".join(team) for team in scene["teams"].values()]


@pytest.mark.parametrize("players", [FAMILY, 4, None], ids=["named", "counted", "not given"])
@pytest.mark.parametrize(
    "words",
    [
        "Put Dad with Sam and Mum with Ellie",
        "Dad and Sam versus Mum and Ellie",
        "the teams are Dad and Sam, Mum and Ellie",
        "the teams are Dad and Sam and Mum and Ellie",
    ],
)
def test_g_20_teams_are_said(players, words):
    scene = Scene("body-party", players)
    scene.say(words)
    assert (teams(scene), scene["phase"]) == (["Dad Sam", "Mum Ellie"], "setup")


@pytest.mark.parametrize(
    ("people", "words", "result", "helpers"),
    [
        (4, "put ann with dan, and cat with bob", ["Ann Dan", "Cat Bob"], []),
        (6, "put Ann with Cat", ["Ann Cat", "Bob Dan", "Eve Fay"], []),
        (5, "put Eve with Ann", ["Eve Ann", "Cat Dan"], ["Bob"]),
        (5, "put Eve with Ann and Bob", ["Eve Ann Bob", "Cat Dan"], []),
        (6, "Ann, Cat and Eve versus Bob, Dan and Fay", ["Ann Cat Eve", "Bob Dan Fay"], []),
        (4, "red is Cat and Ann", ["Cat Ann", "Bob Dan"], []),
        (5, "swap Eve and Cat", ["Ann Bob", "Eve Dan"], ["Cat"]),
        (3, "put Ann with Cat", ["Ann Cat"], ["Bob"]),
        (
            10,
            "put Ann with Jon, Bob with Ida, Cat with Hal, Dan with Gus and Fay with Eve",
            ["Ann Jon", "Bob Ida", "Fay Eve", "Cat Hal", "Dan Gus"],
            [],
        ),
    ],
)
def test_g_20_the_others_stay_together_where_they_can(people, words, result, helpers):
    scene = Scene("body-party", NAMES[:people])
    before = teams(scene)
    scene.say(words)
    assert (teams(scene), scene["helpers"]) == (result, helpers)
    scene.say("undo")
    assert teams(scene) == before


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("put Ann with Zed", "Nobody here is called Zed"),
        ("put Ann with Bob and Ann with Cat", "only be in one team"),
        ("Ann versus Bob and Cat", "two people, or three"),
        ("swap Ann and Bob", "same side"),
    ],
)
def test_g_20_teams_that_cannot_be_are_refused(words, reason):
    assert reason in Scene("body-party", NAMES[:4]).refused(words)


def test_g_20_teams_said_in_the_lobby_are_those_of_the_game():
    scene = Scene(None, FAMILY)
    assert scene.say("put Dad with Sam") == "We have Mum, Dad with Sam and Ellie."
    scene.say("play body party")
    assert scene.say("what are the teams") == "Red is Dad and Sam. Blue is Mum and Ellie."


@pytest.mark.parametrize("people", range(4, 11))
def test_g_20_mixing_up_gives_everybody_a_new_partner(people):
    scene = Scene("body-party", NAMES[:people])
    for _ in range(3):
        before = {frozenset(team) for team in scene["teams"].values()}
        scene.say("mix up the teams")
        assert before.isdisjoint(map(frozenset, scene["teams"].values()))
        assert sorted(sum(scene["teams"].values(), scene["helpers"])) == NAMES[:people]


def test_g_20_at_the_end_a_change_of_teams_starts_the_next_game():
    scene = party(NAMES[:5], target=1)
    win(scene)
    assert "Zed" in scene.refused("swap Ann and Zed")
    scene.say("same teams")
    assert (teams(scene), scene["phase"]) == (["Ann Bob", "Cat Dan"], "setup")
    scene.say("undo", "swap Ann and Cat", "mix up the teams", "same teams")
    assert sorted(teams(scene)) == ["Ann Bob", "Cat Dan"]


def test_g_20_once_cards_are_held_only_a_swap_or_a_helper_changes_the_teams():
    scene = party(NAMES[:5])
    turns(scene, "h")
    for words in ("mix up the teams", "put Ann with Cat", "same teams", "teams of three"):
        assert "teams stay" in scene.refused(words)
    scene.say("swap Ann and Cat", "put Eve with Dan")
    assert (teams(scene), scene["held"]) == (["Cat Bob", "Ann Dan Eve"], {"red": 1, "blue": 0})
    assert scene["target"] == 6


def test_g_20_teams_are_arranged_on_a_phone():
    scene = Scene("body-party", NAMES[:5])
    scene.press("Swap two people", first=1, second=3)
    assert teams(scene) == ["Cat Bob", "Ann Dan"]
    scene.press("Make a pair", a1=5, a2=4)
    scene.press("Make a team of three", a1=1, a2=2, a3=3)
    assert teams(scene) == ["Ann Bob Cat", "Eve Dan"]
    assert "Nobody here" not in scene.press("Mix up the teams")


def test_bp_1_three_people_are_one_team_until_a_fourth_comes():
    scene = Scene("body-party", NAMES[:3])
    assert (teams(scene), scene["target"], scene["phase"]) == (["Ann Bob Cat"], 6, "offer")
    scene.say("Dan is joining")
    assert (teams(scene), scene["phase"]) == (["Ann Bob", "Cat Dan"], "setup")
    scene.say("Bob is leaving")
    assert teams(scene) == ["Ann Cat Dan"]
    scene.say("teams of two")
    assert scene["helpers"] == ["Dan"]


def test_bp_3_the_referee_picks_who_starts():
    starters = set()
    for seed in range(12):
        scene = Scene("body-party", 6, seed=seed)
        scene.say("you pick who starts")
        starters.add(scene["turn"])
    assert starters == {"red", "blue", "green"}


def test_bp_14_late_guests_make_teams_of_three():
    scene = Scene("body-party", NAMES[:5])
    scene.say(
        "teams of three", "red starts", "take it", "Fay is joining", "Gus and Hal are joining"
    )
    assert (teams(scene), scene["helpers"]) == (["Ann Bob Cat", "Dan Eve Fay"], ["Gus", "Hal"])
    scene.say("Ida is joining")
    assert (teams(scene)[2], scene["target"]) == ("Gus Hal Ida", 8)


def test_g_9_several_leave_at_once_and_their_partners_join_up():
    scene = party(NAMES[:6])
    scene.asked("Ann and Cat are leaving")
    scene.say("yes")
    assert (teams(scene), scene["helpers"]) == (["Bob Dan", "Eve Fay"], [])


def test_bp_19_a_team_with_a_child_plays_to_a_lower_target_which_follows_the_child():
    scene = Scene("body-party", FAMILY)
    assert "lower the target for blue" in scene.say("Ellie is a child")
    assert scene.say("lower the target for blue") == "Sam and Ellie play to four."
    assert "from one to six" in scene.refused("blue plays to seven")
    scene.say("blue plays to two", "red starts")
    turns(scene, "hh hh")
    assert (scene["winner"], scene["targets"]) == ("blue", {"red": 6, "blue": 2})
    assert "Mum and Dad are second." in scene.said
    assert "Mum and Ellie play to two" in scene.say("put Mum with Ellie")


def test_bp_19_teams_that_reach_their_own_targets_in_one_round_are_tied():
    scene = party(target=2)
    scene.say("blue plays to one")
    turns(scene, "hd hh")
    assert scene["tie_break"] == ["red", "blue"]


def test_bp_10_the_end_gives_the_placings():
    scene = party(8, target=3)
    turns(scene, "hdhd hddd h")
    assert "Green is second. Blue and yellow share third place." in scene.said
