"""People who come and go, corrections, and comfort. Each test is named after its rule."""

import itertools
import random

import pytest

from tests.scenes import Scene, film, party, quiz, turns
from voicecompanion.games import GAMES
from voicecompanion.games.body_count import cards
from voicecompanion.games.body_count.questions.question_deck import suits_a_family
from voicecompanion.grammar import Intent
from voicecompanion.lines import Priority

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]


def test_g_13_a_newcomer_predicts_at_once_before_anybody_says_who_has_seen_it():
    scene = Scene("body-count", ["Ann", "Bob"])
    scene.say("fay is joining", "Fay predicts forty")
    assert (scene["names"]["green"], scene["ring"]["green"], scene["turn"]) == ("Fay", 40, "red")
    assert "already here" in scene.refused("Bob is joining")
    assert "sounds like a command" in scene.refused("undo is joining")


def test_g_13_in_the_first_half_a_newcomer_predicts_once_and_gets_no_earlier_cards():
    scene = film(10, 20)
    scene.say("creative kill", "Fay and Gus are joining", "one kill", "Fay predicts 5")
    scene.wait(121)
    assert "can't be changed" in scene.refused("Fay predicts 6")
    assert "can't be changed" in scene.refused("Ann predicts 6")
    scene.say("early intermission")
    assert scene["ring"] == {"red": 10, "blue": 20, "green": 5, "yellow": 20}
    assert [len(hand) for hand in scene["hands"].values()] == [1, 1, 0, 0]


def test_g_13_a_newcomers_prediction_can_be_corrected_for_two_minutes_kills_or_no_kills():
    scene = film(10, 20)
    scene.wait(600)
    scene.say("Fay is joining", "Fay predicts 400", "three kills")
    scene.wait(60)
    assert scene.say("I predict 4") == "Changed to four for Fay."
    scene.wait(60)
    scene.press("Predict for Fay", number=40)
    scene.wait(1)
    scene.refused("Fay predicts 41")
    assert scene["predictions"]["green"] == scene["ring"]["green"] == 40


def test_g_13_later_or_at_a_full_table_a_newcomer_shares_a_token():
    for scene in (quiz(10, 20, count=0), film(*range(8))):
        assert "Zoe is joining Ann" in scene.refused("Zoe is joining")
        scene.say("Zoe is joining Ann")
        assert scene["names"]["red"] == "Ann & Zoe"


@pytest.mark.parametrize(
    "seating",
    ["Ann & Bob, Cat & Dan", "Ann & Bob and Cat & Dan", "Ann&Bob, Cat & Dan"],
)
def test_g_13_either_name_means_a_couples_token_and_in_body_party_they_are_a_team(seating):
    scene = Scene("body-count", None)
    scene.say(f"the players are {seating}", "Dan squealed")
    assert scene.say("who is the squealer") == "Cat & Dan have the Squealer card."
    assert "Two people" in scene.refused("Bob is called Dan")
    scene.say("quit the game", "yes", "play body party")
    assert scene["teams"] == {"red": ["Ann", "Bob"], "blue": ["Cat", "Dan"]}


def test_g_13_a_couple_are_spoken_of_in_the_plural():
    scene = Scene("body-count", ["Ann & Bob", "Cat", "Dan"], creative_kill_cards=["7"])
    assert "Ann & Bob are red, Cat is blue" in scene.said
    scene.say("nobody", "90", "1", "2", "start the movie", "Ann squealed")
    assert "Ann & Bob already have" in scene.say("Bob squealed")
    scene.say("early intermission")
    assert "Ann & Bob don't hold" in scene.refused("up three")
    assert "Ann & Bob are already on" in scene.refused("move to ninety")
    assert "Ann & Bob have left" in scene.say("red is leaving")


def test_bc_24_a_card_that_the_player_chose_is_not_called_the_referees_choice():
    scene = quiz(10, 90, count=50, box=True, quiz_minutes=15)
    assert scene.say("we accept", "undo", "play a seven").startswith("Ann spends a seven card.")


@pytest.mark.parametrize("command", ["replace", "rename"])
def test_g_13_a_couple_cannot_take_one_place_in_a_team(command):
    scene = party(NAMES[:4])
    assert not scene.push(Intent(command, {"person": 3, "name": "Gus & Hal"})).ok
    assert "for one person" in scene.said
    assert scene["teams"]["blue"] == ["Cat", "Dan"]


