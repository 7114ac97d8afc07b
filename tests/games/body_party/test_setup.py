"""Teams, the deck and the options. Each test is named after its rule."""

from collections import Counter

import pytest

from tests.scenes import Scene, party, turns
from voicecompanion.engine.players import check_names
from voicecompanion.games.body_party import cards

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]


def deal(scene, count):
    """The next cards, each taken and dropped."""
    dealt = []
    for _ in range(count):
        scene.say("take it")
        dealt.append(frozenset(scene["card"]))
        scene.say("we dropped the new card")
    return dealt


def test_bp_1_pairs_in_order_with_the_odd_one_as_helper():
    scene = Scene("body-party", NAMES[:5])
    assert "Red is Ann and Bob. Blue is Cat and Dan. Eve will hand out" in scene.said
    assert scene["held"] == {"red": 0, "blue": 0}


@pytest.mark.parametrize(
    ("people", "two_referees", "teams", "helpers"),
    [(6, False, 3, 0), (6, True, 2, 2), (7, True, 3, 1), (2, True, 1, 0), (17, False, 8, 1)],
)
def test_bp_1_who_plays(people, two_referees, teams, helpers):
    scene = Scene("body-party", people, two_referees=two_referees)
    assert (len(scene["teams"]), len(scene["helpers"])) == (teams, helpers)


def test_bp_1_two_to_seventeen_people():
    scene = Scene("body-party", None)
    for count in ("one player", "eighteen players", "0 players", "-4 players", "5000 players"):
        assert "two to seventeen" in scene.refused(count)


def test_bp_1_one_team_plays_for_the_target():
    scene = Scene("body-party", 2)
    scene.say("easy game")
    turns(scene, "hhdh")
    assert scene["winner"] is None
    turns(scene, "h")
    assert scene["winner"] == "red"


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ("Ann, Bob, ann, Dan", "Two people are called ann"),
        ("Zoë, Bob, Zoe, Dan", "Two people are called Zoe"),
        ("Blue, Bob, Cat, Dan", "another player's colour"),
        ("Undo, Bob, Cat, Dan", "sounds like a command"),
        ("Take it, Bob, Cat, Dan", "sounds like a command"),
        ("Referee, Bob, Cat, Dan", "sounds like a command"),
        ("Three, Bob, Cat, Dan", "sounds like a command"),
        ("A" * 41 + ", Bob", "at most forty"),
    ],
)
def test_bp_1_names_that_clash_are_refused(names, reason):
    assert reason in Scene("body-party", None).refused(f"the players are {names}")


def test_bp_1_a_name_with_a_comma_is_not_taken_for_two():
    with pytest.raises(ValueError, match="comma"):
        check_names(["Smith, Junior", "Bob"])


def test_bp_1_a_misheard_number_can_be_said_again_even_once_a_lone_team_has_a_card():
    scene = Scene("body-party", None)
    scene.say("two players", "six players")
    assert (scene["phase"], scene["turn"], scene["card"]) == ("setup", None, [])


def test_bp_1_other_names_stand_for_their_teams():
    scene = party(["Red", "Mary Jo", "Black", "Will"])
    turns(scene, "hh")
    scene.say("Black dropped an old card", "mary jo dropped an old card")
    assert scene["held"] == {"red": 0, "blue": 0}


def test_bp_2_the_deck():
    dealt = deal(party(), 42)
    faces = Counter(face for card in dealt for face in card)
    assert len(set(dealt)) == 42
    assert len(faces) == 16
    assert set(faces.values()) == {5, 6}
    examples = ("forehead arm", "foot leg", "chin knee", "foot knee")
    assert {frozenset(pair.split()) for pair in examples} <= set(dealt)
    assert cards.FRENCH["forehead"] == "front"


def test_bp_2_a_house_deck_of_one_card_gains_copies():
    scene = party(cards=["Coude / Genou"])
    turns(scene, "hhh")
    scene.say("refuse it")
    assert sorted(scene["card"]) == ["coude", "knee"]


def test_bp_3_the_team_named_starts_and_closes_the_options():
    scene = Scene("body-party", 6)
    assert "difference in height" in scene.said
    assert "isn't in this game" in scene.refused("purple starts")
    scene.say("blue starts")
    for option in ("easy game", "add the special cards", "red starts"):
        assert "has started" in scene.refused(option)
    assert scene["turn"] == "blue"


