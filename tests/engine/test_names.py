"""Lists of names, and names as people spell them."""

import pytest

from tests.scenes import Scene
from voicecompanion.errors import InputError
from voicecompanion.hearing.recognisers.ear import espeak
from voicecompanion.hearing.recognisers.ear.phones import sound_of
from voicecompanion.settings.model import Settings


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ida, Jon and Max", ["Ida", "Jon", "Max"]),
        ("Ida, Jon, and Max", ["Ida", "Jon", "Max"]),
        ("Ida and Jon and Max", ["Ida", "Jon", "Max"]),
        ("Ida Jon Max", ["Ida", "Jon", "Max"]),
        ("Ida; Jon; Max", ["Ida", "Jon", "Max"]),
        ("Mary Jane, Sandy", ["Mary Jane", "Sandy"]),
        ("Ida & Jon, Max", ["Ida & Jon", "Max"]),
        ("Ida and Jon, Max and Zed", ["Ida and Jon", "Max and Zed"]),
    ],
)
def test_one_rule_for_the_flag_the_house_a_sentence_and_the_page(text, names):
    typed, tapped = Scene("body-count", None), Scene("body-count", None)
    typed.say(f"the players are {text}")
    tapped.press("Play with names", names=text)
    flag = Scene("body-count", Settings().with_flags(players=text).players)
    for scene in (typed, tapped, flag, Scene("body-count", text)):
        assert list(scene["names"].values()) == names
        assert ("for a couple" in scene.said) == (" and " in names[0])


def test_a_written_list_that_may_be_two_people_or_three_is_refused():
    with pytest.raises(InputError, match="Is Mary Jane one player or two"):
        Settings().with_flags(players="Mary Jane and Bob")
    with pytest.raises(InputError, match="Is Mary Jane one player or two"):
        Scene("body-count", "Mary Jane and Bob")


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Søren", "Soren"), ("Łukasz", "lukasz"), ("J.J.", "JJ"), ("J.J.", "j j"), ("TJ", "T.J.")],
)
def test_a_name_is_matched_without_its_marks(name, typed):
    scene = Scene("body-count", ["Ann", name])
    scene.say("nobody", "3", "4", "start the movie", f"{typed} squealed")
    assert scene["squealer"] == "blue"


@pytest.mark.skipif(not espeak.is_installed(), reason="eSpeak NG says how a name sounds")
def test_names_that_sound_the_same_draw_a_warning_once_with_their_colours():
    scene = Scene("body-count", ["Jon", "Ann", "John", "Dan"], house={"sound_of": sound_of})
    assert "Jon and John sound the same to me. When you speak, use their colours: red" in scene.said
    assert "Dan sound" not in scene.said
    assert "Ann and Anne sound the same" in scene.say("Anne is joining")
    assert "Jon and John" not in scene.said
    team = Scene("body-party", ["Jon", "John", "Cat", "Dan"], house={"sound_of": sound_of})
    assert "Give one of them a nickname" in team.said