def test_g_13_a_new_team_plays_last_and_sits_out_a_tie_break():
    scene = party(NAMES[:5], target=1)
    scene.say("Fay is joining")
    turns(scene, "hh")
    assert scene["turn"] == "green"
    turns(scene, "d")
    scene.say("Gus and Hal are joining")
    assert (scene["tie_break"], scene["teams"]["yellow"]) == (["red", "blue"], ["Gus", "Hal"])


def test_g_9_with_no_helper_the_partner_becomes_one():
    scene = party(NAMES[:6])
    assert "Dan has no partner, and blue is out" in scene.asked("Cat is leaving")
    scene.say("yes")
    assert (list(scene["teams"]), scene["helpers"]) == (["red", "green"], ["Dan"])
    assert "Cat has left" in scene.refused("Cat is leaving")
    scene.say("Dan replaces Ann")
    assert (scene["teams"]["red"], scene["helpers"]) == (["Dan", "Bob"], [])


def test_g_14_table_talk_renames_nobody_once_play_has_begun():
    assert not film(10, 20).attempt("Bob is cheating").ok
    assert not party(NAMES[:4]).attempt("red is totally cheating").ok


def test_g_14_cards_that_go_back_are_dealt_again_in_the_same_order():
    scene = film(10, 20, cards=cards.DECK)
    scene.say("creative kill")
    hands = scene["hands"]
    scene.say("that wasn't creative")
    assert (scene["count"], scene["hands"]) == (1, {"red": [], "blue": []})
    assert "wasn't counted as creative" in scene.refused("that wasn't creative")
    scene.say("that was creative")
    assert scene["hands"] == hands


def test_g_14_a_total_is_corrected_out_of_turn():
    scene = party()
    turns(scene, "hhh")
    scene.say("red has one", "take it", "red has four")
    assert (scene["held"], scene["turn"]) == ({"red": 4, "blue": 1}, "blue")
    scene.say("two")
    assert "must first take" in scene.refused("red has five")


def test_g_15_a_child_hears_no_grisly_question_and_the_one_in_play_is_swapped():
    questions = ["Who died?", "Who bleeds first?", "Who drove?", "Who sang?"]
    scene = quiz(10, 20, count=0, questions=questions)
    while suits_a_family(scene["question"]):
        scene.say("I pass")
    scene.say("Bob is a child")
    for _ in range(6):
        assert scene["question"] in questions[2:]
        scene.say("I pass")
    assert sum(map(suits_a_family, GAMES["body-count"].Options().questions)) > 100


@pytest.mark.parametrize(("family", "told"), [(False, 1), (True, 0)])
def test_g_15_jokes_for_grown_ups_are_left_out(family, told):
    scene = film(900, 950, narrator="lively", family=family)
    assert sum("on the slab" in scene.say("one kill") for _ in range(40)) == told


def faces_dealt(scene, rounds):
    dealt = {colour: set() for colour in scene["teams"]}
    for _ in range(rounds * len(dealt)):
        scene.say("take it")
        dealt[scene["turn"]] |= set(scene["card"])
        scene.say("we dropped the new card")
    return dealt


def test_bp_16_limits_hold_for_one_persons_team_and_can_be_lifted():
    scene = party(NAMES[:4])
    scene.say("Ann can't use her knee", "Cat is a child", "Cat is spelt Kat")
    dealt = faces_dealt(scene, 30)
    assert {"knee", "thigh", "hip", "belly"} - dealt["red"] == {"knee"}
    assert {"knee", "thigh", "hip", "belly"} & dealt["blue"] == {"knee"}
    scene.say("put back the knee for Ann", "Kat is a grown-up")
    assert scene["limits"] == {}


def test_bp_16_a_card_in_play_is_swapped_and_one_held_still_counts():
    scene = party(cards=["knee/hand", "ear/arm", "knee/chin"])
    while "knee" not in scene.say("take it").lower() or not scene["held"]["red"]:
        scene.say("got it")
    held = scene["held"]
    scene.say("leave out the knee")
    assert (sorted(scene["card"]), scene["held"]) == (["arm", "ear"], held)
    assert "no cards" in scene.refused("leave out the ear for player one")


def test_bp_17_running_out_of_time_is_a_drop_even_in_a_tie_break():
    scene = party(target=1, countdown_seconds=20)
    assert scene.wait(100) == []
    turns(scene, "hh")
    scene.say("take it")
    scene.wait(20)
    assert scene["winner"] == "blue"