@pytest.mark.parametrize(("dan", "starter"), [(200, "blue"), (180, "red")])
def test_bp_3_heights_decide_and_a_tie_goes_to_the_earlier_seat(dan, starter):
    scene = Scene("body-party", NAMES[:4], heights={"ann": 160, "Bob": 170, "Cat": 170, "Dan": dan})
    assert scene["turn"] == starter
    scene.say("easy game", "take it")
    assert (scene["turn"], scene["target"]) == (starter, 4)
    scene.refused("normal game")


def test_bp_12_a_winner_helps_and_the_helper_chooses():
    scene = party(NAMES[:5], target=1, starts="blue")
    turns(scene, "dh")
    assert "Ann or Bob" in scene.say("play again")
    assert "one of the winners" in scene.refused("Cat referees")
    scene.say("Ann referees")
    scene.refused("I choose Ann")
    scene.say("I choose Dan")
    assert scene["teams"] == {"red": ["Eve", "Dan"], "blue": ["Cat", "Bob"]}
    assert (scene["helpers"], scene["held"]) == (["Ann"], {"red": 0, "blue": 0})


def test_bp_12_two_referees_swap_with_both_winners():
    scene = party(NAMES[:8], target=1, two_referees=True)
    turns(scene, "hdd")
    scene.say("play again", "I choose Cat")
    scene.refused("I choose Cat")
    scene.say("I choose Eve")
    assert scene["helpers"] == ["Ann", "Bob"]
    assert sorted(map(sorted, scene["teams"].values())) == [
        ["Cat", "Gus"],
        ["Dan", "Fay"],
        ["Eve", "Hal"],
    ]


def test_bp_12_with_no_helper_the_teams_stay():
    scene = party(target=1)
    turns(scene, "hd")
    assert "difference in height" in scene.say("play again")


def test_bp_13_special_cards():
    scene = Scene("body-party", 4)
    scene.say("add the special cards", "red starts")
    faces = Counter(face for card in deal(scene, 48) for face in card)
    assert [faces[thing] for thing in ("table", "chair", "wall", "floor")] == [1, 1, 2, 2]


@pytest.mark.parametrize(("people", "helpers"), [(10, ["Jon"]), (9, [])])
def test_bp_14_teams_of_three(people, helpers):
    scene = Scene("body-party", NAMES[:people])
    scene.say("teams of three")
    assert list(scene["teams"].values()) == [NAMES[:3], NAMES[3:6], NAMES[6:9]]
    assert (scene["helpers"], scene["target"]) == (helpers, 8)


@pytest.mark.parametrize(
    ("people", "sizes", "helpers"),
    [(3, [3], 0), (5, [3, 2], 0), (7, [3, 3], 1), (17, [3] * 5 + [2], 0)],
)
def test_bp_14_any_number_from_three_can_play_in_threes(people, sizes, helpers):
    scene = Scene("body-party", people)
    scene.say("teams of three")
    assert [len(team) for team in scene["teams"].values()] == sizes
    assert (len(scene["helpers"]), scene["target"]) == (helpers, 8)


def test_bp_14_two_people_are_no_team_of_three():
    assert "needs three people" in Scene("body-party", 2).refused("teams of three")


def test_bp_15_easy_overrides_teams_of_three_which_override_the_setting():
    scene = Scene("body-party", 10, target=5)
    targets = [scene["target"]]
    for option in ("teams of three", "easy game"):
        scene.say(option)
        targets.append(scene["target"])
    assert targets == [5, 8, 4]


def test_bp_16_parts_left_out_never_come_up():
    scene = Scene("body-party", 4, leave_out=["Belly"], special_cards=True)
    scene.say("leave out the thigh", "leave out the table", "red starts")
    assert not set().union(*deal(scene, 48)) & {"thigh", "table", "belly"}


def test_bp_16_some_card_must_be_left():
    scene = Scene("body-party", 4, cards=["knee/hand"])
    assert "no cards" in scene.refused("leave out the knee")
    assert "don't know teeth" in scene.refused("leave out the teeth")


def test_bp_16_what_a_team_holds():
    scene = party(2, box=True)
    for pair in ("foot and knee", "chin and hand", "ear and arm"):
        scene.say(f"the card is {pair}", "got it")
    scene.say("red dropped the knee card", "old")
    assert (
        scene.say("what is red holding") == "Red holds two cards. Chin and hand, and ear and arm."
    )
    scene.say("we dropped an old card")
    assert scene.say("what is red holding") == (
        "Red holds one card. One of these: chin and hand, or ear and arm."
    )
