"""From the predictions to the end of the film. Each test is named after its rule."""

import itertools
import random

import pytest

from tests.scenes import Scene, film, quiz
from voicecompanion.games import GAMES
from voicecompanion.games.body_count import cards
from voicecompanion.lines import Cue, Priority


def values(scene, colour):
    return sorted(card["value"] for card in scene["hands"][colour])


def intermission(*predictions, count, creative=0, **options):
    scene = film(*predictions, **options)
    scene.say(*["creative kill"] * creative, f"set the count to {count}")
    scene.wait(3600)
    scene.say("start the intermission")
    return scene


def test_bc_1_those_who_have_seen_it_predict_first_and_each_number_is_read_back():
    scene = Scene("body-count", ["Ann", "Bob", "Cat"])
    scene.say("Cat has seen it", "Bob has seen it", "that's everyone")
    assert "forty two" in scene.say("I predict forty two").lower()
    assert "off the ring" in scene.refused("I predict 1000")
    assert "off the ring" in scene.refused("-1")
    assert "Cat's turn, not Ann's" in scene.refused("Ann predicts 5")
    assert "Nobody here is called Zed" in scene.refused("Zed predicts 5")
    scene.say("nine hundred and ninety nine", "0")
    assert scene["ring"] == {"red": 0, "blue": 42, "green": 999}


def test_bc_1_two_to_eight_play_and_may_give_names():
    scene = Scene("body-count", None)
    assert "two to eight" in scene.refused("nine players")
    scene.say("two players")
    assert scene.say("blue is bob") == "Blue is Bob."
    assert "Two people" in scene.refused("red is Bob")
    assert "another player's colour" in scene.refused("red is blue")
    scene.say("Bob has seen it", "that's everyone", "my name is Zoë")
    assert scene["names"] == {"red": None, "blue": "Zoë"}


def test_bc_2_the_film_starts_at_zero_with_an_hour_on_the_clock():
    scene = Scene("body-count", 2)
    scene.say("nobody has seen it", "5")
    assert "blue's prediction" in scene.refused("start the movie")
    scene.say("6")
    assert "hasn't started" in scene.refused("one kill")
    assert scene.wait(500) == []
    assert "No pausing, no rewinding, no notes" in scene.say("start the movie")
    assert (scene["count"], scene.say("how much time is left")) == (0, "One hour left.")


def test_bc_3_kills_are_counted_and_corrected():
    scene = film(10, 20)
    assert "five" in scene.say("one kill", "another kill", "three kills").lower()
    assert scene.reply.cue is Cue.SOFT
    scene.refused("zero kills")
    scene.refused("set the count to -3")
    scene.say("set the count to twelve")
    assert scene.say("what's the count") == "The count is twelve."


def test_bc_3_a_report_begun_before_its_twin_was_acknowledged_counts_once():
    scene = film(10, 20)
    scene.wait(10)
    scene.hear("one kill", began=8)
    scene.wait(1)
    assert scene.hear("one kill", began=9.9).ok
    assert scene["count"] == 1
    assert "ounted once" in scene.said
    scene.hear("another kill", began=9.9)
    scene.hear("another kill", began=9.9)
    scene.hear("two kills", began=9.9)
    scene.hear("one kill", began=10.1)
    scene.say("one kill", "one kill")
    assert scene["count"] == 8


def test_bc_4_a_creative_kill_deals_one_card_each_without_a_speech():
    scene = film(10, 20)
    assert "No kill" in scene.refused("that was creative")
    assert "seven" not in scene.say("three creative kills").lower()
    assert (scene["count"], values(scene, "red"), values(scene, "blue")) == (3, [7], [7])
    assert "already creative" in scene.refused("that was creative")
    scene.say("two kills", "that was creative")
    assert (scene["count"], values(scene, "red")) == (5, [7, 7])


def test_bc_4_the_deck_has_sixty_cards_and_gains_a_copy_when_it_runs_out():
    scene = film(*range(8), cards=cards.DECK)
    scene.say(*["creative kill"] * 15)
    dealt = [(c["value"], c["bumping"]) for hand in scene["hands"].values() for c in hand]
    each_value = [False] * 10 + [True] * 2
    assert sorted(dealt) == list(itertools.product(range(1, 11), each_value))


def test_bc_4_with_the_box_players_deal_for_themselves():
    scene = film(10, 20, box=True)
    assert "A card each" in scene.say("creative kill")
    assert scene["hands"] == {"red": [], "blue": []}


def test_bc_5_there_is_one_squealer_card():
    scene = film(10, 20, 30)
    assert "Nobody" in scene.say("who is the squealer")
    assert "no squeal to dispute" in scene.refused("I dispute that")
    scene.say("Bob squealed", "green squealed")
    assert scene.say("who is the squealer") == "Cat has the Squealer card."
    assert "isn't in this game" in scene.refused("purple squealed")