@pytest.mark.parametrize(
    ("deck", "play", "remark"),
    [
        (["ear/foot"], "h", "stretch"),
        (["arm/hand"], "hh hh h", "crowded"),
        ([f"a{n}/b{n}" for n in range(20)], "hh hh hh h", "streak"),
        ([f"a{n}/b{n}" for n in range(20)], "hd hd dh dh", "comeback"),
    ],
)
def test_bp_18_remarks_follow_the_game(deck, play, remark):
    scene = party(cards=deck)
    turns(scene, play[:-1])
    scene.say("take it")
    assert f"remark.{remark}" in [e.name for e in scene.game.rehearse(Intent("hold")).events]
    scene.say("got it")
    assert Priority.REMARK in [line.priority for line in scene.reply.lines]


def test_bc_21_the_normal_narrator_follows_the_film_briefly_and_never_repeats_itself():
    scene, remarks = film(20, 45, 70, 500), []
    for gap in itertools.islice(itertools.cycle([700, *[5] * 9]), 150):
        scene.wait(gap)
        scene.say("one kill")
        remarks += [line.text for line in scene.reply.lines if line.priority is Priority.REMARK]
    assert len(remarks) == len(set(remarks)) == 3 + 4 + 4  # predictions, lulls and sprees
    lines = GAMES["body-count"].phrasebook.lines
    every = [line for name, line in lines.items() if name.startswith("remark.")]
    assert max(len(w.split()) for e in every for w in e.say + e.lively + e.grown_up) <= 8


def test_bc_26_a_vote_is_on_the_latest_call_while_later_kills_still_count():
    scene = film(10, 20, 30)
    scene.say("Bob squealed", "two kills", "I dispute that", "that was creative", "creative kill")
    scene.say("one for and two against")
    assert (scene["count"], scene["squealer"], len(scene["hands"]["red"])) == (1, "blue", 1)
    scene.say("I dispute that", "one for and one against")
    assert scene["count"] == 1
    scene.say("I didn't squeal")
    assert "three of you" in scene.refused("nine for and none against")
    scene.say("two for and one against")
    assert scene["squealer"] is None


def test_bc_18_no_vote_takes_more_hands_than_there_are_people():
    squeal, search = film(10, 20, 30, 40, 50), quiz(10, 20, 30, 40, 50, count=0)
    squeal.say("Bob squealed", "I dispute that")
    search.say("Ann challenges", "I stand by it", "start the search")
    for scene in (squeal, search):
        assert "five of you" in scene.refused("three for and three against")
        scene.say("Fay is joining Ann", "three for and three against")
    assert (squeal["squealer"], search["phase"]) == (None, "move")


def test_bc_26_the_vote_that_is_suggested_to_two_people_is_accepted():
    scene = film(10, 20)
    assert "one for and one against" in scene.say("one kill", "I dispute that")
    (hint,) = [hint for hint in scene.referee.view()["hints"] if "against" in hint]
    assert "It stands" in scene.say(hint)


def test_bc_26_a_call_for_a_vote_stays_with_the_dispute_that_is_open():
    scene = film(10, 20, 30)
    scene.say("Bob squealed", "I dispute that", "one kill", "let's vote", "two for and one against")
    assert (scene["squealer"], scene["count"]) == (None, 1)
    scene.say("five kills", "I dispute that", "two kills", "Cat squealed", "take a vote")
    scene.say("one for and two against")
    assert (scene["squealer"], scene["count"]) == ("green", 3)


def test_bc_26_a_bare_call_for_a_vote_is_about_an_open_squeal_before_a_later_kill():
    scene = film(10, 20, 30)
    scene.say("Bob squealed", "one kill", "take a vote", "two for and one against")
    assert (scene["squealer"], scene["count"]) == (None, 1)
    scene.say("take a vote", "one for and two against")
    assert scene["count"] == 0


def test_bc_26_a_kill_that_is_struck_off_leaves_nothing_older_to_be_disputed_by_accident():
    scene = film(10, 20, 30)
    scene.say("Bob squealed", "one kill", "one kill", "I dispute that", "one for and two against")
    assert "struck off" in scene.refused("I dispute that")
    assert "struck off" in scene.refused("that was creative")
    assert "letting Bob off" in scene.press("I didn't squeal")


@pytest.mark.parametrize(("box", "told"), [(False, "cards go back"), (True, "Put back any")])
def test_bc_26_the_room_hears_that_a_struck_kills_cards_are_lost(box, told):
    scene = film(10, 20, 30, box=box)
    assert told in scene.say("creative kill", "I dispute that", "one for and two against")


