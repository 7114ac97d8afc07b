"""BP-16: saying which card fell, at the time or afterwards."""

from collections import Counter

import pytest

from tests.scenes import party, turns


def holding(count, **options):
    scene = party(**options)
    turns(scene, "hd" * count)
    return scene


def every_card(scene):
    state = scene.game.state
    return Counter([*state.deck, state.card, *state.teams["red"].cards])


@pytest.mark.parametrize("fallen", range(3))
def test_each_card_has_a_button_and_the_others_stay_known(fallen):
    scene = holding(3)
    cards = scene["cards"]["red"]
    part, other = cards.pop(fallen)
    scene.say("take it")
    scene.press(f"Red dropped the old {part} and {other}")
    assert (scene["cards"]["red"], scene["phase"]) == (cards, "placing")


@pytest.mark.parametrize("fallen", range(3))
def test_a_card_that_fell_unnamed_can_be_named_later(fallen):
    scene = holding(3)
    cards = scene["cards"]["red"]
    scene.say("red dropped a card")
    turns(scene, "dd")
    assert scene["cards"]["red"] == [[], []]
    before, (part, other) = every_card(scene), cards.pop(fallen)
    scene.press(f"It was {part} and {other} that red dropped")
    assert sorted(scene["cards"]["red"]) == sorted(cards)
    assert every_card(scene) == before
    assert "which card fell" in scene.say("undo")


def test_two_that_fell_unnamed_are_named_one_by_one():
    scene = holding(4)
    *kept, third, fourth = scene["cards"]["red"]
    scene.say("red dropped two cards")
    for part, other in (fourth, third):
        assert scene["cards"]["red"] == [[], []]
        scene.say(f"it was the {part} and the {other} that fell")
    assert sorted(scene["cards"]["red"]) == sorted(kept)
    assert "I know which" in scene.refused("it was the knee that fell")


def test_a_face_that_fits_several_cards_is_refused():
    scene = holding(3, cards=["knee/hand", "knee/ear", "knee/arm", "knee/chin", "knee/foot"])
    scene.say("red dropped a card")
    assert "both faces" in scene.refused("it was the knee that fell")


def test_it_does_not_matter_which_of_two_alike_fell():
    scene = holding(4, cards=["knee/hand"])
    scene.say("red dropped a card")
    assert all(scene["cards"]["red"])