@pytest.mark.parametrize(
    ("vote", "holder"),
    [("two for and two against", "blue"), ("one for and two against", "green")],
)
def test_bc_5_a_disputed_call_goes_to_a_vote_while_the_film_plays_on(vote, holder):
    scene = film(10, 20, 30)
    scene.say("Bob squealed", "Cat squealed", "I dispute that", "one kill", vote)
    assert (scene["squealer"], scene["count"]) == (holder, 1)
    scene.refused("I didn't squeal")


def test_bc_6_the_intermission_is_called_at_the_hour_and_then_less_and_less():
    scene = film(10, 20)
    scene.wait(3599)
    assert "isn't due" in scene.asked("start the intermission")
    calls = scene.wait(7200)
    assert [when for when, _ in calls] == [1, 121, 361, 841]
    assert all("intermission" in said.lower() for _, said in calls)
    scene.say("one kill", "start the intermission")
    assert (scene["count"], values(scene, "red"), values(scene, "blue")) == (1, [7], [7])
    scene.say("I'm done", "I'm done", "restart the movie")
    assert scene.wait(7200) == []
    assert "only one" in scene.refused("start the intermission")


def test_bc_6_cards_are_summed_up_and_none_added_after_a_creative_kill():
    scene = intermission(10, 20, count=5, creative=2)
    assert "two cards each" in scene.said
    assert "two sevens" in scene.said
    assert values(scene, "red") == [7, 7]


def test_bc_6_a_film_shorter_than_an_hour_has_no_intermission():
    scene = film(10, 20)
    scene.wait(3000)
    scene.say("the movie is over", "yes", "that's my answer", "we accept")
    assert scene.wait(3600) == []
    assert scene["hands"] == {"red": [], "blue": []}


def test_bc_7_the_furthest_starts_and_cards_go_up_or_down_in_full():
    scene = intermission(3, 40, 12, count=10, creative=3)
    assert scene["turn"] == "blue"
    assert "doesn't hold a three" in scene.refused("down three")
    scene.say("down seven", "down seven", "up seven")
    assert scene["turn"] == "green"
    scene.say("I'm done")
    assert scene["turn"] == "green"
    scene.say("I'm done")
    assert "past the end" in scene.refused("down seven")
    assert "Ann's turn" in scene.refused("Bob moves up seven")
    assert scene.say("what are my cards") == "Ann holds three sevens."
    scene.say("I'm done", "restart the movie", "one kill")
    assert (scene["ring"], scene["count"]) == ({"red": 3, "blue": 33, "green": 12}, 11)


def test_bc_7_nobody_is_bumped():
    scene = intermission(17, 10, count=10, cards=["7 bumping"])
    scene.say("down seven")
    assert scene["ring"] == {"red": 10, "blue": 10}


def test_bc_7_naming_a_space_spends_the_fewest_cards_and_they_go_under_the_deck():
    scene = intermission(30, 10, count=10)
    scene.game.snapshot["tokens"]["red"]["hand"] = ["2", "3", "5 bumping", "5", "9"]
    scene.say("move to thirty five")
    assert scene.game.state.tokens["red"].hand == ["2", "3", "5 bumping", "9"]
    assert "The nearest is fifty four" in scene.asked("move to 90")
    scene.say("move to 29")
    assert (values(scene, "red"), scene["ring"]["red"]) == ([2, 5], 29)
    assert sorted(scene.game.state.deck[:3]) == ["3", "5", "9"]


def test_bc_7_the_fewest_cards_are_those_that_trying_everything_finds():
    dice = random.Random(7)
    for _ in range(150):
        hand, distance = dice.sample(cards.DECK, dice.randint(1, 6)), dice.randint(-25, 25)
        sizes = [
            sum(map(abs, signs))
            for signs in itertools.product((-1, 0, 1), repeat=len(hand))
            if sum(s * cards.value(c) for s, c in zip(signs, hand, strict=True)) == distance
        ]
        found = cards.fewest_for(hand, distance)
        assert (None if found is None else len(found)) == min(sizes, default=None)


def test_bc_7_with_the_box_hands_are_not_checked():
    scene = intermission(30, 10, count=10, box=True)
    scene.say("down three", "down twelve")
    assert scene["ring"]["red"] == 15


def test_bc_8_the_end_needs_a_yes_and_makes_the_count_final():
    scene = film(10, 20)
    scene.asked("the movie is over")
    scene.say("no", "one kill", "the movie is over", "yes")
    scene.refused("one kill")
    scene.refused("set the count to 5")
    assert scene["count"] == 1


def test_bc_8_the_squealer_penalty_changes_who_starts():
    assert quiz(38, 24, count=30)["turn"] == "red"
    scene = quiz(38, 24, count=30, squealer="Bob")
    assert (scene["ring"], scene["turn"]) == ({"red": 38, "blue": 19}, "blue")


def test_bc_8_a_tie_for_furthest_goes_to_the_earlier_seat():
    assert quiz(31, 25, 35, count=30)["turn"] == "blue"