@pytest.mark.parametrize(
    ("words", "due"),
    [
        ("the film is an hour and a half long", 35),
        ("the movie is two hours and twenty minutes", 60),
        ("intermission in twenty minutes", 20),
        ("move the intermission to twenty minutes", 10),
    ],
)
def test_bc_27_the_intermission_is_placed_to_suit(words, due):
    scene = film(10, 20)
    scene.say("set the timer to 100 minutes")
    scene.wait(600)
    scene.say(words)
    assert scene.wait(due * 60)[-1][0] == due * 60
    scene.say("start the intermission")
    assert scene["phase"] == "intermission"


def test_bc_27_it_can_be_skipped_before_the_film_and_a_pause_ends_with_the_break():
    scene = Scene("body-count", 2)
    scene.say("skip the intermission", "nobody", "1", "2", "start the movie")
    assert scene.wait(9000) == []
    scene.say("start the intermission", "yes", "pause the game", "back to the movie")
    assert (scene["phase"], scene.referee.view()["paused"]) == ("second_half", False)


@pytest.mark.parametrize(("pause", "turn"), [(0, "green"), (10, "red")])
def test_bc_7_a_last_card_ends_the_turn_and_a_prompt_done_is_still_that_players(pause, turn):
    scene = film(10, 40, 20)
    scene.say("early intermission")
    assert "I'm done" not in scene.say("down seven")
    scene.wait(pause)
    scene.say("I'm done")
    assert scene["turn"] == turn


def test_bc_7_after_everybodys_last_card_the_hint_is_to_restart_the_film():
    scene = film(10, 40)
    scene.say("early intermission", "down seven", "up seven")
    assert scene.referee.view()["hints"][0] == "Referee, restart the movie"
    scene.wait(60)
    assert scene.say("I'm done") == "Ann ends on seventeen."


def test_g_2_a_done_after_a_last_card_is_undone_without_naming_the_wrong_player():
    scene = film(10, 40)
    scene.say("early intermission", "down seven", "I'm done")
    assert scene.say("undo").startswith("Taken back: saying done.")
    assert scene.say("up seven", "I'm done", "undo").startswith("Taken back: saying done.")
    assert scene["phase"] == "break_over"


def test_g_2_a_latecomers_prediction_is_undone_in_their_own_name():
    scene = film(10, 40)
    assert "Fay's prediction of five" in scene.say("Fay is joining", "I predict five", "undo")


def test_bc_7_the_nearest_space_is_the_one_that_trying_everything_finds():
    dice = random.Random(7)
    for _ in range(100):
        hand, wanted = dice.sample(cards.DECK, dice.randint(0, 5)), dice.randrange(60)
        spaces = {
            12 + sum(s * cards.value(c) for s, c in zip(signs, hand, strict=True))
            for signs in itertools.product((-1, 0, 1), repeat=len(hand))
        }
        nearest = cards.nearest_within_reach(hand, 12, wanted, 999)
        assert nearest in spaces
        assert abs(nearest - wanted) == min(abs(space - wanted) for space in spaces if space >= 0)


def test_g_13_whoever_replaces_a_player_takes_their_token():
    scene = film(10, 20, 30)
    scene.say("Gus replaces Cat")
    assert (scene["names"]["green"], scene["ring"]["green"]) == ("Gus", 30)


def test_g_14_a_name_is_respelt_and_keeps_its_token():
    scene = film(10, 20)
    scene.say("Bob is spelt Rob", "Rob squealed")
    assert (scene["names"]["blue"], scene["squealer"]) == ("Rob", "blue")


def test_g_15_the_family_setting_is_asked_for_in_the_middle_of_a_game():
    scene = film(10, 20)
    assert not scene["family"]
    scene.say("family game")
    assert scene["family"]


def test_g_16_the_winners_are_remembered_until_they_are_forgotten():
    scene = party(NAMES[:4], target=1)
    turns(scene, "hd")
    assert "Ann and Bob" in scene.say("who is the champion")
    assert "one" in scene.say("how many games has Ann won")
    assert "one, by Ann and Bob" in scene.say("what's the record")
    scene.say("same players", "forget Ann", "yes")
    assert [row["name"] for row in scene.referee.view()["standings"]] == ["Bob"]
    scene.say("forget everything", "yes")
    assert scene.referee.view()["standings"] == []


def test_bp_17_the_countdown_is_set_and_ended_by_voice():
    scene = party()
    scene.say("a thirty second countdown", "take it")
    assert scene.referee.view()["timer"]["left"] == 30
    scene.say("no countdown")
    assert scene.referee.view()["timer"] is None


def test_bc_27_it_can_be_taken_early_and_then_is_not_called_again():
    scene = film(10, 20)
    scene.say("early intermission", "restart the movie")
    assert (scene["phase"], scene.wait(7200)) == ("second_half", [])