def test_bc_8_the_rings_end_stands_for_a_count_beyond_it():
    scene = film(998, 990)
    scene.say("set the count to 999", "five kills", "the movie is over", "yes", "I pass")
    scene.say("that's my answer", "we accept", "move one")
    assert (scene["count"], scene["ring"]["red"]) == (1004, 999)
    assert "on the final count" in scene.said


@pytest.mark.parametrize(
    ("prediction", "count", "space"), [(30, 30, 35), (3, 30, 0), (997, 30, 999), (999, 999, 999)]
)
def test_bc_9_back_is_away_from_the_count_and_stops_at_the_ends(prediction, count, space):
    assert quiz(prediction, 50, count=count, squealer="Ann")["ring"]["red"] == space


def test_bc_9_from_the_count_it_leads_to_the_side_last_come_from():
    scene = intermission(23, 30, count=30)
    scene.say("up seven", "restart the movie", "Ann squealed", "the movie is over", "yes")
    assert scene["ring"]["red"] == 25


def test_bc_21_quiet_is_a_cue_and_normal_adds_the_total():
    scene = film(5, 20)
    assert scene.say("quiet narrator", "creative kill") == ""
    assert scene.reply.cue is Cue.SOFT
    scene.say("normal narrator", "one kill")
    (total,) = scene.reply.lines
    assert "two" in total.text.lower()
    assert (total.topic, total.settle > 0) == ("count", True)


def test_bc_21_lively_remarks_wait_for_a_lull_and_go_stale():
    scene = film(3, 15, 40, narrator="lively")
    remarks = {}
    for count in range(1, 12):
        scene.say("one kill")
        if scene.reply.lines[-1].priority is Priority.REMARK:
            remarks[count] = scene.reply.lines[-1]
    assert list(remarks) == [1, 3, 4, 8, 10]
    assert "Ann" in remarks[4].text
    assert "Bob" in remarks[10].text
    assert all(line.patience for line in remarks.values())
    assert remarks[4].topic == remarks[10].topic == "count"


def test_bc_21_frequent_events_have_eight_wordings_and_none_comes_twice_running():
    lines = GAMES["body-count"].phrasebook.lines
    frequent = ["total", "total.creative", "squealed", "question", "passes", "accepted"]
    frequent += [f"remark.{name}" for name in ("milestone", "lead", "overtaken", "massacre")]
    assert all(len({*lines[n].say, *lines[n].lively, *lines[n].grown_up}) >= 8 for n in frequent)
    scene, said = film(10, 20, narrator="lively"), []
    for _ in range(100):
        said.append(scene.say("Ann squealed"))
        scene.say("undo")
    assert len(set(said)) >= 8
    assert all(first != second for first, second in itertools.pairwise(said))


@pytest.mark.parametrize(
    ("players", "squealer", "seating", "holder"),
    [
        (["Ann", "Bob", "Cat"], "Bob", "the players are Ann, Cat and Bob", "green"),
        (["Ann", "Bob", "Cat"], "Bob", "the players are Ann, Dan and Cat", None),
        (["Ann", "Bob", "Cat"], "Bob", "four players", "blue"),
        (3, "blue", "the players are Ann, Bob and Cat", "blue"),
        (4, "yellow", "three players", None),
    ],
)
def test_bc_5_the_card_stays_with_its_holder_when_seats_change(players, squealer, seating, holder):
    scene = Scene("body-count", players)
    scene.say(f"{squealer} squealed", seating)
    assert scene["squealer"] == holder
    assert scene.attempt("I dispute that").ok == bool(holder)


def test_bc_5_a_film_ends_well_after_the_squealer_lost_their_seat():
    scene = Scene("body-count", 4)
    scene.say("yellow squealed", "three players", "nobody", "1", "2", "3", "start the movie")
    scene.say("the movie is over", "yes")
    assert scene["ring"] == {"red": 1, "blue": 2, "green": 3}


def test_bc_5_a_squeal_voted_down_after_seats_change_goes_back_to_the_right_person():
    scene = Scene("body-count", ["Ann", "Bob", "Cat"])
    scene.say("Ann squealed", "Bob squealed", "I dispute that", "the players are Bob, Cat and Ann")
    scene.say("two for and one against")
    assert scene["names"][scene["squealer"]] == "Ann"


def test_bc_1_whoever_has_seen_it_predicts_first_though_seats_change():
    scene = Scene("body-count", ["Ann", "Bob", "Cat"])
    scene.say("Bob has seen it", "the players are Ann, Cat and Bob", "that's everyone")
    assert scene["turn"] == "green"


@pytest.mark.parametrize(
    ("box", "told"),
    [(False, "up to three cards, but Fay has two cards"), (True, "that you were here for")],
)
def test_bc_6_a_late_guest_is_not_told_of_cards_that_they_never_got(box, told):
    scene = film(10, 20, box=box)
    scene.say("creative kill", "Fay is joining", "creative kill", "creative kill")
    assert told in scene.say("early intermission")
